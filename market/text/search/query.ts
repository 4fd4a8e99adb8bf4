import { englishStem, isFiller, koreanStem } from './stem.ts';
import { bigrams, exactTerm, foldWord, isUnspaced, termsOfWord, wordsOf } from './terms.ts';

export interface Query {
  /** For each word, the terms that a text holding it must have. */
  words: string[][];
  /** The parts of camelCase words, for when nothing holds the word whole. */
  parts: string[];
  /** Matches a title or id that is the whole query. */
  exact: string;
}

const stemTerms = (word: string): string[] =>
  isUnspaced(word) ? bigrams(koreanStem(word)) : [englishStem(foldWord(word))];

export function parseQuery(text: string): Query {
  const all = wordsOf(text);
  const telling = all.filter((word, at) => !isFiller(foldWord(word), !isUnspaced(all[at - 1] ?? word)));
  const words = telling.length > 0 ? telling : all;
  return {
    words: words.map(stemTerms),
    parts: words.filter((word) => !isUnspaced(word)).flatMap((word) => termsOfWord(word).slice(1)),
    exact: exactTerm(text),
  };
}

export const termsOfQuery = ({ words, parts, exact }: Query): string[] => [...words.flat(), ...parts, exact];
