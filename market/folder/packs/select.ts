import type { ThreadPack } from '../../../contract/store/packs.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { foldName, shorten } from '../../../contract/text.ts';
import { PACK_MESSAGES } from '../../words/tables/packs.ts';

/** In one thread, not counting those that were replaced. */
export const MAX_PACKS = 5;

export interface PackSelection {
  packs: ThreadPack[];
  overLimit: boolean;
}

/** The Packs that stand, from all that were posted, in order. A later one replaces its earlier self. */
export function selectPacks(posted: readonly ThreadPack[]): PackSelection {
  let packs: ThreadPack[] = [];
  for (const pack of posted) {
    const replaced = packs.filter((earlier) => isSame(earlier, pack));
    const mended = replaced.length > 0 ? undefined : packs.find((earlier) => isCopyOf(earlier, pack));
    packs = [...packs.filter((earlier) => earlier !== mended && !replaced.includes(earlier)), pack];
  }
  return { packs: packs.slice(0, MAX_PACKS), overLimit: packs.length > MAX_PACKS };
}

/** The file's name without its extension, or the number that a browser adds to a second download. */
const stemOf = ({ fileName }: ThreadPack): string =>
  foldName(fileName).split(/\.pack|\.md| ?\(\d+\)/)[0] ?? '';

function isSame(earlier: ThreadPack, later: ThreadPack): boolean {
  if (earlier.packId !== null && earlier.packId === later.packId) return true;
  if (earlier.status === 'valid' || earlier.url === null) return false;
  return stemOf(earlier) === later.packId || (later.url !== null && stemOf(earlier) === stemOf(later));
}

/** A paste has no name. It answers a Pack whose id is unknown, as when the Forge asked for a pasted copy. */
const isCopyOf = (earlier: ThreadPack, later: ThreadPack): boolean =>
  earlier.packId === null && (later.url === null || (earlier.url === null && later.status === 'valid'));

/** What holds acceptance back. */
export function packGaps(
  { packs, overLimit }: PackSelection,
  language: Language,
): { field: 'packs'; detail: string }[] {
  const words = PACK_MESSAGES[language];
  const details = packs.flatMap(({ status, packId, fileName, findings }) => {
    const name = packId ?? shorten(fileName, 80);
    const codes = new Set(findings.filter(({ severity }) => severity === 'error').map(({ code }) => code));
    if (status === 'valid') return [];
    return status === 'invalid' ? words.invalid(name, [...codes].join(', ')) : words.unavailable(name);
  });
  if (overLimit) details.push(words.tooMany(MAX_PACKS));
  return details.map((detail) => ({ field: 'packs', detail }));
}
