import type { PackageProblem } from '../../contract/package.ts';
import type { GapField, Language, Requirement } from '../../contract/terms.ts';
import type { ParseLimit } from '../text/markdown/limits.ts';
import { describeLimit, draftMessages } from '../words/draft.ts';
import type { DraftMessages } from '../words/en/draft.ts';
import { describeProblem } from '../words/package.ts';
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
  if (!verifies) return [words.askForSteps];
  const ask = planLength > 0 ? words.noKnownCaller : words.questions.executionPlan;
  return [offeredCallers.length > 0 ? `${ask} ${words.callersSuchAs(offeredCallers)}` : ask];
};

const example: Gate = ({ exampleSides }, words) => {
  if (exampleSides.size === 0) return [words.questions.examples];
  if (!exampleSides.has('output')) return [words.noExampleOutput];
  return exampleSides.has('input') ? [] : [words.noExampleInput];
};

/** The seven parts of a contract. */
const GATES: [GapField, Gate][] = [
  ['inputs', filled('inputs')],
  ['dataSources', filled('dataSources')],
  ['executionPlan', plan],
  ['outputSchema', filled('outputSchema')],
  ['criteria', filled('criteria')],
  ['forbidden', filled('forbidden')],
  ['examples', example],
];

export const contractGaps = (draft: Gated, language: Language): Gap[] =>
  GATES.flatMap(([field, gate]) => gate(draft, draftMessages(language)).map((detail) => ({ field, detail })));

/** What the gates ask of a skill's folder. */
export interface GatedFolder {
  form: 'written' | 'pasted' | 'uploaded' | 'linked';
  problem: PackageProblem | null;
  limit: ParseLimit | null;
  document: string;
  saysHow: boolean;
}

/** Packs have a gate of their own. */
export function gapsOf(draft: Gated, folder: GatedFolder, requires: Requirement, language: Language): Gap[] {
  const words = draftMessages(language);
  if (folder.problem) {
    const { code, path } = folder.problem;
    return [{ field: 'package', detail: `${describeProblem(code, language)}${path ? ` (${path})` : ''}` }];
  }
  const gaps = requires === 'contract' ? contractGaps(draft, language) : [];
  const lacksText = folder.document === '' || (requires === 'document' && !folder.saysHow);
  if (lacksText && gaps.length === 0) {
    const detail = folder.limit ? describeLimit(folder.limit, language) : words.questions.instructions;
    gaps.push({ field: 'instructions', detail });
  }
  // A finished skill may well have a section of that name, for its reader to fill in.
  const open = folder.form === 'written' ? draft.lists.openQuestions : [];
  return [
    ...gaps,
    ...open.map((question): Gap => ({ field: 'openQuestions', detail: words.openQuestion(question) })),
  ];
}
