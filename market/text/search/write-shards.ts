// Cuts an index into the files that shards.ts reads.
import type { Spellings, TermShard } from '../../../contract/published/search.schema.ts';
import { invert } from './build-index.ts';
import { type FieldLengths, outcounts, type Postings, type SearchDoc } from './postings.ts';
import { ANY_ENDING, fileOf, keyOf, SHORTEST_PREFIX } from './shard-keys.ts';
import type { ShardLayout } from './shards.ts';
import { halvesOf, lettersOf } from './slips.ts';
import { spellingsOf } from './spellings.ts';
import { isUnspaced, matchesAsPrefix } from './terms.ts';

type Term = [term: string, postings: Postings];

const FILE_SIZES = { postings: 3000, spellings: 250 };
/** In postings a document. A prefix's own entry has about one, so it saves nothing below this. */
const CROWDED = 1.5;

export interface Shards {
  layout: ShardLayout;
  lengths: FieldLengths;
  /** Each is made when it is asked for, so that they need not all be in memory. */
  terms(file: number): TermShard;
  spellings: Spellings[];
}

/** A step is the distance from the position before: small numbers, which compress well. */
const toSteps = (positions: number[]): number[] =>
  positions.map((position, at) => (at === 0 ? position : position - (positions[at - 1] as number)));

const sizeOf = (terms: readonly Term[]): number =>
  terms.reduce((sum, [, { positions }]) => sum + positions.length, 0);

/** A prefix scores by its best term in each document, so a posting that another outcounts there is left out. */
function strongestOf(terms: readonly Term[], docCount: number): Postings {
  const [bestCounts, bestImpacts] = [new Int32Array(docCount), new Int32Array(docCount)];
  // Seldom, one has more in the title and another more elsewhere. Among other documents either may win.
  const rivals = new Map<number, [impact: number, counts: number][]>();
  for (const [, { positions, impacts, counts }] of terms) {
    for (let at = 0; at < positions.length; at++) {
      const position = positions[at] as number;
      const own = counts[at] as number;
      const best = bestCounts[position] as number;
      if (best === 0 || outcounts(own, best)) {
        bestCounts[position] = own;
        bestImpacts[position] = impacts[at] as number;
      } else if (!outcounts(best, own)) {
        rivals.set(position, [...(rivals.get(position) ?? []), [impacts[at] as number, own]]);
      }
    }
  }
  const strongest: Postings = { positions: [], impacts: [], counts: [] };
  function keep(position: number, impact: number, counts: number): void {
    strongest.positions.push(position);
    strongest.impacts.push(impact);
    strongest.counts.push(counts);
  }
  for (let position = 0; position < docCount; position++) {
    const best = bestCounts[position] as number;
    if (best === 0) continue;
    keep(position, bestImpacts[position] as number, best);
    for (const [impact, counts] of rivals.get(position) ?? []) {
      if (!outcounts(best, counts)) keep(position, impact, counts);
    }
  }
  return strongest;
}

/** The terms that are longer than `length`, by their start. */
function byPrefix(terms: readonly Term[], length: number): [prefix: string, terms: Term[]][] {
  const groups = new Map<string, Term[]>();
  for (const term of terms) {
    const prefix = term[0].slice(0, length);
    if (prefix !== term[0] && !groups.get(prefix)?.push(term)) groups.set(prefix, [term]);
  }
  return [...groups];
}

/** Such as `con` and `cont`: a query for "contract" should not fetch every "config". */
const crowdedAmong = (terms: readonly Term[], length: number, most: number): [string, Term[]][] =>
  byPrefix(terms, length)
    .filter(([, group]) => sizeOf(group) > most)
    .flatMap((crowd) => [crowd, ...crowdedAmong(crowd[1], length + 1, most)]);

function fileSpellings(spellings: Spellings, each: number): Spellings[] {
  const files = Array.from({ length: Math.ceil((2 * spellings.length + 1) / each) }, (): Spellings => []);
  for (const spelling of spellings) {
    for (const half of halvesOf(lettersOf(spelling[0]))) files[fileOf(half, files.length)]?.push(spelling);
  }
  return files;
}

export function writeShards(docs: readonly SearchDoc[], sizes = FILE_SIZES): Shards {
  const index = invert(docs);
  const own = index.postings;
  const pairs = own.filter(([term]) => isUnspaced(term.slice(0, 1)));
  const words = own.filter(([term]) => !isUnspaced(term) && matchesAsPrefix(term));
  const crowds = crowdedAmong(words, SHORTEST_PREFIX, Math.max(sizes.postings, CROWDED * docs.length));
  const prefixes = [...byPrefix(pairs, 1), ...crowds].map(
    ([prefix, group]): Term => [prefix + ANY_ENDING, strongestOf(group, docs.length)],
  );
  const terms = [...own, ...prefixes];
  const crowded = new Set(crowds.map(([prefix]) => prefix));
  const files = Array.from({ length: Math.ceil((sizeOf(terms) + 1) / sizes.postings) }, (): Term[] => []);
  for (const term of terms) files[fileOf(keyOf(term[0], crowded), files.length)]?.push(term);
  const spellings = fileSpellings(spellingsOf(docs, index), sizes.spellings);
  return {
    layout: { shardCount: files.length, spellingFileCount: spellings.length, crowded: [...crowded] },
    lengths: index.lengths,
    terms: (file) =>
      (files[file] ?? []).map(([term, { positions, impacts, counts }]) => [
        term,
        toSteps(positions),
        impacts,
        counts,
      ]),
    spellings,
  };
}
