import { diffArrays } from 'diff';
import type { DraftFields, PlanStep } from '../../../contract/draft.schema.ts';
import { LIST_FIELDS } from '../../../contract/fields.ts';
import { fieldLabel } from '../../../market/messages/draft.ts';
import { history } from '../words/history.ts';
import { language } from '../words/language.ts';
import { skillWords } from '../words/skill.ts';
import { MAX_EDITS } from './limits.ts';

export interface FieldChange {
  label: string;
  lines: { text: string; change: 'added' | 'removed' | 'kept' }[];
}

/** What a snapshot and a draft have in common. `packs` holds hashes. */
type Comparable = DraftFields & { packs: string[] };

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

const FIELDS: [label: string, lines: (fields: Comparable) => string[]][] = [
  [history.title, ({ title }) => [title]],
  [fieldLabel('intent', language), ({ intent }) => (intent ? [intent] : [])],
  [fieldLabel('executionPlan', language), ({ executionPlan }) => executionPlan.map(describeStep)],
  ...[...LIST_FIELDS, 'tags' as const, 'packs' as const].map((field): (typeof FIELDS)[number] => [
    fieldLabel(field, language),
    (fields) => fields[field],
  ]),
];

function compare(before: string[], after: string[]): FieldChange['lines'] {
  const runs = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return runs.flatMap(({ value, added, removed }) =>
    value.map((text) => ({ text, change: added ? 'added' : removed ? 'removed' : 'kept' }) as const),
  );
}

export const withPackHashes = (skill: DraftFields & { packs: { sha256: string }[] }): Comparable => ({
  ...skill,
  packs: skill.packs.map(({ sha256 }) => sha256),
});

/** Only the fields that differ. */
export const changesBetween = (before: Comparable, after: Comparable): FieldChange[] =>
  FIELDS.map(([label, linesOf]) => ({ label, lines: compare(linesOf(before), linesOf(after)) })).filter(
    ({ lines }) => lines.some(({ change }) => change !== 'kept'),
  );
