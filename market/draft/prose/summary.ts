import { isCourtesy } from '../vocabulary.ts';
import { asTyped, grammarOf, isNarration, MAX_SENTENCE_LENGTH } from './language.ts';
import { fieldOfClause } from './read.ts';
import { sentencesOf } from './split.ts';
import { namedThings } from './things.ts';

/** What a skill is for is said early, if at all. */
const OPENING_SENTENCES = 6;

const says = (sentence: string, what: 'wish' | 'complaint'): boolean =>
  grammarOf(sentence)[what].test(asTyped(sentence.slice(0, MAX_SENTENCE_LENGTH)));

const isPreamble = (sentence: string): boolean =>
  says(sentence, 'complaint') || isCourtesy(sentence) || isNarration(sentence.slice(0, MAX_SENTENCE_LENGTH));

const namesResult = (sentence: string): boolean =>
  sentence.length <= MAX_SENTENCE_LENGTH &&
  !isNarration(sentence) &&
  namedThings(sentence, grammarOf(sentence)).some(([field]) => field === 'outputs');

/** People often open with a greeting or a complaint, and only then say what they want. */
export function laterWish(intent: string): string | undefined {
  const opening = sentencesOf(intent).slice(0, OPENING_SENTENCES);
  if (!opening.some(isPreamble) && !opening.slice(1).some((one) => says(one, 'wish'))) return undefined;
  const wish = opening.find((one) => (says(one, 'wish') || namesResult(one)) && !fieldOfClause(one));
  return wish === opening[0] ? undefined : wish;
}

/** The first sentence after any greeting, unless it is only a complaint. */
export function openingSummary(intent: string): string | undefined {
  const first = sentencesOf(intent).find((one) => !isCourtesy(one));
  return first && (!isPreamble(first) || says(first, 'wish') || namesResult(first)) ? first : undefined;
}
