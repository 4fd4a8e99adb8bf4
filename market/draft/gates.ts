import type { GapField, Language } from '../../contract/terms.ts';
import { type DraftMessages, draftMessages } from '../messages/draft.ts';
import type { AuditedCaller, ExampleSide, Gap, ItemField } from './types.ts';

/** What the gates judge. */
export interface Gated {
  lists: Record<ItemField, string[]>;
  planLength: number;
  audit: AuditedCaller[];
  /** There is a catalogue to check callers against. */
  verifies: boolean;
  /** Callers to name when the plan has none. */
  offeredCallers: string[];
  exampleSides: ReadonlySet<ExampleSide>;
}

/** Gives a detail for each gap, and none when it passes. */
type Gate = (draft: Gated, words: DraftMessages) => string[];

const filled =
  (field: GapField & ItemField): Gate =>
  ({ lists }, words) =>
    lists[field].length > 0 ? [] : [words.questions[field]];

const plan: Gate = ({ planLength, audit, verifies, offeredCallers }, words) => {
  const unknown = audit.filter(({ status }) => status === 'unknown');
  if (unknown.length > 0) return unknown.map(({ caller, nearest }) => words.unknownCaller(caller, nearest));
  if (planLength > 0 && (!verifies || audit.length > 0)) return [];
  const ask = planLength > 0 ? words.noKnownCaller : words.questions.executionPlan;
  return [offeredCallers.length > 0 ? `${ask} ${words.callersSuchAs(offeredCallers)}` : ask];
};

const example: Gate = ({ exampleSides }, words) => {
  if (exampleSides.size === 0) return [words.questions.examples];
  if (!exampleSides.has('output')) return [words.noExampleOutput];
  return exampleSides.has('input') ? [] : [words.noExampleInput];
};

/** Packs have a gate of their own, whose gaps are passed in. */
const GATES: [GapField, Gate][] = [
  ['inputs', filled('inputs')],
  ['dataSources', filled('dataSources')],
  ['executionPlan', plan],
  ['outputSchema', filled('outputSchema')],
  ['criteria', filled('criteria')],
  ['forbidden', filled('forbidden')],
  ['examples', example],
  ['openQuestions', ({ lists }, words) => lists.openQuestions.map(words.openQuestion)],
];

export const gapsOf = (draft: Gated, language: Language): Gap[] =>
  GATES.flatMap(([field, gate]) => gate(draft, draftMessages(language)).map((detail) => ({ field, detail })));
