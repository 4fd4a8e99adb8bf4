import type { Postings, TermIndex } from './postings.ts';
import { matchesAsPrefix } from './terms.ts';

/** A longer word that starts with the query's may be another word altogether. */
const PREFIX_WEIGHT = 0.7;

export interface Ranked {
  /** The document's position in the list that was indexed. */
  position: number;
  score: number;
}

export interface TermMatch {
  /** The documents that hold the term, and its impact in each. */
  positions: number[];
  impacts: Float32Array;
  /** BM25's inverse document frequency. */
  rarity: number;
}

export function postingsOf({ terms }: TermIndex, term: string): [term: string, postings: Postings][] {
  if (matchesAsPrefix(term)) return [...terms.atPrefix(term)];
  const postings = terms.get(term);
  return postings ? [[term, postings]] : [];
}

export const rarityOf = ({ docCount }: TermIndex, holders: number): number =>
  Math.log(1 + (docCount - holders + 0.5) / (holders + 0.5));

export function matchTerm(index: TermIndex, term: string): TermMatch {
  const impacts = new Float32Array(index.docCount);
  const positions: number[] = [];
  for (const [found, postings] of postingsOf(index, term)) {
    const weight = found === term ? 1 : PREFIX_WEIGHT;
    postings.positions.forEach((position, at) => {
      const before = impacts[position] ?? 0;
      if (before === 0) positions.push(position);
      impacts[position] = Math.max(before, weight * (postings.impacts[at] ?? 0));
    });
  }
  return { positions, impacts, rarity: rarityOf(index, positions.length) };
}

export const isHeld = ({ impacts }: TermMatch, position: number): boolean => impacts[position] !== 0;

export function scoreAt(matches: readonly TermMatch[], position: number): number {
  let score = 0;
  for (const { impacts, rarity } of matches) score += rarity * (impacts[position] ?? 0);
  return score;
}

const byScore = (a: Ranked, b: Ranked): number => b.score - a.score || a.position - b.position;

/** The best `limit`, without sorting the thousands that a common word matches. */
export function best(positions: number[], scoreOf: (position: number) => number, limit = Infinity): Ranked[] {
  let kept: Ranked[] = [];
  let floor = 0;
  for (const position of positions) {
    const score = scoreOf(position);
    if (score >= floor && kept.push({ position, score }) > 2 * limit) {
      kept = kept.sort(byScore).slice(0, limit);
      floor = kept.at(-1)?.score ?? 0;
    }
  }
  return kept.sort(byScore).slice(0, limit);
}
