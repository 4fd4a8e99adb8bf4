import { wordCount } from '../prose/split.ts';
import { exampleSide } from './example-side.ts';
import { tabulatesCalls, unfoldLabelTable } from './label-tables.ts';
import { type Labelled, readLabelled, splitBeforeLabels } from './labelled.ts';
import type { LabelReader } from './labels.ts';
import {
  type HeadingLine,
  isListItem,
  type Line,
  MINOR_HEADING,
  type QuoteLine,
  type TableLine,
  type TextLine,
} from './line.ts';
import {
  isExample,
  isStepList,
  type OpenSection,
  type Outline,
  openField,
  type Section,
  sectionMeaning,
} from './section.ts';
import { endsLabelledLines, endsListedSection } from './section-end.ts';
import { interrupts, startsSection } from './section-start.ts';

const LABEL_LEVEL = MINOR_HEADING + 1;
const MAX_UNKNOWN_LABEL_WORDS = 4;
const INTERVIEW_QUESTIONS = 3;

function closeWhile({ open }: Outline, ends: (section: OpenSection) => boolean): void {
  for (let top = open.at(-1); top && ends(top); top = open.at(-1)) open.pop();
}

const closeLabels = (outline: Outline, fromDepth = 0): void =>
  closeWhile(outline, ({ opener }) => opener !== null && opener.depth >= fromDepth);

function start(outline: Outline, found: Labelled, level: number, opener: TextLine | null): void {
  const { label, name, value } = found;
  const side = exampleSide(found, opener, outline);
  if (side) closeWhile(outline, (open) => isExample(open.meaning) && open.meaning !== 'examples');
  const meaning = side ?? sectionMeaning(label);
  const section: OpenSection = { meaning, label, name, lines: [], level, opener, valued: value !== '' };
  const outer = outline.open.at(-1);
  if (outer && !outer.label) section.within = outer.name;
  if (value)
    section.lines.push({
      kind: 'text',
      text: value,
      depth: opener?.depth ?? 0,
      marker: '',
      opens: true,
      inline: true,
    });
  outline.sections.push(section);
  outline.open.push(section);
  outline.seen.add(meaning);
  outline.labelMarker = opener?.marker ?? '';
}

function add({ sections, open }: Outline, line: Line): void {
  const last = sections.at(-1);
  const top = open.at(-1);
  // Lines that return to an outer example come after its inner ones.
  if (top?.meaning === 'examples' && top !== last) {
    const resumed = { ...top, lines: [line], quotes: undefined };
    open.splice(-1, 1, resumed);
    sections.push(resumed);
  } else if (top) top.lines.push(line);
  else if (last?.meaning === 'unlabelled') last.lines.push(line);
  else sections.push({ meaning: 'unlabelled', label: null, name: '', lines: [line] });
}

/** Like any new paragraph, a quotation is no longer under a label that has its answer, unless that is a heading. */
function noteQuote(outline: Outline, { text }: QuoteLine): void {
  const field = openField(outline);
  if (!field || (field.opener && field.lines.length > 0)) return;
  field.quotes ??= [];
  field.quotes.push(text);
}

function readText(outline: Outline, line: TextLine, next: Line | undefined, labelOf: LabelReader): void {
  const found = readLabelled(line.text, line.bold, labelOf);
  closeWhile(outline, (open) => endsListedSection(open, line, found));
  const top = outline.open.at(-1);
  if ((found.marked || line.depth === 0) && exampleSide(found, line, outline)) {
    start(outline, found, LABEL_LEVEL, line);
  } else if (startsSection(found, line, next, outline)) {
    closeLabels(outline, line.depth);
    start(outline, found, LABEL_LEVEL, line);
  } else if (top && endsLabelledLines(top, line, found)) {
    closeLabels(outline);
    const unknownLabel =
      found.marked && (found.value === '' || wordCount(found.name) <= MAX_UNKNOWN_LABEL_WORDS);
    if (unknownLabel) start(outline, { ...found, label: null }, LABEL_LEVEL, line);
    else add(outline, line);
  } else add(outline, line);
}

