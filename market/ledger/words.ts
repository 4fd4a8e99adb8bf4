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
