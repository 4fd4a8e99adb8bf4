import type { Fact, RebuildEntry } from '../../contract/store/ledger.schema.ts';
import type { PackVerdict } from '../../contract/store/packs.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { sha256 } from '../../contract/text.ts';

export type Words = ThreadRecord['words'];

/** Gives the hash for the ledger. It covers the post, so that one post's words can go and another's stay. */
export function keepWords(words: Words, post: string, text: string | null): string | null {
  if (text === null) return null;
  const hash = sha256(`${post}\n${text}`);
  words[hash] = text;
  return hash;
}

export const wordsAt = ({ words }: Pick<ThreadRecord, 'words'>, hash: string | null): string | null =>
  (hash && words[hash]) || null;

export const keptVerdict = (
  words: Words,
  post: string,
  { type, pack, tests, findings }: PackVerdict,
): Pick<RebuildEntry, 'verdict' | 'results'> => ({
  verdict: { type, pack },
  results: keepWords(words, post, JSON.stringify({ tests, findings })),
});

export const verdictAt = (
  record: Pick<ThreadRecord, 'words'>,
  { verdict, results }: RebuildEntry,
): PackVerdict => ({
  ...verdict,
  ...JSON.parse(wordsAt(record, results) ?? '{"tests":[],"findings":[]}'),
});

/** The hashes of the words that an entry took from its comment. */
export function wordsIn(fact: Fact): string[] {
  const effect = 'effect' in fact ? fact.effect : null;
  const evidence = fact.kind === 'verification' ? fact.evidence : null;
  return [
    effect && 'reason' in effect && effect.reason,
    effect && 'text' in effect && effect.text,
    evidence?.build,
    evidence?.environment,
  ].flatMap((hash) => hash || []);
}
