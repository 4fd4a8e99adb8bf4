// "More like this": a whole text as the query.
import type { TermIndex } from './postings.ts';
import { parseQuery } from './query.ts';
import type { RankOptions } from './rank.ts';
import { best, matchTerm, type Ranked } from './scores.ts';

export interface Related extends Ranked {
  /** From 0 to 1: how much of the text the document holds, with rare terms counting for more. */
  share: number;
}

export function related(index: TermIndex, text: string, { limit, accepts }: RankOptions): Related[] {
  const { words, parts } = parseQuery(text);
  const scores = new Float64Array(index.docCount);
  const held = new Float64Array(index.docCount);
  let whole = 0;
  for (const term of new Set([...words.flat(), ...parts])) {
    const { positions, impacts, rarity } = matchTerm(index, term);
    whole += rarity;
    for (const position of positions) {
      scores[position] = (scores[position] ?? 0) + rarity * (impacts[position] ?? 0);
      held[position] = (held[position] ?? 0) + rarity;
    }
  }
  const holders = [...held.keys()].filter(
    (position) => held[position] !== 0 && (accepts?.(position) ?? true),
  );
  return best(holders, (position) => scores[position] ?? 0, limit).map((hit) => ({
    ...hit,
    share: (held[hit.position] ?? 0) / whole,
  }));
}
