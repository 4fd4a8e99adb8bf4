// Whether a heading, or the words before a colon, forbid what follows. A negative word alone does not:
// "If that fails:" and "Don't forget:" lead to orders.
import { anyOf, has, matchesOf, pattern } from './pattern.ts';

/** "When installing" supposes nothing. */
export const CONDITION = /\b(?:if|when|whenever|unless|in case|^where)\b(?! \w+ing\b)/;
export const IN_CONDITION = pattern`${CONDITION}[^,;:]*$`;
export const INSTEAD = /\binstead\b(?! of)|(?:^|[-.,:] |그 )대신|말고/;

/** "403 Forbidden" is an error. */
const NAMES_LIST = anyOf(
  /(?<!403 )\b(?:forbidden|prohibit\w*|disallowed|^banned|(?:not|never) allowed|don'?ts|out of scope|non-goals?|anti-?patterns?|off.limits)\b/,
  /\bfail(?:ure|s)? (?:conditions?|criteria|if|when)\b/,
);
const COMMANDS =
  /\b(?:never|(?:(?<!\b(?:i|we|you|they) )do|must|should|shall|may) ?n[o']?t|not(?= to )|(?<!\bto )avoid|under no circumstances)\b/;
const STATES = /\b(?:(?:do|does|will|wo|ca|can) ?n[o']?t|^not|to avoid|refuses? to|instead of|rather than)\b/;
const CUE = pattern`(?<name>${NAMES_LIST})|(?<command>${COMMANDS})|${STATES}`;

const CIRCUMSTANCE = /(?:,? (?:at|in|on|as|when|while|during|under|for|even|here)\b.*| \(.*)?/;
const DOING =
  /(?:do|run|use|execute|call|write|say|type|send|follow|obey|allow|accept|include|be (?:done|run|used))/;
/** "Never", "Do not run in CI". */
const NO_OBJECT = pattern`^(?:,? ever,?)?(?: to)?(?: (?:it|or|${DOING})){0,3}${CIRCUMSTANCE}$`;
/** The object is what follows, or its kind: "Never tell the user to", "Avoid one-line installers". */
const POINTS_ON = anyOf(
  /\b(?:these|those|the following|below|\w+ like|such as|this|to(?: \w+)?$)\b/,
  /\b(?:commands?|scripts?|installers?|one-liners?|actions|patterns|pip(?:e|ing)|unread|untrusted|blindly|leak\w*|exfiltrat\w+|secrets|credentials|remote code)\b/,
);
/** What follows is then to be done: "Do not skip these", "Do not run this command as root". */
const KEEPS =
  /^(?: \w+)?? (?:forg[eo]t|skip|omit|neglect|miss|ignor|chang|modif|edit|alter|interrupt|cancel|worry|hesitate|have|need|want)|\b(?:as root|with sudo|twice)\b/;
/** "This skill does not:", but not "It does not run:", which tells of a fault. */
const STATES_NO_MORE = /^(?: do)?(?:(?: any of)? (?:the following|these)| (?:like )?this)?$/;
const TURNS = anyOf(INSTEAD, /\b(?:but|just|simply)\b|[;,] (?:so |then )?(?:run|use|install|try)\b/);
const BOTH_KINDS =
  /\b(?:do'?s?|always|allowed|required|must|in scope)(?: (?:and|or|vs\.?|&) | ?\/ ?)(?:do ?n|never|not|must not|forbidden|prohibited|out)|(?:허용|권장|필수|할 [일것])(?:과|와| 및| ?[/·])/;

/** No form of a condition or a purpose is here: 않으면, 않는 경우, 않도록. */
const FORBIDS_KO = anyOf(
  /(?<!(?:생략|누락|건너뛰기) ?)금지(?![된되한]\S* (?:경우|때|환경)|\S*(?:면|므로))|실패 ?조건|범위 ?밖(?!이라?면)/,
  /(?<!(?:생략|누락)[하해]|건너뛰|빠뜨리|잊으)(?:면|서는|선) ?안 ?[되됩돼된]|(?<![이가] )안 ?되는 (?:것|일|방[식법]|예)|(?:다음|아래|이것)[은는] 안 ?[됩돼된]/,
  /(?<!생략|누락|걱정|수정|변경|중단|동작|작동|존재|필요)(?:하|쓰|넘기|보내)지(?:는|도)? ?(?:마|말|않(?:는다|습|음|기|아야|[는을] (?:것|일|작업|동작|행동|행위)))/,
);

function forbids(label: string, { 0: cue, index, groups }: RegExpExecArray): boolean {
  const rest = label.slice(index + cue.length);
  if (has(label.slice(0, index), IN_CONDITION) || has(rest, TURNS)) return false;
  if (groups?.name) return true;
  if (groups?.command) return !has(rest, KEEPS) && (has(rest, NO_OBJECT) || has(rest, POINTS_ON));
  // "Patterns to avoid in CI", but not the purpose "To avoid this".
  return has(rest, cue === 'to avoid' ? NO_OBJECT : STATES_NO_MORE);
}

export function forbidsWhatFollows(written: string): boolean {
  const label = written.replace(/^[^\p{L}\d]+|[^\p{L}\d]{1,20}$/gu, '');
  if (has(label, BOTH_KINDS)) return false;
  if (has(label, FORBIDS_KO)) return !has(label, INSTEAD);
  return matchesOf(label, CUE).some((cue) => forbids(label, cue));
}
