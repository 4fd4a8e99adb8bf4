import type { TermIndex } from './postings.ts';
import type { Query } from './query.ts';
import { best, isHeld, matchTerm, type Ranked, scoreAt, type TermMatch } from './scores.ts';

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

function holdersOfAll(matches: TermMatch[]): number[] {
  const [rarest, ...others] = matches.toSorted((a, b) => a.positions.length - b.positions.length);
  return rarest?.positions.filter((position) => others.every((match) => isHeld(match, position))) ?? [];
}

/** One stray pair of syllables from a long word is chance, not a match. */
function holdersOfSome(words: TermMatch[][]): number[] {
  const holdersOf = (word: TermMatch[]): number[] =>
    word
      .flatMap(({ positions }) => positions)
      .filter((position) => 3 * word.filter((match) => isHeld(match, position)).length > word.length);
  return [...new Set(words.flatMap(holdersOf))];
}

export function rank(index: TermIndex, query: Query, options: RankOptions): Ranking<Ranked> {
  const { limit, everyWord, accepts } = options;
  if (query.words.length === 0) return { hits: [], total: 0, matched: 'none' };
  const words = query.words.map((terms) => terms.map((term) => matchTerm(index, term)));
  const required = words.flat();
  const exact = matchTerm(index, query.exact);
  const accepted = (positions: number[]): number[] => (accepts ? positions.filter(accepts) : positions);
  const ranking = (positions: number[], matches: TermMatch[], matched: 'all' | 'some'): Ranking<Ranked> => ({
    hits: best(positions, (at) => scoreAt(matches, at) + (isHeld(exact, at) ? EXACT_BONUS : 0), limit),
    total: positions.length,
    matched: positions.length > 0 ? matched : 'none',
  });

  const whole = accepted(exact.positions.concat(holdersOfAll(required).filter((at) => !isHeld(exact, at))));
  if (everyWord || whole.length > 0) return ranking(whole, required, 'all');
  const wider = [...words, ...query.parts.map((term) => [matchTerm(index, term)])];
  return ranking(accepted(holdersOfSome(wider)), wider.flat(), 'some');
}
