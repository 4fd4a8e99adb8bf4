import { diffArrays } from 'diff';
import { LIST_FIELDS } from '../../../contract/fields.ts';
import { SKILL_FILE } from '../../../contract/package.ts';
import type { DraftFields, FolderFields, PlanStep } from '../../../contract/published/draft.schema.ts';
import { partsOfInstalled } from '../../../market/folder/installed.ts';
import { fieldLabel } from '../../../market/words/draft.ts';
import { history } from '../words/history.ts';
import { language } from '../words/language.ts';
import { skillWords } from '../words/skill.ts';
import { MAX_EDITS } from './limits.ts';

export interface FieldChange {
  label: string;
  lines: { text: string; change: 'added' | 'removed' | 'kept' }[];
}

/** What a snapshot and a draft have in common. `packs` holds hashes. Only a version has a `document`. */
type Comparable = DraftFields & Partial<FolderFields> & { packs: string[]; document?: string | null };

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

/** Without what differs in every version: our keys of the front matter, our notice and our footer. */
function authorsLines(installed: string): string[] {
  const { frontMatter, body } = partsOfInstalled(installed);
  const ours = /^ +(?:version|trustTier|use|author|sourceUrl): "/;
  return [...frontMatter.split('\n').filter((line) => !ours.test(line)), ...body.split(/\r?\n/)].filter(
    (line) => line.trim(),
  );
}

const FIELDS: [label: string, lines: (fields: Comparable) => string[]][] = [
  [history.title, ({ title }) => [title]],
  [fieldLabel('intent', language), ({ intent }) => (intent ? [intent] : [])],
  [fieldLabel('executionPlan', language), ({ executionPlan }) => executionPlan.map(describeStep)],
  ...[...LIST_FIELDS, 'tags' as const, 'packs' as const].map((field): (typeof FIELDS)[number] => [
    fieldLabel(field, language),
    (fields) => fields[field],
  ]),
  [SKILL_FILE, ({ document }) => (document ? authorsLines(document) : [])],
  [
    skillWords.folder.files,
    ({ files = [] }) =>
      files
        .filter(({ path }) => path !== SKILL_FILE)
        .map(
          ({ path, sha256, executable }) =>
            `${path} (${sha256.slice(0, 12)}${executable ? `, ${skillWords.folder.executable}` : ''})`,
        ),
  ],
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

export const withPackHashes = (
  skill: Omit<Comparable, 'packs'> & { packs: { sha256: string }[] },
): Comparable => ({
  ...skill,
  packs: skill.packs.map(({ sha256 }) => sha256),
});

/** Only the fields that differ. */
export const changesBetween = (before: Comparable, after: Comparable): FieldChange[] =>
  FIELDS.map(([label, linesOf]) => ({ label, lines: compare(linesOf(before), linesOf(after)) })).filter(
    ({ lines }) => lines.some(({ change }) => change !== 'kept'),
  );
