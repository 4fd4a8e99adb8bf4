import type { Labels } from '../../contract/settings/config.ts';
import type { MarkdownDocument } from '../text/markdown/parse.ts';
import { holdsDottedId, isOnlyIds } from './prose/ids.ts';
import { showsOutcome } from './prose/outcome.ts';
import { readProse } from './prose/read.ts';
import { withoutChatter } from './read/chatter.ts';
import { readExamples } from './read/examples.ts';
import { withGuessedMeanings } from './read/guess.ts';
import { intentOf, paragraphsOf } from './read/intent.ts';
import { tabulatesCalls } from './read/label-tables.ts';
import { type LabelReader, labelReader } from './read/labels.ts';
import { isNumbered, STEP_MARKER } from './read/line.ts';
import { listItems, PLAIN_FIELDS } from './read/lists.ts';
import { readPost } from './read/post.ts';
import { type Section, under } from './read/section.ts';
import { readSteps } from './read/steps.ts';
import type { Extraction, ItemField, WrittenStep } from './types.ts';

type Lists = Partial<Record<ItemField, string[]>>;

export const EMPTY_EXTRACTION: Extraction = Object.freeze({});

/** With this many labelled fields, a post's opening words are its motive and state no field. */
const WELL_LABELLED = 3;

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

const withoutEmpty = <T extends object>(record: T): Partial<T> =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => !isEmpty(value))) as Partial<T>;

/** Where the repository's own label is used, sections that only sound like it are something else. */
function stepsUnder(sections: Section[], meaning: Section['meaning'], labelOf: LabelReader): WrittenStep[] {
  const all = under(sections, meaning);
  const own = all.filter(({ label }) => label?.literal === 'repository');
  return (own.length > 0 ? own : all).flatMap(({ lines }) => readSteps(lines, labelOf));
}

function readLabelledParts(sections: Section[], labelOf: LabelReader): Extraction & { lists: Lists } {
  const lists: Lists = {};
  for (const field of PLAIN_FIELDS)
    lists[field] = under(sections, field).flatMap(({ lines }) => listItems(lines, field));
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
    .filter((line) => (line.kind === 'text' ? isNumbered(line) || line.depth > 1 : tabulatesCalls(line)));
  const areSteps = lines.some(
    (line) => line.kind !== 'text' || line.marker === STEP_MARKER || holdsDottedId(line.text),
  );
  return areSteps ? readSteps(lines, labelOf) : [];
}

/** Sentences fill only the fields that no label has filled. */
function withProse(
  found: Extraction & { lists: Lists },
  sections: Section[],
  labelOf: LabelReader,
): Extraction {
  const wellLabelled = Object.keys(found.lists).length >= WELL_LABELLED;
  const free = wellLabelled
    ? under(sections.slice(1), 'unlabelled')
    : sections.filter(({ meaning, label }) => meaning === 'unlabelled' || meaning === 'intent' || !label);
  const prose = readProse(free.flatMap(({ lines }) => paragraphsOf(lines)));
  const extraction = { ...found, lists: { ...withoutEmpty(prose.lists), ...found.lists } };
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
  return withoutEmpty({ ...labelled, lists, pastedLimit });
}

/** Whether a comment has labelled sections with items. */
export const amends = ({ lists, plan, steps, tools }: Extraction): boolean =>
  Boolean(lists ?? plan ?? steps ?? tools);

/** Whether a comment has a section labelled as a counterexample or a Caller Audit. */
export const isReviewNote = (extraction: Extraction): boolean => extraction.reviewNote === true;
