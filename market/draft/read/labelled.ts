import { masked, matchesOf } from '../prose/split.ts';
import type { Label, LabelReader } from './labels.ts';

/** A label and what follows it on the same line. */
export interface Labelled {
  label: Label | null;
  name: string;
  value: string;
  /** Set off as a label by a colon, brackets, bold type or a leading symbol. */
  marked: boolean;
}

const BRACKETED = /^[[【<〈《]([^\]】>〉》]{1,40})[\]】>〉》] ?[:：]? ?(.*)$/;
const BRACKETED_NAME = /[[【〈《]([^[\]【】〈〉《》]{1,40})[\]】〉》]/g;
/** Each looks behind only once its mark is found, which is many times quicker than at every letter. */
const SEPARATOR =
  /[:：](?!\/\/)| (?<=\? )| (?:[-–—=|]|--|->|=>|→) |[—–]|\)(?<=^(?:[가-힣]{2,6}|예|[Ee]x)\))|(?:\.{3}|…) (?<=^\p{L}{2,12}(?:\.{3}|…) )/u;
const LEADING_SYMBOL = /^[\p{So}\p{Sm}※#]/u;
const LEADING_SHORTCODE = /^:[a-z_]+: ?/;
const LEADING_PUNCTUATION = /^(?:[:：]|[-–—=|→] |[-=]> )\s?/;
const CAPITALS = /^[^\p{L}]*[A-Z]{3}[^\p{Ll}\p{Lo}]*$/u;
const MAX_BARE_LABEL = 50;
const MAX_INNER_LABEL_WORDS = 3;

/** Reads the start of a line as a label. A line with no separator is all name. */
export function readLabelled(line: string, bold: string | undefined, labelOf: LabelReader): Labelled {
  const text = line.replace(LEADING_SHORTCODE, '').replace(/^\| | \|$/g, '');
  const parts = (name: string, value: string, marked: boolean): Labelled => ({
    label: labelOf(name),
    name,
    value: value.trim().replace(LEADING_PUNCTUATION, ''),
    marked,
  });
  const match = SEPARATOR.exec(masked(text));
  // A label that is matched as literal text may hold a separator itself.
  if (match && labelOf(text, 'literal')) return parts(text, '', true);

  const boldAt = bold ? text.indexOf(bold) : -1;
  if (bold && boldAt >= 0 && !/[:：]./.test(bold)) {
    const rest = text.slice(boldAt + bold.length).replace(/^ ?\([^()]*\)(?=[:：]|$)/, '');
    // "**Never** delete rows" is a sentence with a stressed word.
    const stressed = /^ ?[a-z]|^[가-힣]/.test(rest) && !/[:：?]$/.test(bold);
    const found = parts(bold, rest, true);
    if (!stressed || (rest.startsWith(' ') && found.label?.meaning !== 'forbidden')) return found;
  }
  const [, name, value] = BRACKETED.exec(text) ?? [];
  if (name) return parts(name, value ?? '', true);
  if (!match) {
    const marked = LEADING_SYMBOL.test(text) || CAPITALS.test(text);
    const label = marked || text.length <= MAX_BARE_LABEL || text.endsWith('?') ? labelOf(text) : null;
    return {
      label,
      name: text,
      value: '',
      marked: marked || (label?.literal !== undefined && text.endsWith('?')),
    };
  }
  const end = match.index + match[0].length;
  return parts(text.slice(0, match.index || end), text.slice(end), true);
}

/** Where the label that ends at `colon` starts, or -1. */
function innerLabelStart(text: string, from: number, colon: number, labelOf: LabelReader): number {
  const window = text.slice(Math.max(from, colon - 40), colon);
  // The end of an id, as in `engines.rules:`, is no label.
  if (/\w[./-][a-z]\w*$/.test(window)) return -1;
  const phrase = /[\p{L}_ ]*$/u.exec(window)?.[0] ?? '';
  const words = phrase.trim().split(' ');
  const setOff = phrase.length < window.length || window.length === colon - from;
  for (let count = Math.min(words.length, MAX_INNER_LABEL_WORDS); count > 0; count--) {
    const name = words.slice(-count).join(' ');
    const whole = setOff && count === words.length;
    const label = whole || /^[A-Z가-힣]/.test(name) ? labelOf(name) : null;
    if (label?.fit !== 'exact' || label.meaning === 'other' || label.meaning === 'intent') continue;
    // Without punctuation before it, a label's first word could as well end the value before.
    if (whole || count === 1 || /^[A-Z]/.test(name) || labelOf(words.at(-count) ?? '')) {
      return text.lastIndexOf(name, colon);
    }
  }
  return -1;
}

/** Cuts "[Inputs] a [Outputs] b" before each label but the first. */
function splitBeforeBrackets(text: string, labelOf: LabelReader): string[] {
  const starts = matchesOf(BRACKETED_NAME, text)
    .filter(([, name = '']) => labelOf(name)?.fit === 'exact')
    .map(({ index }) => index);
  if (starts[0] !== 0) return [text];
  return starts.map((start, at) => text.slice(start, starts[at + 1]).replace(/ ?[/|,;]? ?$/, ''));
}

/** Cuts "Inputs: a / Outputs: b" before each label but the first. */
export function splitBeforeLabels(text: string, labelOf: LabelReader): string[] {
  const bracketed = BRACKETED.test(text) ? splitBeforeBrackets(text, labelOf) : [text];
  if (bracketed.length > 1 || !/[:：]/.test(text)) return bracketed;
  const pieces: string[] = [];
  const visible = masked(text);
  let start = 0;
  let afterColon = 0;
  for (const { index } of visible.matchAll(/[:：]/g)) {
    const at = innerLabelStart(visible, afterColon, index, labelOf);
    afterColon = index + 1;
    if (at <= start || !/[\p{L}\0]/u.test(visible.slice(start, at))) continue;
    pieces.push(text.slice(start, at).replace(/ ?(?:[/|,;·—–→-]|[-=]>)? ?$/, ''));
    start = at;
  }
  return [...pieces, text.slice(start)];
}
