import { readFileSync } from 'node:fs';
import type { MarketIndex } from '../../contract/published/market.schema.ts';
import { PATHS, type Publication } from '../../contract/published/publication.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import { sha256 } from '../../contract/text.ts';

/** What is about to be published. */
export interface Next {
  read(path: string): Buffer;
  contents?: Publication['contents'];
}

/** Keys whose values come and go, and hold nobody's words. Any other may, so a new field is safe from the start. */
const WORDLESS = new Set([
  ...['trustTier', 'state', 'status', 'requestedState', 'revision', 'revisionStatus', 'sourceStatus'],
  ...['updatedAt', 'canonicalUpdatedAt', 'pendingSince', 'pendingCommentUrls', 'missingGrounds'],
  ...['canonicalUpdatedAtBound', 'pendingSinceBound'],
  ...['canonicalSource', 'successor', 'origins', 'history', 'sha256'],
]);

/** Whether the next files lack a skill, a version or any words that the index in `file` has. True if that cannot be told. */
export function takesDown(file: string, next: Next): boolean {
  try {
    const [before, after] = [readFileSync(file), next.read(PATHS.index)];
    if (before.equals(after)) return false;
    const entries = new Map(skillsIn(after).map((entry) => [entry.id, entry]));
    return skillsIn(before).some((last) => {
      const entry = entries.get(last.id);
      return !entry || losesWords(last, entry, next) || losesDraftText(last, entry, next);
    });
  } catch {
    return true;
  }
}

const skillsIn = (index: Buffer): Entry[] => (JSON.parse(index.toString()) as MarketIndex).skills;

function losesWords(last: Entry, entry: Entry, { read }: Next): boolean {
  if (entry.trustTier === 'blocked' && last.trustTier !== 'blocked') return true;
  const still = new Set(textsIn(entry));
  const gone = textsIn(last).filter((text) => !still.has(text));
  if (gone.length === 0) return false;
  // Text that a new version has replaced is still published, in the earlier one.
  const frozen = entry.versions.map(({ path }) => read(path));
  return gone.some((text) => !frozen.some((bytes) => bytes.includes(JSON.stringify(text))));
}

const unacceptedOf = (entry: Entry): Pick<Entry, 'revision' | 'files'> | null =>
  entry.version === null ? entry : entry.revisionDraft;

/** Pages show a draft's files, of which the index has only hashes. Each must be accepted, or be the start of its next text. */
function losesDraftText(last: Entry, entry: Entry, { contents }: Next): boolean {
  const shown = unacceptedOf(last);
  if (!shown || entry.versions.some(({ revisions }) => revisions.includes(shown.revision))) return false;
  const present = new Map(unacceptedOf(entry)?.files.map((file) => [file.path, file.sha256]));
  // The first release published no files.
  return (shown.files ?? []).some(({ path, sha256: hash, bytes }) => {
    const now = present.get(path);
    return now !== hash && sha256(contents?.get(now ?? '')?.subarray(0, bytes) ?? '') !== hash;
  });
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, each]) => (WORDLESS.has(key) ? [] : textsIn(each)));
}
