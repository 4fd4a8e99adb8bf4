// The index as small files, so that a search fetches only those that its query needs.
import SearchableMap from 'minisearch/SearchableMap';
import type { TermShard } from '../../../contract/published/search.schema.ts';
import { outcounts, type Postings, type TermIndex } from './postings.ts';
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

/** A prefix scores by its best term in each document, so a posting that another outcounts there is left out. */
function strongestOf(pairs: Postings[]): Postings {
  const byPosition: [impact: number, counts: number][][] = [];
  for (const { positions, impacts, counts } of pairs) {
    positions.forEach((position, at) => {
      const own = counts[at] ?? 0;
      const rivals = byPosition[position] ?? [];
      if (rivals.some(([, other]) => outcounts(other, own))) return;
      byPosition[position] = [
        ...rivals.filter(([, other]) => !outcounts(own, other)),
        [impacts[at] ?? 0, own],
      ];
    });
  }
  const strongest: Postings = { positions: [], impacts: [], counts: [] };
  byPosition.forEach((kept, position) => {
    for (const [impact, counts] of kept) {
      strongest.positions.push(position);
      strongest.impacts.push(impact);
      strongest.counts.push(counts);
    }
  });
  return strongest;
}

function pairsBySyllable({ terms }: TermIndex): [string, Postings][] {
  const pairs = new Map<string, Postings[]>();
  for (const [term, postings] of terms) {
    const syllable = term.slice(0, 1);
    if (term === syllable || !isUnspaced(syllable)) continue;
    if (!pairs.get(syllable)?.push(postings)) pairs.set(syllable, [postings]);
  }
  return [...pairs].map(([syllable, each]) => [syllable + ANY_SYLLABLE, strongestOf(each)]);
}

export function writeShards(index: TermIndex, postingsEach = POSTINGS_PER_SHARD): TermShard[] {
  const terms = [...index.terms, ...pairsBySyllable(index)];
  const size = terms.reduce((sum, [, { positions }]) => sum + positions.length, 1);
  const shards = Array.from({ length: Math.ceil(size / postingsEach) }, (): TermShard => []);
  for (const [term, { positions, impacts, counts }] of terms) {
    shards[shardOf(term, shards.length)]?.push([term, toSteps(positions), impacts, counts]);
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
      for (const [term, steps, impacts, counts] of await load(shardOf(wanted, shardCount))) {
        if (term.startsWith(wanted)) terms.set(term, { positions: toPositions(steps), impacts, counts });
      }
    }),
  );
  return { docCount, terms };
}
