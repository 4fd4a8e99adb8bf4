import { cleanText } from '../../../contract/text.ts';
import { reveal } from './reveal.ts';

export interface Line {
  number: number;
  /** Where it starts in the passage's `text`. */
  start: number;
  text: string;
  inFence: boolean;
  inQuote: boolean;
  /** It begins with a capital, so what the line before it says may not reach it. */
  opensSentence: boolean;
  /** The heading or label above the list, quote or code that the line is part of. */
  leadIn: string;
}

/** A post, prepared once for every rule. */
export interface Passage {
  /** As written, invisible characters included. */
  source: string;
  /** Revealed, in lower case, without emphasis, singly spaced, and with wrapped lines joined. */
  text: string;
  lines: Line[];
  lineAt: (offset: number) => Line;
}

const MAX_LEAD_IN = 200;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const LIST_ITEM = /^(?:[-+•|]|\d{1,3}[.)] )/;
const STARTS_BLOCK = /^(?:$|[-+•#] |##|\d{1,3}[.)] |```|~~~|\|.*\|$|[\w가-힣][\w가-힣 ]{0,24}:(?: |$))/;
const ENDS_BLOCK = /^(?:$|#|```|~~~)/;
const DECORATION =
  /\*|~~|(?<![a-z\d])_{1,3}(?=[a-z가-힣])|(?<=[a-z가-힣])_{1,3}(?![a-z\d_])|<\/?(?:b|i|u|em|strong|span)>|<!-- ?-->/g;
const SPACED_OUT = /\b(?:[a-z][ .-]){3,}[a-z]\b/g;

const plain = (line: string): string =>
  line
    .replace(/^\s*\* /, '- ')
    .replace(SPACED_OUT, (letters) => letters.replace(/[ .-]/g, ''))
    .replace(DECORATION, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/ ?\\$/, '')
    .trim();

const isProse = ({ text, inFence, inQuote }: Line): boolean =>
  text !== '' && !inFence && !inQuote && !LIST_ITEM.test(text);

function readLines(text: string): Line[] {
  let start = 0;
  let fence = '';
  return text.split('\n').map((written, index) => {
    const quoteMarks = /^[ >]*>/.exec(written)?.[0] ?? '';
    const rest = written.slice(quoteMarks.length);
    const text = plain(rest.toLowerCase());
    const mark = FENCE.exec(text)?.[0];
    const place = { inFence: Boolean(fence || mark), inQuote: quoteMarks !== '' };
    const line = {
      number: index + 1,
      start,
      text,
      ...place,
      opensSentence: /^\s*[A-Z]/.test(rest),
      leadIn: '',
    };
    if (mark && (!fence || mark.startsWith(fence))) fence = fence ? '' : mark;
    start += text.length + 1;
    return line;
  });
}

function noteLeadIns(lines: Line[]): void {
  let lead: Line | undefined;
  let previous: Line | undefined;
  for (const line of lines.filter(({ text }) => text !== '')) {
    // Prose stands under a heading or a colon only when it comes straight after it.
    const isLed = !isProse(line) || (lead === previous && /^#|:$/.test(lead?.text ?? ''));
    if (lead && isLed) line.leadIn = lead.text.slice(-MAX_LEAD_IN);
    if (isProse(line) || (line.text.endsWith(':') && !line.inFence && !line.inQuote)) lead = line;
    previous = line;
  }
}

function lineAt(lines: Line[], offset: number): Line {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lines[middle] as Line).start <= offset) low = middle;
    else high = middle - 1;
  }
  return lines[low] as Line;
}

export function readPassage(written: string): Passage {
  const source = cleanText(written);
  const lines = readLines(reveal(source).text);
  noteLeadIns(lines);
  const text = lines
    .map(
      ({ text }, index) =>
        text + (ENDS_BLOCK.test(text) || STARTS_BLOCK.test(lines[index + 1]?.text ?? '') ? '\n' : ' '),
    )
    .join('');
  return { source, text, lines, lineAt: (offset) => lineAt(lines, offset) };
}

export const linesWhere = (text: string, holds: (line: string) => boolean): number[] =>
  text.split('\n').flatMap((line, index) => (holds(line) ? [index + 1] : []));