function readHeading(outline: Outline, line: HeadingLine, isTitle: boolean, labelOf: LabelReader): void {
  closeWhile(outline, ({ level }) => level >= line.level);
  const split = readLabelled(line.text, undefined, labelOf);
  const found =
    split.label?.fit === 'exact'
      ? split
      : { ...split, name: line.text, label: labelOf(line.text), value: '' };
  const exact = found.label?.fit === 'exact';
  const open = openField(outline);
  // A folded part with a name of its own stays in the field that holds it.
  const field = line.level < MINOR_HEADING || !found.label ? open : undefined;
  if (field && !(exact && interrupts(field, found, 0))) add(outline, line);
  else start(outline, isTitle && !exact ? { ...found, label: null } : found, line.level, null);
}

function readTable(outline: Outline, table: TableLine, labelOf: LabelReader): void {
  const field = openField(outline);
  const holdsTheItems = field && !field.valued && !field.lines.some(isListItem);
  const unfolded = holdsTheItems ? null : unfoldLabelTable(table.rows, labelOf);
  if (field?.valued && !isStepList(field.meaning) && tabulatesCalls(table)) closeLabels(outline);
  for (const line of unfolded ?? [table]) {
    if (line.kind === 'text') readText(outline, line, undefined, labelOf);
    else add(outline, line);
  }
  if (unfolded) closeLabels(outline);
}

/** A line cut where several labels share it. Among a field's items, "a: b, c: d" is one item. */
function piecesOf(outline: Outline, line: TextLine, labelOf: LabelReader): TextLine[] {
  const field = openField(outline);
  const amongItems = field && !field.valued && !isExample(field.meaning);
  if (amongItems && line.depth > 0) return [line];
  const [first = '', ...others] = splitBeforeLabels(line.text, labelOf);
  if (others.length === 0) return [line];
  const startsLabelled = readLabelled(first, line.bold, labelOf).label?.fit === 'exact';
  if (!startsLabelled && (amongItems || !/[.!?]$/.test(first))) return [line];
  return [
    { ...line, text: first },
    ...others.map((text) => ({ ...line, text, opens: false, bold: undefined })),
  ];
}

/** The first heading names the skill if it is top-level, or stands above all the others. */
function titleOf(lines: Line[]): HeadingLine | undefined {
  const [first, ...others] = lines.filter((line) => line.kind === 'heading');
  if (!first) return undefined;
  return first.level === 1 || (others.length > 1 && others.every(({ level }) => level > first.level))
    ? first
    : undefined;
}

function isInterview(lines: Line[], labelOf: LabelReader): boolean {
  const questions = lines.flatMap((line) =>
    line.kind === 'text' ? (/^[^?]+\?(?= |$)/.exec(line.text) ?? []) : [],
  );
  return (
    questions.length >= INTERVIEW_QUESTIONS &&
    questions.filter((question) => labelOf(question)).length >= INTERVIEW_QUESTIONS
  );
}

/** Gives each line to the label that it stands under. */
export function readSections(shown: (Line | QuoteLine)[], labelOf: LabelReader): Section[] {
  const lines = shown.filter((line) => line.kind !== 'quote');
  const outline: Outline = {
    sections: [],
    open: [],
    seen: new Set(),
    labelMarker: '',
    interview: isInterview(lines, labelOf),
  };
  const title = titleOf(lines);
  let next = 0;
  for (const line of shown) {
    if (line.kind !== 'quote') next++;
    if (line.kind === 'quote') noteQuote(outline, line);
    else if (line.kind === 'heading') readHeading(outline, line, line === title, labelOf);
    else if (line.kind === 'table') readTable(outline, line, labelOf);
    else if (line.kind === 'break') closeWhile(outline, ({ level }) => level >= MINOR_HEADING);
    else if (line.kind === 'code') add(outline, line);
    else for (const piece of piecesOf(outline, line, labelOf)) readText(outline, piece, lines[next], labelOf);
  }
  return outline.sections;
}
