import type { GapField, Language } from '../../contract/terms.ts';
import { draftMessages } from '../words/draft.ts';
import type { DraftMessages } from '../words/en/draft.ts';
import { placeholder } from './placeholders.ts';
import type { Draft } from './types.ts';

type Asking = Pick<Draft, 'gaps' | 'audit' | 'suggestedCallers'> & {
  fields: Pick<Draft['fields'], 'unverifiedCallers'>;
};

type Part = (draft: Asking, words: DraftMessages) => string;

const section = (label: string, lines: string[]): string => [`### ${label}`, ...lines].join('\n');

const list =
  (field: keyof DraftMessages['hints'] & keyof DraftMessages['labels']): Part =>
  (_, { labels, plainLabels, hints }) =>
    section(plainLabels[field] ?? labels[field], [`- ${placeholder(hints[field])}`]);

/** A new plan replaces the old one, so it starts from all the old callers, mended where they were unknown. */
const plan: Part = ({ audit, suggestedCallers, fields }, { labels, hints }) => {
  const kept = audit.flatMap(({ caller, status, nearest }) =>
    status === 'known' ? caller : (nearest ?? []),
  );
  const callers = [...new Set(kept.length > 0 ? kept : suggestedCallers)];
  const steps = callers.map((caller) => `${caller}: ${placeholder(hints.step)}`);
  const lines =
    steps.length > 0 ? steps : [placeholder(fields.unverifiedCallers ? hints.step : hints.executionPlan)];
  return section(
    labels.executionPlan,
    lines.map((line, at) => `${at + 1}. ${line}`),
  );
};

/** Each half has a heading, so it is told apart even when its whole line is overwritten. */
const example: Part = (draft, words) =>
  `${list('exampleInput')(draft, words)}\n\n${list('exampleOutput')(draft, words)}`;

/** Packages, Packs and open questions are mended where they stand, not by pasting. */
const PARTS: Partial<Record<GapField, Part>> = {
  inputs: list('inputs'),
  dataSources: list('dataSources'),
  executionPlan: plan,
  outputSchema: list('outputSchema'),
  criteria: list('criteria'),
  forbidden: list('forbidden'),
  examples: example,
  instructions: (_, { labels, hints }) => section(labels.instructions, [placeholder(hints.instructions)]),
};

/** Markdown to paste into a reply, with a section for each gap. It holds none of the author's text. */
export function templateFor(draft: Asking, language: Language): string {
  return [...new Set(draft.gaps.map(({ field }) => field))]
    .flatMap((field) => PARTS[field]?.(draft, draftMessages(language)) ?? [])
    .join('\n\n');
}
