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

const SHORT_PHRASE = 80;

function phraseTest(source: string): (text: string) => boolean {
  const pattern = new RegExp(source);
  return (text) => text.length <= SHORT_PHRASE && pattern.test(plainWords(text));
}

export const isNoAnswer = phraseTest(`^${patternOf((v) => v.noAnswer)}?$`);
export const isCourtesy = phraseTest(`^${patternOf((v) => v.courtesy)}`);
export const isOptional = phraseTest(`^${patternOf((v) => v.optional)}`);
export const isGroupName = phraseTest(
  `^${patternOf((v) => v.group)}(?: ?${patternOf((v) => [...v.glue, ...v.concepts.input])})?$`,
);
