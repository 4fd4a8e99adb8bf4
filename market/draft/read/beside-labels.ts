// What a post's sentences add to its labelled fields. Answering one question must not lose the answer to another.
import { readProse } from '../prose/read.ts';
import type { Extraction } from '../types.ts';
import { isJoiner, plainWords } from '../vocabulary.ts';
import { paragraphsOf } from './intent.ts';
import type { Untaken } from './left-out.ts';
import { holdsItems, type Section } from './section.ts';

type Lists = NonNullable<Extraction['lists']>;

const RULE_FIELDS = ['criteria', 'forbidden', 'completionCriteria'] as const;

/** Not outputs: beside a label for them, sentences that sound like one mostly tell of something else. */
const THING_FIELDS = ['inputs', 'dataSources'] as const;

/** The items, and after them those of `more` that they do not hold yet. */
function joined(items: string[] = [], more: string[] = []): string[] {
  const known = new Set(items.map(plainWords));
  return [...items, ...new Set(more.filter((item) => !known.has(plainWords(item))))];
}

/** "a team" in a sentence and "team name" under a label are one thing. */
function newThings(things: string[] = [], labelled: string[] = []): string[] {
  const known = new Set(labelled.flatMap((item) => plainWords(item).split(' ')));
  return things.filter(
    (thing) =>
      !plainWords(thing)
        .split(' ')
        .some((word) => known.has(word) && !isJoiner(word)),
  );
}

const isFree = ({ meaning, label }: Section): boolean =>
  meaning === 'unlabelled' || meaning === 'intent' || !label;

/** Notes, alerts and remarks under other labels, where only a prohibition is looked for. */
function asides(sections: Section[], unread: Untaken[]): string[] {
  const noted = sections
    .filter((section) => !isFree(section) && !holdsItems(section.meaning))
    .flatMap(({ label, lines }) =>
      paragraphsOf(
        lines.filter((line) => label?.concepts.has('aside') || (line.kind === 'text' && line.alert)),
      ),
    );
  return [
    ...noted,
    ...unread.filter(({ prose, text }) => prose && !/[:：]$/.test(text)).map(({ text }) => text),
  ];
}

/** Sentences fill the fields that no label has filled, and add rules, inputs and sources to those that one has. */
export function readBesideLabels(
  sections: Section[],
  labelled: Lists,
  unread: Untaken[],
): { lists: Lists; steps: string[]; unread: Untaken[] } {
  const free = sections.filter((section) => isFree(section) && !holdsItems(section.meaning));
  const prose = readProse(free.flatMap(({ lines }) => paragraphsOf(lines)));
  const noted = readProse(asides(sections, unread)).lists.forbidden ?? [];
  const lists: Lists = { ...prose.lists, ...labelled };
  for (const field of RULE_FIELDS) lists[field] = joined(labelled[field], prose.lists[field]);
  for (const field of THING_FIELDS)
    lists[field] = joined(labelled[field], newThings(prose.lists[field], labelled[field]));
  lists.forbidden = joined(lists.forbidden, noted);
  return { lists, steps: prose.steps, unread: unread.filter(({ text }) => !noted.includes(text)) };
}
