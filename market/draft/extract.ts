import type { Labels } from '../../contract/settings/config.ts';
import type { MarkdownDocument } from '../text/markdown/parse.ts';
import { holdsDottedId, isOnlyIds } from './prose/ids.ts';
import { showsOutcome } from './prose/outcome.ts';
import { readBesideLabels } from './read/beside-labels.ts';
import { withoutChatter } from './read/chatter.ts';
import { readExamples } from './read/examples.ts';
import { withGuessedMeanings } from './read/guess.ts';
import { intentOf } from './read/intent.ts';
import { tabulatesCalls } from './read/label-tables.ts';
import { type LabelReader, labelReader } from './read/labels.ts';
import { leftOutOf, type Untaken } from './read/left-out.ts';
import { isNumbered, STEP_MARKER, STEP_NUMBER } from './read/line.ts';
import { listItems, PLAIN_FIELDS } from './read/lists.ts';
import { readPost } from './read/post.ts';
import { type Section, under } from './read/section.ts';
import { readSteps } from './read/steps.ts';
import type { Extraction, ItemField, WrittenStep } from './types.ts';

type Lists = Partial<Record<ItemField, string[]>>;

export const EMPTY_EXTRACTION: Extraction = Object.freeze({});

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

const withoutEmpty = <T extends object>(record: T): Partial<T> =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => !isEmpty(value))) as Partial<T>;

/** Where the repository's own label is used, sections that only sound like it are something else. */
function stepSections(sections: Section[], meaning: Section['meaning']): Section[] {
  const all = under(sections, meaning);
  const own = all.filter(({ label }) => label?.literal === 'repository');
  return own.length > 0 ? own : all;
}

const stepsUnder = (sections: Section[], meaning: Section['meaning'], labelOf: LabelReader): WrittenStep[] =>
  stepSections(sections, meaning).flatMap(({ name, lines }) => {
    // Under the heading "Step 3", the label holds the number.
    const number = STEP_NUMBER.test(`${name} `) ? Number(/\d+/.exec(name)?.[0]) : undefined;
    return readSteps(lines, labelOf).map((step) => (number ? { ...step, number } : step));
  });

const textsOf = (steps: WrittenStep[] = []): string[] =>
  steps.flatMap(({ text, inputs = [], outputs = [], failureMode = [] }) =>
    [text, inputs, outputs, failureMode].flat(),
  );

function unreadParts(sections: Section[], found: Extraction, labelOf: LabelReader): Untaken[] {
  const { lists = {}, steps, plan, tools } = found;
  const fields: [Section[], string[] | undefined][] = [
    ...PLAIN_FIELDS.map((field): [Section[], string[] | undefined] => [under(sections, field), lists[field]]),
    [under(sections, 'examples', 'exampleInput', 'exampleOutput'), lists.examples],
    [stepSections(sections, 'procedure'), textsOf(steps)],
    [stepSections(sections, 'executionPlan'), textsOf(plan)],
    [stepSections(sections, 'tools'), textsOf(tools)],
  ];
  return fields.flatMap(([own, items = []]) => leftOutOf(own, items, labelOf));
}

const reported = (unread: Untaken[]): Extraction['leftOut'] =>
  unread.map(({ label, text }) => ({ label, text }));

function readLabelledParts(sections: Section[], labelOf: LabelReader): Extraction & { lists: Lists } {
  const lists: Lists = {};
  for (const field of PLAIN_FIELDS) lists[field] = listItems(sections, field, labelOf);
  const steps = stepsUnder(sections, 'procedure', labelOf);
  const plan = stepsUnder(sections, 'executionPlan', labelOf);
  const examples = readExamples(sections, labelOf);
  return {
    lists: withoutEmpty({ ...lists, examples: examples.items, procedure: procedureOf(steps) }),
    plan,
    steps,
    tools: stepsUnder(sections, 'tools', labelOf),
    exampleSides: examples.sides,
    reviewNote:
      sections.some(({ label, lines }) => label?.concepts.has('review') && lines.length > 0) || undefined,
  };
}

/** A bare chain of callers is a plan, and tells no procedure. */
const procedureOf = (steps: WrittenStep[]): string[] =>
  steps.every(({ text }) => isOnlyIds(text)) ? [] : steps.map(({ text }) => text);

/** Numbered lines under no label are steps when they say so, or name a caller. */
function numberedSteps(sections: Section[], labelOf: LabelReader): WrittenStep[] {
  const lines = under(sections, 'unlabelled', 'intent')
    .flatMap((section) => section.lines)
    .filter((line) =>
      line.kind === 'text' ? isNumbered(line) || line.depth > (line.marker ? 1 : 0) : tabulatesCalls(line),
    );
  const areSteps = lines.some(
    (line) => line.kind !== 'text' || line.marker === STEP_MARKER || holdsDottedId(line.text),
  );
  return areSteps ? readSteps(lines, labelOf) : [];
}

/** The labelled parts of a body, with what its sentences and numbered lines add. */
function withProse(
  found: Extraction & { lists: Lists },
  sections: Section[],
  labelOf: LabelReader,
): Extraction {
  const prose = readBesideLabels(sections, found.lists, unreadParts(sections, found, labelOf));
  const extraction = { ...found, lists: withoutEmpty(prose.lists), leftOut: reported(prose.unread) };
  if (!found.lists.examples && prose.lists.examples) {
    extraction.exampleSides = prose.lists.examples.some(showsOutcome) ? ['input', 'output'] : ['input'];
  }
  if (found.steps?.length) return extraction;
  const numbered = numberedSteps(sections, labelOf);
  if (numbered.length === 0) return { ...extraction, steps: prose.steps.map((text) => ({ text })) };
  return {
    ...extraction,
    steps: numbered,
    lists: withoutEmpty({ ...extraction.lists, procedure: procedureOf(numbered) }),
  };
}

/** What one post says. A body is read in full; a comment speaks only through labelled sections. */
export function extract(
  document: MarkdownDocument,
  { kind, labels }: { kind: 'body' | 'comment'; labels: Labels },
): Extraction {
  const labelOf = labelReader(labels);
  const post = readPost(document, kind, labelOf);
  const { title, pastedLimit } = post;
  const sections = kind === 'body' ? withGuessedMeanings(post.sections) : withoutChatter(post.sections);
  const labelled = readLabelledParts(sections, labelOf);
  if (kind === 'body')
    return withoutEmpty({
      title,
      ...intentOf(post),
      ...withProse(labelled, sections, labelOf),
      pastedLimit,
    });
  const { openQuestions: _, ...lists } = labelled.lists;
  const leftOut = reported(unreadParts(sections, { ...labelled, lists }, labelOf));
  return withoutEmpty({ ...labelled, lists, leftOut, pastedLimit });
}

/** Whether a comment has labelled sections with items. */
export const amends = ({ lists, plan, steps, tools }: Extraction): boolean =>
  Boolean(lists ?? plan ?? steps ?? tools);

/** Whether a comment has a section labelled as a counterexample or a Caller Audit. */
export const isReviewNote = (extraction: Extraction): boolean => extraction.reviewNote === true;
