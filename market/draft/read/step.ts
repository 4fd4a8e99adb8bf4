// One step: its text, and the inputs, outputs and failure mode noted on it.

import { holdsId } from '../prose/ids.ts';
import { listedThings } from '../prose/split.ts';
import type { WrittenStep } from '../types.ts';
import { saysSomething } from './items.ts';
import { readLabelled, splitBeforeLabels } from './labelled.ts';
import type { LabelReader, Meaning } from './labels.ts';

type Detail = 'inputs' | 'outputs' | 'failureMode';

const DETAILS: Partial<Record<Meaning, Detail>> = {
  inputs: 'inputs',
  outputs: 'outputs',
  forbidden: 'failureMode',
};
const NAMES_CALLER: Meaning[] = ['executionPlan', 'tools', 'answerer'];
const ROW_NUMBER = /^(?:step ?)?(\d{1,3})(?:[.)]| ?단계)?$/i;
const BRACKETED_NOTE = /\(([^():：]{1,20}[:：][^()]*)\)\.?$/;

function addDetail(step: WrittenStep, detail: Detail, value: string): void {
  if (!saysSomething(value)) return;
  if (detail === 'failureMode') step.failureMode = [step.failureMode, value].filter(Boolean).join('; ');
  else step[detail] = [...(step[detail] ?? []), ...listedThings(value)];
}

function noteOf(piece: string, labelOf: LabelReader): { meaning: Meaning; value: string } {
  if (!/[:：]/.test(piece)) return { meaning: 'other', value: piece };
  const { label, value } = readLabelled(piece, undefined, labelOf);
  return label?.fit === 'exact' ? { meaning: label.meaning, value } : { meaning: 'other', value: piece };
}

/** "Load it (input: ticker; on failure: stop)" as the step and its notes. */
function piecesOf(text: string, labelOf: LabelReader): string[] {
  const [bracketed = '', note = ''] = BRACKETED_NOTE.exec(text) ?? [];
  const parts = DETAILS[noteOf(note, labelOf).meaning]
    ? [text.slice(0, -bracketed.length).trim(), note]
    : [text];
  return parts.flatMap((part) => splitBeforeLabels(part, labelOf));
}

/** A step from its line and the lines nested under it. */
export function stepOf(lines: string[], labelOf: LabelReader): WrittenStep {
  const step: WrittenStep = { text: '' };
  const texts: string[] = [];
  for (const piece of lines.flatMap((line) => piecesOf(line, labelOf))) {
    const { meaning, value } = noteOf(piece, labelOf);
    const detail = DETAILS[meaning];
    if (detail && texts.length > 0) addDetail(step, detail, value);
    else
      texts.push(
        (texts.length > 0 && meaning === 'intent') || (NAMES_CALLER.includes(meaning) && holdsId(value))
          ? value
          : piece,
      );
  }
  return { ...step, text: texts.filter(Boolean).join(' - ').replaceAll(': - `', ': `') };
}

/** A step for each row. The header says what each column holds. */
export function tableSteps([header = [], ...body]: string[][], labelOf: LabelReader): WrittenStep[] {
  const columns = header.map((name) => labelOf(name)?.meaning ?? 'other');
  return body.map((row) => {
    const step: WrittenStep = { text: '' };
    const texts: string[] = [];
    for (const [column, written] of row.entries()) {
      const cell = written.replaceAll('\n', ', ');
      const number = column === 0 ? ROW_NUMBER.exec(cell)?.[1] : undefined;
      if (number) step.number = Number(number);
      if (number || !saysSomething(cell)) continue;
      const meaning = columns[column] ?? 'other';
      const detail = DETAILS[meaning];
      if (detail) addDetail(step, detail, cell);
      else if (NAMES_CALLER.includes(meaning)) texts.unshift(cell);
      else texts.push(cell);
    }
    return { ...step, text: texts.join(' - ') };
  });
}
