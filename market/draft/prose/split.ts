// Splits text only where a reader would: never inside brackets, code or quotation marks.
import { isQualifier } from '../vocabulary.ts';

const ENCLOSED =
  /`[^`]*`|\([^()]*\)|（[^（）]*）|\[[^[\]]*\]|\{[^{}]*\}|"[^"]*"|“[^“”]*”|https?:\/\/\S*[^\s,.;]/g;
const SENTENCE_END =
  /(?<=[.!?。])(?<!\b(?:e\.g|i\.e|vs|etc|approx|incl|Inc|Dr|Mr|Ms|No|cf)\.) (?![a-z]\.)|(?<=[다요]\.)(?=[가-힣])|(?<=[다요음](?:[ㅠㅜㅋㅎ]{1,6}|;;|\^\^)) /g;
const SEPARATOR = /,(?!\d{3}(?!\d))|[;，、；]| [/·•+] /g;
const ANY_AND = / (?:and|및|그리고) /g;
/** Any other lone "and" joins one name, as in "profit and loss". */
const LISTING_AND = / and (?=an? |the )| 그리고 /g;
const LEADING_AND = /^(?:and|그리고) /;

export const INLINE_NUMBER = /(?:^| )(?:\d{1,2}[.)]|[①-⑳]) ?(?=[^\d ])/g;
export const ARROW = /-{1,2}>|={1,2}>|[→⇒➜➔➡⟶▶]\uFE0F?/g;

/** The text with what is enclosed blotted out. Offsets stay. */
export const masked = (text: string): string => text.replace(ENCLOSED, (found) => '\0'.repeat(found.length));

/** As `matchAll`, which copies its pattern on every call. Ours are large. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === '') pattern.lastIndex++;
  }
  return matches;
}

export function splitAt(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: found } of matchesOf(separator, masked(text))) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  parts.push(text.slice(start));
  return parts.map((part) => part.trim()).filter(Boolean);
}

export const sentencesOf = (text: string): string[] => splitAt(text, SENTENCE_END);

/** "1) a 2) b" as its parts. Other text is one part. */
export const numberedParts = (text: string): string[] =>
  /^(?:1[.)](?!\d)|①)/.test(text)
    ? splitAt(text, INLINE_NUMBER).map((part) => part.replace(/[,;]$/, ''))
    : [text];

export const wordCount = (text: string): number => text.split(' ').length;

export const withoutFullStop = (text: string): string => text.replace(/(?<!\.)[.。]$/, '');

/** "a, b and c" as three things. Semicolons, where there are any, outrank commas. */
export function listedThings(text: string): string[] {
  const bySemicolon = splitAt(text, /[;；]/g);
  const parts = bySemicolon.length > 1 ? bySemicolon : splitAt(text, SEPARATOR);
  const last = parts.pop() ?? '';
  const closesList = parts.length > 0 && bySemicolon.length === 1 && !LEADING_AND.test(last);
  const things = [...parts, ...splitAt(last, closesList ? ANY_AND : LISTING_AND)];
  return joinQualifiers(things.map((thing) => withoutFullStop(thing.replace(LEADING_AND, ''))));
}

/** "a date, such as today" is one thing. */
export function joinQualifiers(parts: string[]): string[] {
  const things: string[] = [];
  for (const part of parts) {
    things.push(things.length > 0 && isQualifier(part) ? `${things.pop()}, ${part}` : part);
  }
  return things;
}
