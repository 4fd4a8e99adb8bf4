// Lines of a reply that ask to remove or replace something. What exactly is not guessed: they are only kept out.
import { anyOf } from '../../text/screening/pattern.ts';
import { MAX_SENTENCE_LENGTH } from '../prose/language.ts';
import type { Extraction } from '../types.ts';
import { plainWords } from '../vocabulary.ts';

/** Each names what is to go as `old`. */
const REMOVALS = [
  /^(?:please |also |just )*(?:remove|delete|drop|scrap|strike|forget|ignore|take out|leave out|get rid of|no (?:longer|more)(?: needs?| uses?)?|(?:we |i )?(?:do not|don['’]t) (?:need|use)) (?<old>.+)/i,
  /^(?<old>.+?) (?:(?:is|are) (?:no longer|not) (?:needed|used|required|wanted)|(?:can|should) (?:go|be (?:removed|dropped|deleted))|\((?:removed?|deleted?)\))/i,
  /^(?<old>.+?)[은는을를이가도]? ?(?:이제 )?(?:(?:빼|지워|없애|(?:삭제|제거|제외)해) ?(?:주.*|줘.*|요)|(?:삭제|제거|제외)(?:합니다|할게요|함)?|뺍니다|뺄게요|빼세요|지웁니다|필요 ?없.*)[.!]?$/,
];
const REPLACEMENTS = [
  /^(?:please |also )*(?:replace|swap|change|rename|switch|correct|update) (?<old>.+?) (?:with|by|to|into|for|->|→) ./i,
  /\S,? \(?(?:instead of|rather than|in place of|replaces|replacing) (?<old>.+)/i,
  /^instead of (?<old>.+?), ./i,
  /\S(?:,| \() ?not (?<old>[^,]+)$/i,
  /^(?<old>.+?)(?: 대신(?:에)?|[이가] 아니라| 말고),? ./,
  /^(?<old>.+?)[을를은는] .+로 (?:바[꾸꿔꿉꿀]|변경|수정|교체|고[쳐칩])/,
];
/** Points into the skill's text, where a step or a rule would point at the work. */
const POINTS = new RegExp(
  anyOf(
    /^(?:the )?(?:(?:first|second|third|last|previous|above|old|that) )(?:step|rule|item|line|bullet|criterion|one)$|^(?:step|rule|item|criterion) #?\d+\b/,
    /^the (?:step|rule|item|line|bullet|criterion|part) (?:about|on|that says)\b|(?:\d+ ?번(?:째)?|마지막|첫 ?번째|위) ?(?:단계|항목|규칙|기준)|^\d+ ?단계/,
  ),
  'i',
);
/** In a list of things, beside the whole of an earlier item. */
const TURNS =
  /^(?:only|just) |\b(?:not|no|without|except|stop)\b|n['’]t\b|->|=>|→|안 ?(?:씁|써|쓰|함)|않|없이|빼고|만$/i;
const QUOTED = /^["“'‘`](.+)["”'’`]$/;
/** Of an item's words. A step that happens to share a few with an earlier one is a step. */
const MOST = 0.6;

const oldIn = (patterns: RegExp[], text: string): string | undefined =>
  patterns
    .map((pattern) =>
      pattern
        .exec(text)
        ?.groups?.old?.replace(/[.!)]+$/, '')
        .trim(),
    )
    .find(Boolean);

const squeezed = (text: string): string => plainWords(text.replace(/^(?:the|an?) /i, '')).replaceAll(' ', '');

/**
 * `earlier` are the field's items so far. A list of things names no acts, so any such wording counts there.
 * Steps and rules are about removing and replacing all the time, and must point at what the skill says.
 */
export function asksForEdit(text: string, earlier: readonly string[], areThings: boolean): boolean {
  if (text.length > MAX_SENTENCE_LENGTH) return false;
  const [removed, replaced] = [oldIn(REMOVALS, text), oldIn(REPLACEMENTS, text)];
  const old = replaced ?? removed;
  if (areThings && TURNS.test(text) && !/[:：]/.test(text)) {
    const [whole, items] = [squeezed(text), earlier.map(squeezed)];
    if (!items.includes(whole) && items.some((item) => item.length > 1 && whole.includes(item))) return true;
  }
  if (old === undefined) return false;
  const wanted = squeezed(old);
  const holders = wanted ? earlier.map(squeezed).filter((item) => item.includes(wanted)) : [];
  if (holders.includes(squeezed(text))) return false;
  if (areThings) {
    const isDescribed = /[:：]/.test(text);
    return (
      holders.length > 0 ||
      (!isDescribed && earlier.length > 0 && /^(?:please|remove|replace)|instead of|대신|주세요/i.test(text))
    );
  }
  if (POINTS.test(old)) return earlier.length > 0;
  const contrasts = replaced !== undefined && !REPLACEMENTS[0]?.test(text);
  if (QUOTED.test(old) || contrasts) return holders.length > 0;
  return holders.some((item) => wanted.length >= MOST * item.length || /\d/.test(wanted));
}

/** False only if no line of it could, whatever stood before. */
export const mayAskForEdit = ({ lists = {}, plan = [], steps = [] }: Extraction): boolean =>
  [...Object.values(lists).flatMap(withContrastsJoined), ...[...plan, ...steps].map(({ text }) => text)].some(
    (text) =>
      text.length <= MAX_SENTENCE_LENGTH &&
      (TURNS.test(text) || oldIn([...REMOVALS, ...REPLACEMENTS], text) !== undefined),
  );

/** A line of things is split at its commas, which parts "a, not b". */
export function withContrastsJoined(items: readonly string[]): string[] {
  const joined: string[] = [];
  for (const item of items) {
    const last = joined.at(-1) ?? '';
    const goesOn =
      /^(?:not|instead of|rather than) /i.test(item) ||
      /^instead of [^,]+$|(?:아니라|말고|대신)$/i.test(last);
    joined.push(last && goesOn ? `${joined.pop()}, ${item}` : item);
  }
  return joined;
}
