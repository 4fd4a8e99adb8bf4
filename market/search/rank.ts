import type { SearchResult } from 'minisearch';
import type { Engine } from './engine.ts';
import type { Query } from './query.ts';
import { matchesAsPrefix } from './terms.ts';

export interface Ranked {
  /** The document's position in the list that was indexed. */
  position: number;
  score: number;
}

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

export const byScore = (a: Ranked, b: Ranked): number => b.score - a.score || a.position - b.position;

/** One stray pair of syllables from a long word is chance, not a match. */
function holdsAWord({ queryTerms }: SearchResult, { words, parts }: Query): boolean {
  const isHeld = (term: string): boolean => queryTerms.includes(term);
  return parts.some(isHeld) || words.some((terms) => terms.filter(isHeld).length * 3 > terms.length);
}

export function rank(engine: Engine, query: Query, options: RankOptions): Ranking<Ranked> {
  const { limit, everyWord, accepts = (): boolean => true } = options;
  const find = (terms: string[], combineWith: 'AND' | 'OR'): SearchResult[] =>
    engine
      .search({ queries: [...new Set(terms)], combineWith }, { prefix: matchesAsPrefix })
      .filter(({ id }) => accepts(id));
  const ranking = (groups: SearchResult[][], matched: 'all' | 'some'): Ranking<Ranked> => {
    const hits = groups.flatMap((group) =>
      group.map(({ id, score }) => ({ position: id, score })).sort(byScore),
    );
    return { hits: hits.slice(0, limit), total: hits.length, matched: hits.length > 0 ? matched : 'none' };
  };
  if (query.words.length === 0) return ranking([], 'all');

  const exact = find([query.exact], 'AND');
  const exactIds = new Set(exact.map(({ id }) => id));
  const whole = find(query.words.flat(), 'AND').filter(({ id }) => !exactIds.has(id));
  if (everyWord || exact.length + whole.length > 0) return ranking([exact, whole], 'all');
  const partial = find([...query.words.flat(), ...query.parts], 'OR');
  return ranking([partial.filter((result) => holdsAWord(result, query))], 'some');
}
