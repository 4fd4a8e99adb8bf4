import { orderedClauses } from '../prose/steps.ts';
import type { WrittenStep } from '../types.ts';
import { codeLines } from './code.ts';
import { type Branch, branchesOf, branchText, isFraming, saysSomething } from './items.ts';
import { readLabelled, splitBeforeLabels } from './labelled.ts';
import type { LabelReader, Meaning } from './labels.ts';
import { isNumbered, type Line, type TextLine, textLine } from './line.ts';
import { ARROW, listedThings, sentencesOf, splitAt } from './split.ts';

type Detail = 'inputs' | 'outputs' | 'failureMode';

const DETAILS: Partial<Record<Meaning, Detail>> = {
  inputs: 'inputs',
  outputs: 'outputs',
  forbidden: 'failureMode',
};
const CHAIN = new RegExp(`${ARROW.source}| >{1,2} `, 'g');
const INLINE_NUMBER = /(?:^| )(?:\d{1,2}[.)]|[①-⑳]) ?(?=[^\d ])/g;
const UNFILLED = /^`?[\w./:@-]+`?:$/;

function addDetail(step: WrittenStep, detail: Detail, value: string): void {
  if (!saysSomething(value)) return;
  if (detail === 'failureMode') step.failureMode = [step.failureMode, value].filter(Boolean).join('; ');
  else step[detail] = [...(step[detail] ?? []), ...listedThings(value)];
}

/** A step from its line and the notes on it, some of which give its inputs, outputs or failure mode. */
function stepOf(notes: string[], labelOf: LabelReader): WrittenStep {
  const step: WrittenStep = { text: '' };
  const texts: string[] = [];
  const opened = notes.flatMap(
    (note) =>
      /^(.*\S) ?\(([^():：]{1,20}[:：][^()]*)\)\.?$/
        .exec(note.length < 400 ? note : '')
        ?.slice(1)
        .filter((part, at) => at === 0 || part) ?? [note],
  );
  for (const piece of opened.flatMap((note) => splitBeforeLabels(note, labelOf))) {
    const { label, value } = /[:：]/.test(piece)
      ? readLabelled(piece, undefined, labelOf)
      : { label: null, value: '' };
    const named = label?.fit === 'exact' ? label.meaning : undefined;
    const detail = named && DETAILS[named];
    if (detail && texts.length > 0) addDetail(step, detail, value);
    else texts.push(named && ['intent', 'tools', 'executionPlan'].includes(named) ? value : piece);
  }
  step.text = texts.filter(Boolean).join(' - ');
  return step;
}

function stepsOfBranch({ line, children }: Branch, labelOf: LabelReader): WrittenStep[] {
  if (children.length === 0 && UNFILLED.test(line.text)) return [];
  const phase =
    children.length > 0 && children.every((child) => isNumbered(child.line)) && !/\w\.\w|`/.test(line.text);
  if (phase) return children.flatMap((child) => stepsOfBranch(child, labelOf));
  return [stepOf([line.text, ...children.map(branchText)], labelOf)];
}

/** A line that is no list item may hold a whole plan. */
function stepTexts(text: string): string[] {
  for (const separator of [CHAIN, INLINE_NUMBER, /;/g]) {
    const parts = splitAt(text, separator);
    if (parts.length > 1) return parts;
  }
  return sentencesOf(text).flatMap(orderedClauses);
}

function tableSteps([header = [], ...body]: string[][], labelOf: LabelReader): WrittenStep[] {
  const columns = header.map((name) => labelOf(name)?.meaning ?? 'other');
  const namesCaller = (column: number): boolean =>
    ['executionPlan', 'tools', 'answerer'].includes(columns[column] ?? '');
  return body.map((row) => {
    const step: WrittenStep = { text: '' };
    const texts: string[] = [];
    for (const [column, written] of row.entries()) {
      const cell = written.replaceAll('\n', ', ');
      const detail = DETAILS[columns[column] ?? 'other'];
      if (detail) addDetail(step, detail, cell);
      else if (/^\d+[.)]?$/.test(cell) || !saysSomething(cell)) continue;
      else if (namesCaller(column)) texts.unshift(cell);
      else texts.push(cell);
    }
    return { ...step, text: texts.join(' - ') };
  });
}

/** Sub-headings are the steps, and what stands under each is a note on it. */
function nestUnderHeadings(lines: readonly Line[]): Line[] {
  let under = false;
  return lines.map((line) => {
    if (line.kind === 'text' && under) return { ...line, depth: line.depth + 2, marker: line.marker || '-' };
    if (line.kind !== 'heading') return line;
    under = true;
    return { ...textLine(line.text, { depth: 0, marker: '', opens: true }), depth: 1, marker: '-' };
  });
}

const codeAsText = (line: Line): Line[] =>
  line.kind === 'code'
    ? codeLines(line.text).map((text) => textLine(text, { depth: 0, marker: '', opens: true }))
    : [line];

/** The steps under one label, in the order written. */
export function readSteps(written: readonly Line[], labelOf: LabelReader): WrittenStep[] {
  const isItem = (line: Line): line is TextLine => line.kind === 'text' && line.marker !== '';
  const nested = nestUnderHeadings(written);
  const listed = nested.some((line) => isItem(line) || line.kind === 'table');
  const lines = listed ? nested : nested.flatMap(codeAsText);
  const roots = new Map<Line, Branch>(branchesOf(lines).map((branch) => [branch.line, branch]));
  return lines
    .flatMap((line) => {
      if (line.kind === 'table') return tableSteps(line.rows, labelOf);
      const branch = roots.get(line);
      if (!branch) return [];
      const { text, marker, inline } = branch.line;
      const wholeChain = roots.size === 1 && branch.children.length === 0 && splitAt(text, CHAIN).length > 2;
      if (marker && !wholeChain) return stepsOfBranch(branch, labelOf);
      if (
        isFraming(branch.line) ||
        (listed &&
          !marker &&
          !inline &&
          (branch.line.opens || !/\w\.\w/.test(text)) &&
          splitAt(text, CHAIN).length < 2)
      )
        return [];
      return stepTexts(text).map((part) => stepOf([part], labelOf));
    })
    .filter((step) => saysSomething(step.text));
}
