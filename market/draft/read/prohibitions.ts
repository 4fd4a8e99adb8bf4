// Not all that stands under a label for prohibitions is one.
import { fieldOfClause } from '../prose/read.ts';
import { isConditional, isTwoSidedLabel, negates, permits, requires, setsBound } from '../vocabulary.ts';
import type { Section } from './section.ts';

const TICK = /^(?:✅|✔|✓|⭕|👍|:white_check_mark:)/u;
const CROSS = /^(?:❌|✗|✘|🚫|⛔|:x:)/u;

/** In "Assume the backup is fine", it is not the author who calls it fine. */
const REPORTS =
  /^(?:assum|pretend|claim|say|tell|report|declar|decid|conclud|impl[iy]|suggest|promis|stat(?:e|ing)\b)/i;
const ONLY = /\bonly\b|전용|[가-힣a-z\d]만(?![가-힣])/i;

const restricts = (text: string): boolean =>
  negates(text) || setsBound(text) || CROSS.test(text) || fieldOfClause(text) === 'forbidden';

/** "Allowed", "OK to open a pull request" and "Always run the tests" forbid nothing. */
export function allows(text: string): boolean {
  // What follows the first clause, as in "Push to main (forks are fine)", only qualifies it.
  const [clause = ''] = text.split(/ ?[(（]|[,;.] | [-–—] /);
  const [head = ''] = clause.split(/[:：]/);
  if (TICK.test(text) || (head !== clause && permits(head))) return !negates(head);
  const positive = (permits(head) || requires(head)) && !isConditional(head) && !REPORTS.test(head);
  return positive && !restricts(text);
}

/** Under "Constraints", "Use Python 3.12" is what to do. There an item must restrict in its own words. */
const isTwoSided = ({ label, name }: Section): boolean =>
  !label?.literal && (!label || (isTwoSidedLabel(name) && (!negates(name) || /\bdo.?s\b/i.test(name))));

export const prohibits = (item: string, section: Section): boolean =>
  section.label?.literal === 'repository' || (!allows(item) && (!isTwoSided(section) || restricts(item)));

/** Listed bare as forbidden, "Read-only access" would say its opposite. */
export const withItsLabel = (item: string, section: Section): string =>
  isTwoSided(section) && section.name && ONLY.test(item) && !negates(item) && !/^only\b/i.test(item)
    ? `${section.name}: ${item}`
    : item;
