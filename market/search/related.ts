// "More like this": a whole text as the query.
import type { Engine } from './engine.ts';
import { parseQuery } from './query.ts';
import { byScore, type Ranked } from './rank.ts';

/** The rarest terms say the most, and have the shortest lists to read. */
const TELLING_TERMS = 16;

export interface Related extends Ranked {
  /** From 0 to 1: how much of the text the document holds, with rare terms counting for more. */
  share: number;
}

export function createRelated(engine: Engine): (text: string) => Related[] {
  const holders = new Map(
    engine
      .toJSON()
      .index.map(([term, fields]) => [term, new Set(Object.values(fields).flatMap(Object.keys))]),
  );
  const rarity = (term: string): number =>
    Math.log(1 + engine.documentCount / (holders.get(term)?.size ?? 1));
  const weigh = (terms: string[]): number => terms.reduce((sum, term) => sum + rarity(term), 0);

  return (text) => {
    const { words, parts } = parseQuery(text);
    const terms = [...new Set([...words.flat(), ...parts])];
    const known = terms.filter((term) => holders.has(term));
    const queries = known.toSorted((a, b) => rarity(b) - rarity(a)).slice(0, TELLING_TERMS);
    const whole = weigh(terms);
    return engine
      .search({ queries, combineWith: 'OR' })
      .map(({ id, score }) => {
        const key = String(id);
        return {
          position: id,
          score,
          share: weigh(known.filter((term) => holders.get(term)?.has(key))) / whole,
        };
      })
      .sort(byScore);
  };
}
