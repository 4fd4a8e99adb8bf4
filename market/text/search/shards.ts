// The index as small files, so that a search fetches only those that its query needs.
import SearchableMap from 'minisearch/SearchableMap';
import type { TermShard } from '../../../contract/published/search.schema.ts';
import type { Postings, TermIndex } from './postings.ts';
import { type Query, termsOfQuery } from './query.ts';
import { isExactTerm, isUnspaced } from './terms.ts';

/** Give it a new name whenever a text's terms, their impacts or their shards change: older readers then keep off. */
export const TERM_SCHEME = 'words-and-pairs-1';

const POSTINGS_PER_SHARD = 4000;
/** After a syllable, it stands for all the pairs that start so. They are too many to share one shard. */
const ANY_SYLLABLE = '*';

/** A term shares its shard with every prefix that a query can find it by. */
function shardOf(term: string, shardCount: number): number {
  const key = isExactTerm(term) || isUnspaced(term) ? term.replace(ANY_SYLLABLE, '') : term.slice(0, 3);
  return [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0) % shardCount;
}

/** A step is the distance from the position before: small numbers, which compress well. */
const toSteps = (positions: number[]): number[] =>
  positions.map((position, at) => position - (positions[at - 1] ?? 0));

function toPositions(steps: number[]): number[] {
  const positions: number[] = [];
  for (const step of steps) positions.push((positions.at(-1) ?? 0) + step);
  return positions;
}

/** For each first syllable, the greatest impact of its pairs in each document, which is all that a prefix scores by. */
function pairsBySyllable({ docCount, terms }: TermIndex): [string, Postings][] {
  const greatest = new Map<string, Uint8Array>();
  for (const [term, { positions, impacts }] of terms) {
    const syllable = term.slice(0, 1);
    if (term === syllable || !isUnspaced(syllable)) continue;
    const most = greatest.get(syllable) ?? new Uint8Array(docCount);
    greatest.set(syllable, most);
    positions.forEach((position, at) => {
      most[position] = Math.max(most[position] ?? 0, impacts[at] ?? 0);
    });
  }
  return [...greatest].map(([syllable, most]) => {
    const positions: number[] = [];
    for (let at = 0; at < docCount; at++) if (most[at]) positions.push(at);
    return [syllable + ANY_SYLLABLE, { positions, impacts: positions.map((at) => most[at] ?? 0) }];
  });
}

export function writeShards(index: TermIndex): TermShard[] {
  const terms = [...index.terms, ...pairsBySyllable(index)];
  const size = terms.reduce((sum, [, { positions }]) => sum + positions.length, 1);
  const shards = Array.from({ length: Math.ceil(size / POSTINGS_PER_SHARD) }, (): TermShard => []);
  for (const [term, { positions, impacts }] of terms) {
    shards[shardOf(term, shards.length)]?.push([term, toSteps(positions), impacts]);
  }
  return shards;
}

/** As much of the index as ranks `query` the way the whole does. `load` gives one of `writeShards`' shards. */
export async function indexFromShards(
  query: Query,
  { docCount, shardCount }: { docCount: number; shardCount: number },
  load: (shard: number) => Promise<TermShard>,
): Promise<TermIndex> {
  const terms = new SearchableMap<Postings>();
  await Promise.all(
    [...new Set(termsOfQuery(query))].map(async (wanted) => {
      for (const [term, steps, impacts] of await load(shardOf(wanted, shardCount))) {
        if (term.startsWith(wanted)) terms.set(term, { positions: toPositions(steps), impacts });
      }
    }),
  );
  return { docCount, terms };
}
