// "More like this": a whole text as the query.
import { buildIndex } from './build-index.ts';
import type { SearchDoc, TermIndex } from './postings.ts';
import type { RankOptions } from './rank.ts';
import { best, matchTerm, type Ranked } from './scores.ts';
import { englishStem, isFiller, koreanStem } from './stem.ts';
import { bigrams, foldWord, indexTermsOfWord, isUnspaced, termsOfWord, wordsOf } from './terms.ts';

export interface Related extends Ranked {
  /** From 0 to 1: how much of the text the document holds, with rare terms counting for more. */
  share: number;
}

/** Cut the plain way: a draft's tags and builtins come from this, and must not move when search does. */
export const indexForRelated = (docs: readonly SearchDoc[]): TermIndex =>
  buildIndex(docs, {
    chunksOf: (text) => text.split(/\s/),
    termsOf: (chunk) => wordsOf(chunk).flatMap(indexTermsOfWord),
  });

function termsOfText(text: string): Set<string> {
  const all = wordsOf(text);
  const telling = all.filter((word, at) => !isFiller(foldWord(word), !isUnspaced(all[at - 1] ?? word)));
  const words = telling.length > 0 ? telling : all;
  return new Set([
    ...words.flatMap((word) => (isUnspaced(word) ? bigrams(koreanStem(word)) : englishStem(foldWord(word)))),
    ...words.filter((word) => !isUnspaced(word)).flatMap((word) => termsOfWord(word).slice(1)),
  ]);
}

export function related(index: TermIndex, text: string, { limit, accepts }: RankOptions): Related[] {
  const scores = new Float64Array(index.docCount);
  const held = new Float64Array(index.docCount);
  let whole = 0;
  for (const term of termsOfText(text)) {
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
