// Which file holds a term or a spelling.
import { isUnspaced } from './terms.ts';
import { isExactTerm } from './words.ts';

/** Give it a new name whenever a text's terms, their impacts or their shards change: older readers then keep off. */
export const TERM_SCHEME = 'words-and-pairs-2';

/** After a prefix, it stands for all the longer terms that start so, when they are too many to share a shard. */
export const ANY_ENDING = '*';
export const SHORTEST_PREFIX = 3;

export function fileOf(key: string, fileCount: number): number {
  let sum = 0;
  for (let at = 0; at < key.length; at++) sum = (sum * 131 + key.charCodeAt(at)) % 1_000_003;
  return sum % fileCount;
}

/** A term shares its key with every prefix that a query can find it by, but for the `crowded` ones. */
export function keyOf(term: string, crowded: ReadonlySet<string>): string {
  const bare = term.replace(ANY_ENDING, '');
  if (isExactTerm(bare) || isUnspaced(bare)) return bare;
  let length = SHORTEST_PREFIX;
  while (length < bare.length && crowded.has(bare.slice(0, length))) length++;
  return bare.slice(0, length);
}
