import { compile } from './compile.ts';
import { en } from './en/index.ts';
import type { Grammar } from './grammar.ts';
import { ko } from './ko/index.ts';

/** A longer run of text is no sentence, and is not searched for statements. */
export const MAX_SENTENCE_LENGTH = 500;

export const GRAMMARS: Record<'en' | 'ko', Grammar> = { en: compile(en), ko: compile(ko) };

export const grammarOf = (sentence: string): Grammar =>
  /[가-힣]/.test(sentence) ? GRAMMARS.ko : GRAMMARS.en;

const globals = new WeakMap<RegExp, RegExp>();

/** The pattern as `matchAll` needs it. */
export function everywhere(pattern: RegExp): RegExp {
  const global = globals.get(pattern) ?? new RegExp(pattern, 'gi');
  globals.set(pattern, global);
  return global;
}

/** What the patterns meet: the sentence with plain apostrophes. Offsets stay. */
export const asTyped = (sentence: string): string => sentence.replaceAll('’', "'");

export const isNarration = (sentence: string): boolean =>
  grammarOf(sentence).narration.test(asTyped(sentence));
