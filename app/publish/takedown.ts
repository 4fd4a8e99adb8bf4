import { readFileSync } from 'node:fs';
import type { MarketIndex } from '../../contract/published/market.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';

type Read = (path: string) => Buffer;

/** Keys whose values come and go, and hold nobody's words. Any other may, so a new field is safe from the start. */
const WORDLESS = new Set([
  ...['trustTier', 'state', 'status', 'requestedState', 'revision', 'revisionStatus', 'sourceStatus'],
  ...['updatedAt', 'canonicalUpdatedAt', 'pendingSince', 'pendingCommentUrls', 'missingGrounds'],
  ...['canonicalSource', 'successor', 'origins', 'history', 'sha256'],
]);

/** Whether the next files lack a skill, a version or any words that the index in `file` has. True if that cannot be told. */
export function takesDown(file: string, readNext: Read): boolean {
  try {
    const [last, next] = [readFileSync(file), readNext(PATHS.index)];
    if (last.equals(next)) return false;
    const entries = new Map(skillsIn(next).map((entry) => [entry.id, entry]));
    return skillsIn(last).some((entry) => loses(entry, entries.get(entry.id), readNext));
  } catch {
    return true;
  }
}

const skillsIn = (index: Buffer): Entry[] => (JSON.parse(index.toString()) as MarketIndex).skills;

function loses(last: Entry, next: Entry | undefined, readNext: Read): boolean {
  if (!next || (next.trustTier === 'blocked' && last.trustTier !== 'blocked')) return true;
  const still = new Set(textsIn(next));
  const gone = textsIn(last).filter((text) => !still.has(text));
  if (gone.length === 0) return false;
  // Text that a new version has replaced is still published, in the earlier one.
  const frozen = next.versions.map(({ path }) => readNext(path));
  return gone.some((text) => !frozen.some((bytes) => bytes.includes(JSON.stringify(text))));
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, each]) => (WORDLESS.has(key) ? [] : textsIn(each)));
}
