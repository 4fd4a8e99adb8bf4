import type { TermIndex } from './postings.ts';
import type { Query } from './query.ts';
import { best, isHeld, matchTerm, type Ranked, scoreAt, type TermMatch } from './scores.ts';
import { matchWord, type WordMatch } from './word-match.ts';

export type { Ranked } from './scores.ts';

export interface Ranking<Hit> {
  /** Best first; an exact title or id leads. */
  hits: Hit[];
  /** How many matched, before the limit. */
  total: number;
  /** `all`: each hit holds every word of the query. `some`: nothing did, so these hold a part of it. */
  matched: 'all' | 'some' | 'none';
}

export interface RankOptions {
  limit?: number;
  /** Never fall back to documents that hold only some of the words. */
  everyWord?: boolean;
  accepts?: (position: number) => boolean;
}

/** Above any score that words can add up to. */
const EXACT_BONUS = 1e9;

function holdersOfAll(words: WordMatch[]): number[] {
  const [rarest = [], ...others] = words.map(({ holders }) => holders).sort((a, b) => a.length - b.length);
  return others.reduce((kept, holders) => {
    const held = new Set(holders);
    return kept.filter((position) => held.has(position));
  }, rarest);
}

export function rank(index: TermIndex, query: Query, options: RankOptions): Ranking<Ranked> {
  const { limit, everyWord, accepts } = options;
  if (query.words.length === 0) return { hits: [], total: 0, matched: 'none' };
  const words = query.words.map((word) => matchWord(index, word));
  const scored = words.flatMap(({ matches }) => matches);
  const exact = matchTerm(index, query.exact);
  const accepted = (positions: number[]): number[] => [...new Set(positions)].filter(accepts ?? (() => true));
  const ranking = (positions: number[], matches: TermMatch[], matched: 'all' | 'some'): Ranking<Ranked> => ({
    hits: best(positions, (at) => scoreAt(matches, at) + (isHeld(exact, at) ? EXACT_BONUS : 0), limit),
    total: positions.length,
    matched: positions.length > 0 ? matched : 'none',
  });

  const whole = accepted(exact.positions.concat(holdersOfAll(words)));
  if (everyWord || whole.length > 0) return ranking(whole, scored, 'all');
  const partly = words.map((word) => word.partly());
  const some = accepted([...words, ...partly].flatMap(({ holders }) => holders));
  return ranking(some, [...scored, ...partly.flatMap(({ matches }) => matches)], 'some');
}
