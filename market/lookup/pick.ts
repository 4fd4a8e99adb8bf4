// Which of an index's documents an answer lists.
import type { TermIndex } from '../text/search/postings.ts';
import type { Query } from '../text/search/query.ts';
import { rank } from '../text/search/rank.ts';

type Test = (position: number) => boolean;

export interface PickOptions {
  limit: number;
  isWanted?: Test;
  /** Whether the user's doors allow it. Undefined if none were given. */
  isOpen: Test | undefined;
  ranksLast?: Test;
}

export interface Picked {
  offered: number[];
  /** The matches that the doors keep out. */
  closed: number[];
  matchesEveryWord: boolean;
}

export function pickFrom(index: TermIndex, query: Query, options: PickOptions): Picked {
  const { limit, isWanted = () => true, isOpen = () => true, ranksLast = () => false } = options;
  const among = (accepts: Test, everyWord = false): { positions: number[]; matchesEveryWord: boolean } => {
    const ranking = rank(index, query, { limit, everyWord, accepts: (at) => isWanted(at) && accepts(at) });
    return {
      positions: ranking.hits.map(({ position }) => position),
      matchesEveryWord: ranking.matched === 'all',
    };
  };
  const { positions, matchesEveryWord } = among(isOpen);
  const ranked = (last: boolean): number[] =>
    among((at) => ranksLast(at) === last && isOpen(at), matchesEveryWord).positions;
  return {
    offered: positions.some(ranksLast) ? [...ranked(false), ...ranked(true)].slice(0, limit) : positions,
    closed: options.isOpen ? among((at) => !isOpen(at), matchesEveryWord).positions : [],
    matchesEveryWord,
  };
}
