// Items from a line that is no bullet: a value after a label, or a bare answer in a form.
import { everywhere, grammarOf } from '../prose/language.ts';
import { fieldOfClause, statedItems } from '../prose/read.ts';
import {
  joinQualifiers,
  listedThings,
  sentencesOf,
  splitAt,
  withoutFullStop,
  wordCount,
} from '../prose/split.ts';
import { endsProhibition, isConditional, negates, startsProhibition } from '../vocabulary.ts';

const FULL_STOP = /(?:[다요]|\p{Ll}{2}|[\d)`])[.!]$|(?:니다|[어아해예에]요)$/u;
const DESCRIPTION_MARK = /[:：]| [-–—] /;
const SHORT_WORDS = 5;

export const isSentence = (text: string): boolean => FULL_STOP.test(text);

const areShort = (parts: string[], words: number): boolean => parts.every((part) => wordCount(part) <= words);

const isNounList = (text: string, parts: string[], words: number): boolean =>
  areShort(parts, words) && !grammarOf(text).clausal.test(text);

/** "ticker: a code, such as ACME" is one thing with its description. */
function isOneDescribed(text: string): boolean {
  const [name = '', ...descriptions] = text.split(DESCRIPTION_MARK);
  return descriptions.length === 1 && !name.includes(',');
}

/** Inputs are short names, so a lone "and" between them lists two. */
function inputNames(text: string): string[] {
  const names = joinQualifiers(splitAt(text, everywhere(grammarOf(text).and)));
  return areShort(names, SHORT_WORDS) ? names : [text];
}

/** "It must not read the payroll" names no data source. */
const forbids = (sentence: string): boolean =>
  negates(sentence.split(', ')[0] ?? '') && fieldOfClause(sentence) === 'forbidden';

/** What a sentence states for a field. It stays whole if cutting it would lose a "not" or an "only if". */
export function statedWhole(sentence: string, field: string): string[] {
  if (field !== 'forbidden' && field !== 'criteria' && forbids(sentence)) return [];
  const stated = statedItems(sentence, field);
  return stated.length > 0 && cutsMeaning(sentence, stated) ? [sentence] : stated;
}

const cutsMeaning = (sentence: string, stated: string[]): boolean =>
  [negates, isConditional].some((test) => test(sentence) && !stated.some(test));

/** A line of nouns, such as "ticker, period", or sentences that name them. */
export function things(text: string, field: string): string[] {
  const listed = (phrase: string): string[] =>
    field === 'inputs' ? listedThings(phrase).flatMap(inputNames) : listedThings(phrase);
  const sentences = sentencesOf(text);
  if (sentences.length === 1 && !isSentence(text)) return isOneDescribed(text) ? [text] : listed(text);
  return sentences.flatMap((sentence, at) => {
    if (forbids(sentence)) return [];
    const stated = statedWhole(sentence, field);
    if (stated.length > 0) return stated;
    const parts = listed(sentence);
    return at === 0 && isNounList(sentence, parts, 2 * SHORT_WORDS) ? parts : [sentence];
  });
}

/** Commas part rules only when each part is a rule by itself, or all are bare nouns. */
function rulesInClause(clause: string, field: string): string[] {
  const parts = splitAt(clause, /,(?!\d)/g);
  const bare = parts.map(withoutFullStop);
  const prohibitions = bare.every((part) => startsProhibition(part) || endsProhibition(part));
  const thresholds = bare.every((part) => /\d/.test(part) && grammarOf(part).clausal.test(part));
  const nouns =
    field === 'forbidden' &&
    isNounList(clause, parts, SHORT_WORDS) &&
    !endsProhibition(clause) &&
    !startsProhibition(clause);
  return prohibitions || thresholds || nouns ? parts : [clause];
}

export const rules = (text: string, field: string): string[] =>
  sentencesOf(text)
    .flatMap((sentence) => splitAt(sentence, /[;；]| \/ /g))
    .flatMap((clause) => rulesInClause(clause, field));

export const tags = (text: string): string[] =>
  splitAt(text.replace(/[`[\]]/g, ''), /[,，、;]|(?:^| )#/g).map(withoutFullStop);
