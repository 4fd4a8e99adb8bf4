import { withoutPlaceholders } from '../placeholders.ts';

/** A post is read as a flat list of lines, whether it was Markdown, HTML or YAML. */
export type Line = TextLine | HeadingLine | CodeLine | TableLine | { kind: 'break' };

export interface TextLine {
  kind: 'text';
  text: string;
  /** How many lists it is inside. */
  depth: number;
  /** The style of its bullet or number, or empty when it starts no list item. */
  marker: string;
  /** Its number in a list, as it was typed. */
  number?: number;
  /** It starts a paragraph. */
  opens: boolean;
  /** The bold text that it starts with. */
  bold?: string;
  /** Whether its box is ticked, if it has one. */
  checked?: boolean;
  /** It stands in one of GitHub's alerts. */
  alert?: boolean;
  /** It is the value written on a label's own line. */
  inline?: boolean;
}

export interface HeadingLine {
  kind: 'heading';
  text: string;
  level: number;
}

export interface CodeLine {
  kind: 'code';
  text: string;
  lang: string;
  /** How many lists it is inside. */
  depth?: number;
}

/** What is shown but is not the writer's own statement: a quotation, or a picture by itself. */
export interface QuoteLine {
  kind: 'quote';
  text: string;
}

export interface TableLine {
  kind: 'table';
  rows: string[][];
}

/** The level of a heading that has none of its own, such as a `<summary>`. */
export const MINOR_HEADING = 7;
export const STEP_MARKER = 'step';

export const STEP_NUMBER = /^(?:step ?\d{1,2}|\d{1,2} ?단계)(?: ?[:：.)–—-] ?| )/i;

/** Bullets and numbers that people type and Markdown does not know. */
const TYPED_MARKERS: [marker: string, pattern: RegExp][] = [
  [STEP_MARKER, STEP_NUMBER],
  ['①', /^(?:[①-⑳]|\d\uFE0F?\u20E3|\(\d{1,2}\)) ?/],
  ['1.', /^\d{1,2}\.(?: |(?=[가-힣]|[A-Za-z]{2}))/],
  ['1a', /^(?:[가나다라마바사아]|[a-h])[.)] /],
  ['1)', /^\d{1,2}\) ?/],
  ['•', /^(?:[•·∙◦▪‣ㆍ・○●☐☑✓✔] ?|[-*+–ㄴㅇo] |-(?=\p{L}{2}))/u],
];
const CODE_OR_MARKUP = /`[^`]*`|\*\*([^*]+)\*\*|~~[^~]+~~/g;
const LEADING_BOLD = /^[^\p{L}*]{0,8}\*\*([^*]+)\*\*/u;
const INVISIBLE = /[\u200B\u2060\uFEFF]/g;

export const isListItem = (line: Line): line is TextLine => line.kind === 'text' && line.marker !== '';

/** It ends in a colon or is all bold, and so announces the lines below it. */
export const isLeadIn = ({ text, marker, bold }: TextLine): boolean =>
  !marker && (/[:：]$/.test(text) || (bold === text && !/[.!]$/.test(text)));

export const isNumbered = (line: TextLine): boolean => /^(?:1|①|step)/.test(line.marker);

/** One line of text, without bold marks, struck-out words or the template's placeholders. */
export function tidy(text: string): string {
  const plain = text.replace(CODE_OR_MARKUP, (all, bold) => (all.startsWith('`') ? all : (bold ?? '')));
  return withoutPlaceholders(plain.replace(INVISIBLE, '').replace(/\s+/g, ' ')).trim();
}

export function textLine(raw: string, place: Pick<TextLine, 'depth' | 'marker' | 'opens'>): TextLine {
  const trimmed = raw.trim();
  const bold = LEADING_BOLD.exec(trimmed)?.[1]?.trim();
  const line: TextLine = { kind: 'text', text: tidy(trimmed), ...place, bold };
  const typed = place.marker ? undefined : TYPED_MARKERS.find(([, pattern]) => pattern.test(line.text));
  if (!typed) return line;
  const [marker, pattern] = typed;
  const text = line.text.replace(pattern, '').replace(/^\[[ xX]?\] /, '');
  const number = Number(/\d+/.exec(pattern.exec(line.text)?.[0].normalize('NFKC') ?? '')?.[0]) || undefined;
  const box = /^(?:\S{1,3} )?\[([ xX]?)\] |^([☐☑])/.exec(line.text);
  const checked = box ? /[xX☑]/.test(box[1] ?? box[2] ?? '') : undefined;
  return { ...line, text, marker, number, checked, depth: place.depth + 1, bold: bold?.replace(pattern, '') };
}
