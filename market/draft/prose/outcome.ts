import { GRAMMARS } from './language.ts';
import { ARROW, masked, sentencesOf, splitAt } from './split.ts';

const MAX_EXAMPLE_LENGTH = 600;
const QUOTED_THEN_MORE = /^["“`][^"”`]+["”`] ?[-–—:=] ?\S/;

/** Whether one line tells both what goes in and what should come out. */
export function showsOutcome(example: string): boolean {
  if (splitAt(example, ARROW).length > 1 || QUOTED_THEN_MORE.test(example)) return true;
  const text = example.slice(0, MAX_EXAMPLE_LENGTH);
  // A question is only a request, whatever its words. What follows one may be its answer.
  const statements = sentencesOf(text).filter((sentence) => !sentence.endsWith('?'));
  const stated = masked(statements.length === 0 ? '' : text);
  return Object.values(GRAMMARS).some(({ outcome }) => outcome.test(stated));
}
