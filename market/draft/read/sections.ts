import { isCourtesy, isGroupName } from '../vocabulary/index.ts';
import { unfoldLabelTable } from './label-tables.ts';
import { type Labelled, readLabelled, splitBeforeLabels } from './labelled.ts';
import type { Label, LabelReader } from './labels.ts';
import { type HeadingLine, isNumbered, type Line, MINOR_HEADING, type TextLine } from './line.ts';
import {
  exampleSide,
  holdsItems,
  isStepList,
  type OpenSection,
  type Section,
  takesAsLabel,
} from './section.ts';
import { wordCount } from './split.ts';

const MAX_UNKNOWN_LABEL_WORDS = 4;

/** Gives each line to the label it stands under. */
class SectionReader {
  readonly sections: Section[] = [];
  readonly #labelOf: LabelReader;
  /** The post is a run of questions and answers. */
  readonly #interview: boolean;
  #open: OpenSection[] = [];
  /** How the last label was bulleted or numbered. */
  #labelMarker = '';

  constructor(labelOf: LabelReader, interview: boolean) {
    this.#labelOf = labelOf;
    this.#interview = interview;
  }

  read(lines: Line[]): void {
    for (const [at, line] of lines.entries()) {
      if (line.kind === 'heading') this.#heading(line);
      else if (line.kind === 'text') for (const piece of this.#pieces(line)) this.#text(piece, lines[at + 1]);
      else if (line.kind === 'break') this.#closeWhile((open) => open.level >= MINOR_HEADING);
      else if (line.kind === 'code') this.#add(line);
      else this.#table(line.rows);
    }
  }

  #table(rows: string[][]): void {
    const top = this.#open.at(-1);
    const claimed =
      top &&
      holdsItems(top.meaning) &&
      !top.valued &&
      !top.lines.some((line) => line.kind === 'text' && line.marker);
    const unfolded = claimed ? null : unfoldLabelTable(rows, this.#labelOf);
    if (!unfolded) return void this.#add({ kind: 'table', rows });
    for (const line of unfolded) {
      if (line.kind === 'text') this.#text(line, undefined);
      else this.#add(line);
    }
    this.#closeWhile((open) => open.opener !== null);
  }

  #heading(line: HeadingLine): void {
    this.#closeWhile((open) => open.level >= line.level);
    const parent = this.#open.at(-1);
    const split = readLabelled(line.text, undefined, this.#labelOf);
    const found =
      split.label?.fit === 'exact' ? split : { ...split, label: this.#labelOf(line.text), value: '' };
    const exact = found.label?.fit === 'exact';
    if (parent && holdsItems(parent.meaning) && line.level < MINOR_HEADING) {
      const subheading = !exact || isGroupName(line.text) || !takesAsLabel(parent, found, 0);
      if (subheading) return void this.#add(line);
    }
    const isTitle = line.level === 1 && !exact && this.sections.every(({ level }) => level === undefined);
    this.#start(isTitle ? { ...found, label: null } : found, line.level, null);
  }

  /** Several labels may share a line. */
  #pieces(line: TextLine): TextLine[] {
    const top = this.#open.at(-1);
    const [first = '', ...others] = splitBeforeLabels(line.text, this.#labelOf);
    if (others.length === 0) return [line];
    const startsLabelled = readLabelled(first, line.bold, this.#labelOf).label?.fit === 'exact';
    const inItems = top && holdsItems(top.meaning) && !top.valued && !top.meaning.startsWith('example');
    if (inItems ? line.depth > 0 || !startsLabelled : !startsLabelled && !/[.!?]$/.test(first)) return [line];
    return [
      { ...line, text: first },
      ...others.map((text) => ({ ...line, text, opens: false, bold: undefined })),
    ];
  }

  #text(line: TextLine, next: Line | undefined): void {
    const found = readLabelled(line.text, line.bold, this.#labelOf);
    const alone = found.value === '';
    this.#closeWhile((open) => endsBefore(open, line, found));
    const top = this.#open.at(-1);
    if (this.#isLabel(found, line, next)) {
      if (!exampleSide(found, this.#open, this.sections, line)) {
        this.#closeWhile((open) => open.opener !== null && open.opener.depth >= line.depth);
      }
      this.#start(found, MINOR_HEADING + 1, line);
    } else if (top?.opener && line.depth === 0 && endsLabelledLines(top, line, found)) {
      this.#closeWhile((open) => open.opener !== null);
      if (found.marked && (alone || wordCount(found.name) <= MAX_UNKNOWN_LABEL_WORDS))
        this.#start({ ...found, label: null }, MINOR_HEADING + 1, line);
      else this.#add(line);
    } else this.#add(line);
  }

  #isLabel(found: Labelled, line: TextLine, next: Line | undefined): boolean {
    const { label, marked, value, name } = found;
    if (!label) return false;
    if (exampleSide(found, this.#open, this.sections, line)) return marked || line.depth === 0;
    if (label.meaning === 'asker' || label.meaning === 'answerer') return false;
    const top = this.#open.at(-1);
    const within = top && holdsItems(top.meaning) ? top : undefined;
    if (within && (isGroupName(name) || !takesAsLabel(within, found, line.depth))) return false;

    const leadsList = opensBlock(line, next);
    const asks = this.#interview && name.endsWith('?') && !within?.meaning.startsWith('example');
    const awaited = within !== undefined && within.lines.length === 0;
    if (label.fit === 'exact') {
      if (marked || leadsList) return true;
      if (line.marker && this.#labelMarker === line.marker && isNumbered(line)) return true;
      return line.marker
        ? next?.kind === 'text' && !next.marker
        : !awaited && (line.opens || !within) && next !== undefined;
    }
    if (asks) return true;
    if (awaited || (within && within.opener === null && !line.bold)) return false;
    if (value !== '') return label.fit === 'close' || line.bold !== undefined || this.#continuesRun(line);
    return marked || (leadsList && line.opens && !/[.!]$/.test(name));
  }

  /** In a run of "Label: value" lines, the next such line is a label too. */
  #continuesRun({ marker }: TextLine): boolean {
    if (marker !== this.#labelMarker) return false;
    const [first, second] = this.sections.at(-1)?.lines ?? [];
    return marker !== '' || (first?.kind === 'text' && first.inline === true && !second);
  }

  #start(found: Labelled, level: number, opener: TextLine | null): void {
    const side = exampleSide(found, this.#open, this.sections, opener);
    if (side) this.#closeWhile((open) => open.meaning === 'exampleInput' || open.meaning === 'exampleOutput');
    const meaning = side ?? fieldOf(found.label);
    const valued = found.value !== '';
    const section: OpenSection = {
      meaning,
      label: found.label,
      name: found.name,
      lines: [],
      level,
      opener,
      valued,
    };
    this.sections.push(section);
    this.#open.push(section);
    this.#labelMarker = opener?.marker ?? '';
    if (valued) {
      const depth = opener?.depth ?? 0;
      section.lines.push({ kind: 'text', text: found.value, depth, marker: '', opens: true, inline: true });
    }
  }

  #add(line: Line): void {
    const last = this.sections.at(-1);
    const top = this.#open.at(-1);
    // Lines that return to an outer example come after its inner ones.
    if (top?.meaning === 'examples' && top !== last) {
      const resumed = { ...top, lines: [line] };
      this.#open.splice(-1, 1, resumed);
      this.sections.push(resumed);
    } else if (top) top.lines.push(line);
    else if (last?.meaning === 'unlabelled') last.lines.push(line);
    else this.sections.push({ meaning: 'unlabelled', label: null, name: '', lines: [line] });
  }

  #closeWhile(ends: (open: OpenSection) => boolean): void {
    for (let top = this.#open.at(-1); top && ends(top); top = this.#open.at(-1)) this.#open.pop();
  }
}

const fieldOf = (label: Label | null): Section['meaning'] =>
  !label || label.meaning === 'asker' || label.meaning === 'answerer' ? 'other' : label.meaning;

/** A list, table or code block of its own starts right after the line. */
function opensBlock(line: TextLine, next: Line | undefined): boolean {
  if (next?.kind !== 'text') return next?.kind === 'table' || next?.kind === 'code';
  return next.depth > line.depth || (isNumbered(line) && next.marker !== '' && next.marker !== line.marker);
}

/** A label that is a list item covers what is nested under it, or the siblings after it when nothing is. */
function endsBefore({ opener, lines, valued }: OpenSection, line: TextLine, found: Labelled): boolean {
  if (!opener || opener.depth === 0 || line.depth > opener.depth) return false;
  const [first] = lines;
  if (!line.marker) return line.depth < opener.depth && line.opens && first !== undefined;
  if (line.depth < opener.depth) return true;
  const labelled = found.label?.fit === 'exact' && (found.marked || line.marker === opener.marker);
  if (line.marker !== opener.marker) return false;
  const flat =
    !valued &&
    (!first || (first.kind === 'text' && first.marker === opener.marker && first.depth === opener.depth));
  return labelled || !flat;
}

/** Under a label that is no heading, the items end where something else plainly starts. */
function endsLabelledLines(open: OpenSection, line: TextLine, found: Labelled): boolean {
  if (isCourtesy(line.text)) return true;
  if (open.lines.length === 0 || isGroupName(found.name)) return false;
  if (line.opens) return true;
  if (open.meaning.startsWith('example') || isStepList(open.meaning))
    return open.valued && found.marked && !found.label && found.value === '';
  return found.marked && (open.valued || found.value === '');
}

export function readSections(lines: Line[], labelOf: LabelReader): Section[] {
  const questions = lines.filter(
    (line) =>
      line.kind === 'text' &&
      line.depth <= 1 &&
      /^[^.]*\?(?: |$)/.test(line.text) &&
      labelOf(line.text.slice(0, line.text.indexOf('?') + 1)),
  );
  const reader = new SectionReader(labelOf, questions.length >= 3);
  reader.read(lines);
  return reader.sections;
}
