// Whether a line that reads like a label is one. `source: string` in a schema is not; "Sources:" above a list is.
import { isNarration } from '../prose/language.ts';
import { isGroupName, pointsAhead, startsProhibition } from '../vocabulary.ts';
import type { Labelled } from './labelled.ts';
import type { Label } from './labels.ts';
import { isListItem, isNumbered, type Line, STEP_NUMBER, type TextLine } from './line.ts';
import {
  holdsItems,
  isExample,
  isRuleList,
  isStepList,
  type OpenSection,
  type Outline,
  openField,
} from './section.ts';

const IDENTIFIER = /^`?[a-z]\w*`?$/;

function bulletInterrupts(field: OpenSection, label: Label, name: string, depth: number): boolean {
  if (field.opener && field.opener.depth >= depth) return true;
  if (label.fit !== 'exact') return false;
  if (field.valued && field.opener?.depth === 0) return holdsItems(label.meaning);
  // Under "Rules", a bullet may say which kind of rule it is.
  const otherRule = isRuleList(field.meaning) && isRuleList(label.meaning) && label.meaning !== field.meaning;
  return otherRule && field.opener === null && !startsProhibition(name);
}

/** Whether a label met among a field's lines starts another field, or is part of an item. */
export function interrupts(field: OpenSection, { label, name, value }: Labelled, depth: number): boolean {
  if (!label || isGroupName(name)) return false;
  if (depth > 0) return bulletInterrupts(field, label, name, depth);
  if (label.literal === 'repository') return true;
  if (field.meaning === 'outputSchema' && !field.valued && value !== '' && IDENTIFIER.test(name)) {
    return /^[a-z]/.test(field.name);
  }
  if (field.opener) return true;
  if (isStepList(field.meaning)) {
    if (STEP_NUMBER.test(`${name} `)) return false;
    if (field.lines.some(({ kind }) => kind === 'heading')) return value === '' && !isStepList(label.meaning);
  }
  if (value === '' || label.concepts.has('offTopic')) return true;
  // The first line under a heading is its answer, even in the form "Name: text".
  return holdsItems(label.meaning) && label.meaning !== field.meaning && field.lines.length > 0;
}

/** A list, table or code block of its own starts right after the line. */
function opensBlock(line: TextLine, next: Line | undefined): boolean {
  if (next?.kind !== 'text') return next?.kind === 'table' || next?.kind === 'code';
  return next.depth > line.depth || (isNumbered(line) && next.marker !== '' && next.marker !== line.marker);
}

/** In a run of "Label: value" lines, the next such line is a label too. */
function continuesRun({ marker }: TextLine, { labelMarker, sections }: Outline): boolean {
  if (marker !== labelMarker) return false;
  const [first, second] = sections.at(-1)?.lines ?? [];
  return marker !== '' || (first?.kind === 'text' && first.inline === true && !second);
}

/** Label words with nothing to set them off: a label only if something follows that it could head. */
function standsAlone(line: TextLine, next: Line | undefined, outline: Outline): boolean {
  if (isNumbered(line) && outline.labelMarker === line.marker) return true;
  if (line.marker) return next?.kind === 'text' && !next.marker;
  const field = openField(outline);
  return next !== undefined && (!field || (line.opens && field.lines.length > 0));
}

/** Under a heading, "JSON" may be the whole answer, and a schema's lines may all be "Name: text". */
function isBareAnswer({ lines, meaning }: OpenSection, { value }: Labelled, line: TextLine): boolean {
  if (lines.length === 0) return value === '' && !line.bold && !/[:：]$/.test(line.text);
  return meaning === 'outputSchema' && value !== '' && !line.opens && !line.bold && !lines.some(isListItem);
}

/** The fewer of its words are label words, the more plainly a label must be set off. */
export function startsSection(
  found: Labelled,
  line: TextLine,
  next: Line | undefined,
  outline: Outline,
): boolean {
  const { label, marked, name, value } = found;
  if (!label || label.meaning === 'asker' || label.meaning === 'answerer') return false;
  const field = openField(outline);
  if (field && !interrupts(field, found, line.depth)) return false;
  if (field?.opener === null && isBareAnswer(field, found, line)) return false;
  if (label.fit === 'exact') return marked || opensBlock(line, next) || standsAlone(line, next, outline);

  if (isNarration(name)) return false;
  if (outline.interview && name.endsWith('?') && !(field && isExample(field.meaning))) return true;
  if (field && (field.lines.length === 0 || (field.opener === null && !line.bold))) return false;
  if (value !== '') return label.fit === 'close' || line.bold !== undefined || continuesRun(line, outline);
  return marked || (opensBlock(line, next) && line.opens && (!/[.!]$/.test(name) || pointsAhead(name)));
}
