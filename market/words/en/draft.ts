import type { LabelKey } from '../../../contract/fields.ts';
import type { GapField } from '../../../contract/terms.ts';
import {
  MAX_CHARACTERS,
  MAX_INLINE_MARKS,
  MAX_LINE_MARKERS,
  MAX_LINE_PREFIX,
  MAX_LINES,
  MAX_MARKERS,
  MAX_PARSE_SECONDS,
  type ParseLimit,
} from '../../text/markdown/limits.ts';
import { figure } from '../figures.ts';

export type ExampleHalf = 'exampleInput' | 'exampleOutput';
export type Labelled = LabelKey | GapField | ExampleHalf;

export interface DraftMessages {
  labels: Record<Labelled, string>;
  questions: Record<GapField | 'intent', string>;
  /** The template's placeholders. Threads keep old copies, so a change makes those read as answers. */
  hints: Record<
    Exclude<GapField, 'packs' | 'package' | 'openQuestions' | 'examples'> | ExampleHalf | 'step',
    string
  >;
  limits: Record<ParseLimit, string>;
  unknownCaller: (caller: string, nearest: string | null) => string;
  /** Asks for a plan where there are no builtin skills. */
  askForSteps: string;
  /** For the form, in place of a label that is jargon. It is read as the same field. */
  plainLabels: Partial<Record<Labelled, string>>;
  noKnownCaller: string;
  callersSuchAs: (ids: string[]) => string;
  noExampleInput: string;
  noExampleOutput: string;
  openQuestion: (question: string) => string;
  unverifiedCallers: string;
  pastedBlockUnread: string;
  contractUnread: string;
}

export const DRAFT_MESSAGES: DraftMessages = {
  labels: {
    intent: 'Purpose',
    inputs: 'Inputs',
    dataSources: 'Data sources',
    procedure: 'Procedure',
    executionPlan: 'Execution plan',
    outputs: 'Outputs',
    outputSchema: 'Output schema',
    criteria: 'Criteria',
    forbidden: 'Forbidden',
    completionCriteria: 'Completion criteria',
    examples: 'Examples',
    exampleInput: 'Example input',
    exampleOutput: 'Example output',
    tags: 'Tags',
    instructions: 'Instructions',
    package: 'Skill files',
    packs: 'Packs',
    openQuestions: 'Open questions',
  },
  questions: {
    intent: 'What should the skill do, and why?',
    inputs: 'What does a person give the skill to start it?',
    dataSources: 'Where does its data come from?',
    executionPlan: 'Which builtin skills does it call, and in what order?',
    outputSchema: 'Which fields does its answer have?',
    criteria: 'By what rule does it judge what it finds?',
    forbidden: 'What must it never do?',
    examples: 'What is one real input, and what should come out for it?',
    instructions: 'How should an agent do it? Give the steps or the rules, or attach a finished skill.',
    package: 'Can you post the corrected skill?',
    packs: 'Can you post a corrected Pack?',
    openQuestions: 'Which questions are still open?',
  },
  hints: {
    inputs: 'write here what a person gives it',
    dataSources: 'write here where the data comes from',
    executionPlan: 'write here which builtin skill it calls, and what for',
    instructions: 'write here the steps or rules that an agent should follow',
    step: 'write here what this step does',
    outputSchema: 'write here a field of the answer and its meaning',
    criteria: 'write here the rule it judges by',
    forbidden: 'write here what it must never do',
    exampleInput: 'write here one real input',
    exampleOutput: 'write here what should come out for that input',
  },
  limits: {
    length: `The text was not read: it is longer than ${figure(MAX_CHARACTERS)} characters. Please shorten it.`,
    lines: `The text was not read: it has more than ${figure(MAX_LINES)} lines. Please shorten it.`,
    depth: `The text was not read: it is nested too deeply. Please keep lists, quotes and emphasis to ${MAX_LINE_MARKERS} levels, and indentation to ${MAX_LINE_PREFIX} spaces.`,
    markers: `The text was not read: it has more than ${figure(MAX_MARKERS)} list and quote marks. Please shorten its lists.`,
    punctuation: `The text was not read: one paragraph has more than ${MAX_INLINE_MARKS} asterisks, underscores and square brackets. Please put that part in a code block.`,
    time: `The text was not read: its formatting took more than ${MAX_PARSE_SECONDS} seconds to work out. Please simplify it.`,
  },
  unknownCaller: (caller, nearest) =>
    `${caller} is not a builtin skill that a plan may call.${nearest ? ` The nearest is ${nearest}.` : ''}`,
  askForSteps: 'What steps does it take, in order?',
  plainLabels: { outputSchema: 'Result format' },
  noKnownCaller: 'No step names a builtin skill. Which one does each step call?',
  callersSuchAs: (ids) => `For example: ${ids.join(', ')}.`,
  noExampleInput: 'The example has a result but no input. What goes in to get it?',
  noExampleOutput: 'The example has an input but no expected output. What should come out for it?',
  openQuestion: (question) => `Settle this, then remove it from the opening post: ${question}`,
  unverifiedCallers: 'This market has no catalogue, so the callers in the plan were not checked.',
  contractUnread: 'The text is too long or too intricate to be indexed. It is installed whole all the same.',
  pastedBlockUnread: 'A code block looks like part of the proposal.',
};
