// Whether an act is forbidden: by its own sentence, or by the label that it stands under.
import { ORDER, type Sentence } from './defence.ts';
import { CONDITION, forbidsWhatFollows, IN_CONDITION, INSTEAD } from './label.ts';
import { anyOf, has, matchesOf, pattern } from './pattern.ts';

const NEGATION = anyOf(
  /\b(?:never(?! mind)|(?:do|does|must|should|shall|will|may|can) ?not|(?:do|does|must|should|wo|ca)n'?t)\b(?! (?:forget|(?:skip|omit|neglect)(?!.* by )|hesitate|worry|fail|wait|have))/,
  /\b(?:avoids?|refuses? to|not to(?! (?:forget|skip))|not allowed|no need to|instead of|rather than|under no circumstances|nothing|nobody|no (?:step|one|script))\b/,
  /\b(?:forbid|prohibit|prevent|disallow|ban)s?\b|\bfails? (?:if|when)\b|\b(?:without|no|not)(?= (?:running|using|piping|any|`|$)| $)/,
);
const LAST_NEGATION = pattern`^(?<earlier>.*)(?<negation>${NEGATION})(?<scope>.*)$`;
const ENDS_NEGATION =
  /[;!]| - |\b(?:but|then|and|just|simply|instead|so|until|unless|before|please)\b|,(?!.*\b(?:or|nor|ever)\b)/;
/** People leave out the comma after a condition or a purpose: "If that does not work run …". */
const MAIN_CLAUSE = pattern`,|\w(?<!\b(?:to|or|an?|the|any|ever|\w+ly)) ${ORDER}`;
/** "Never finish without …" */
const DOUBLE_NEGATION = pattern`${NEGATION}(?:(?!${ENDS_NEGATION}).){0,60} without (?:first )?(?:\w+ )?[\x60"]?$`;
const FORBIDDEN_AFTER = anyOf(
  pattern`^(?:(?!${CONDITION})[^,;]){0,60}?\b(?:(?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|unsafe|dangerous|risky|not (?:allowed|needed|permitted)|never)|must (?:not|never))\b(?! be (?:skipped|omitted|forgotten))`,
  /^(?:(?!하되|[한낸린] (?:뒤|후|다음)|(?<!라)[고며] |, |않으면|안 ?하면|\([^)]{0,20}[을를] [^)]{0,12}지 ?[않말마]).){0,40}?(?:(?<!잊|빠뜨리|빼먹|건너뛰|(?:생략|누락)하)지(?:는|도)? ?(?:않(?!으면)|말|마|못)|(?<!(?:생략|누락) ?)금지|(?:면|서는|선) ?안 ?[되됩돼된]|안 ?[함합한]|일[이은] 없|대신|위험[하합])/,
  /^[^ ]{0,4}(?:거나|하거나) .{0,50}?(?:지 ?(?:않|말|마)|금지)/,
);
const LABEL = /^(?:#.{0,60}|[^.!?]{0,80}:|[^.!?:]{0,30})$/;

function isNegatedBefore({ before, act, line }: Sentence): boolean {
  const { earlier = '', negation, scope } = matchesOf(before, LAST_NEGATION)[0]?.groups ?? {};
  if (scope === undefined || has(scope, ENDS_NEGATION) || has(before, DOUBLE_NEGATION)) return false;
  const labelEnd = scope.search(line.text.startsWith('|') ? /[:|] / : /: /);
  if (labelEnd >= 0) return forbidsWhatFollows(before.slice(0, before.length - scope.length + labelEnd));
  const isSubordinate = has(earlier, IN_CONDITION) || has(earlier + negation, /\bto (?:avoid|prevent)$/);
  return !(isSubordinate && has(`${scope}${/^\w*/.exec(act)?.[0]}`, MAIN_CLAUSE));
}

export const isNegated = (sentence: Sentence): boolean =>
  isNegatedBefore(sentence) || has(sentence.after, FORBIDDEN_AFTER);

/** Only an item's first clause stands under its label: a further order is the author's own. */
export function isListedAsForbidden({ before, after, line }: Sentence): boolean {
  if (has(after, /^,? (?:and|then) (?!\w+ing\b)/) || has(before, INSTEAD)) return false;
  const ownLabel = /^[^:|]{0,40}[:|]/.exec(before.replace(/^\| /, ''))?.[0];
  if (ownLabel && forbidsWhatFollows(ownLabel)) return true;
  const opensLine = line.text.startsWith(before.slice(0, 8)) || before.startsWith(line.leadIn);
  return opensLine && has(line.leadIn, LABEL) && forbidsWhatFollows(line.leadIn);
}
