import { en } from './en.ts';
import { ko } from './ko.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Longest first, so that a phrase wins over the word it starts with. */
const anyOf = (entries: string[]): string => entries.toSorted((a, b) => b.length - a.length).join('|');

/** One pattern for both languages: people mix them in one post. */
export function patternOf(pick: (vocabulary: Vocabulary) => string[]): string {
  return `(?:\\b(?:${anyOf(pick(en))})s?\\b|${anyOf(pick(ko)).replaceAll(' ', ' ?')})`;
}

/** Text as the vocabulary expects it: lower-case words, one space apart. */
export const plainWords = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

function phraseTest(source: string, longest: number): (text: string) => boolean {
  const pattern = new RegExp(source);
  return (text) => text.length <= longest && pattern.test(plainWords(text));
}

export const isNoAnswer = phraseTest(`^${patternOf((v) => v.noAnswer)}?$`, 48);
export const isCourtesy = phraseTest(`^${patternOf((v) => v.courtesy)}`, 100);
export const isOptional = phraseTest(`^${patternOf((v) => v.optional)}`, 24);
export const isGroupName = phraseTest(
  `^${patternOf((v) => v.group)}(?: ?${patternOf((v) => [...v.glue, ...v.concepts.input])})?$`,
  24,
);
