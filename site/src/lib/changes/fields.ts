// How two contracts differ.
import { LIST_FIELDS } from '../../../../contract/fields.ts';
import type { DraftFields, PlanStep } from '../../../../contract/published/draft.schema.ts';
import { fieldLabel } from '../../../../market/words/draft.ts';
import { history } from '../../words/history.ts';
import { language } from '../../words/language.ts';
import { skillWords } from '../../words/skill.ts';
import { compareLines, type Line } from './lines.ts';

export interface FieldChange {
  label: string;
  lines: Line[];
}

/** A draft has only the hashes of its Packs. */
export type Fields = DraftFields & { packs: (string | { sha256: string })[] };

type Row = [label: string, lines: (fields: Fields) => string[]];

function describeStep({ engine, purpose, inputs, outputs, failureMode }: PlanStep): string {
  const words = skillWords.step;
  return [
    engine,
    purpose,
    inputs.length > 0 && `${words.takes}: ${inputs.join(', ')}`,
    outputs.length > 0 && `${words.gives}: ${outputs.join(', ')}`,
    failureMode && `${words.fails}: ${failureMode}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const TITLE: Row = [history.title, ({ title }) => [title]];

const CONTRACT: Row[] = [
  [fieldLabel('intent', language), ({ intent }) => (intent ? [intent] : [])],
  [fieldLabel('executionPlan', language), ({ executionPlan }) => executionPlan.map(describeStep)],
  ...[...LIST_FIELDS, 'tags' as const].map(
    (field): Row => [fieldLabel(field, language), (fields) => fields[field]],
  ),
  [
    fieldLabel('packs', language),
    ({ packs }) => packs.map((pack) => (typeof pack === 'string' ? pack : pack.sha256)),
  ],
];

export const fieldChanges = (before: Fields, after: Fields, { onlyTitle = false } = {}): FieldChange[] =>
  (onlyTitle ? [TITLE] : [TITLE, ...CONTRACT])
    .map(([label, linesOf]) => ({ label, lines: compareLines(linesOf(before), linesOf(after)) }))
    .filter(({ lines }) => lines.length > 0);
