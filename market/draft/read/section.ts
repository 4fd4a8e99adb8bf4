import type { Label, Meaning } from './labels.ts';
import type { Line, TextLine } from './line.ts';

/** The lines under one label, or a run of lines under none. */
export interface Section {
  meaning: Exclude<Meaning, 'asker' | 'answerer'> | 'unlabelled';
  label: Label | null;
  name: string;
  lines: Line[];
  /** Its heading's level. A label that is no heading lies below them all. */
  level?: number;
  /** The heading above its label, when that heading is no label. */
  within?: string;
  /** The quotations under its label. They give no items. */
  quotes?: string[];
}

/** A section that later lines may still join. */
export interface OpenSection extends Section {
  level: number;
  /** The line that holds its label, unless that is a heading. */
  opener: TextLine | null;
  /** A value followed the label on its line. */
  valued: boolean;
}

/** How far the reading of a post has come. */
export interface Outline {
  sections: Section[];
  /** Outermost first. */
  open: OpenSection[];
  /** The meanings of all sections so far. */
  seen: Set<Section['meaning']>;
  /** How the last label was bulleted or numbered. */
  labelMarker: string;
  /** The post is a run of questions and answers. */
  interview: boolean;
}

type AnyMeaning = Section['meaning'] | Meaning;

const oneOf =
  (...meanings: AnyMeaning[]) =>
  (meaning: AnyMeaning): boolean =>
    meanings.includes(meaning);

const isNoField = oneOf('other', 'intent', 'unlabelled', 'asker', 'answerer');

export const holdsItems = (meaning: AnyMeaning): boolean => !isNoField(meaning);
export const isStepList = oneOf('executionPlan', 'procedure', 'tools');
export const isRuleList = oneOf('criteria', 'forbidden', 'completionCriteria');
export const isExample = oneOf('examples', 'exampleInput', 'exampleOutput');

/** "User" and "Assistant" are labels only inside an example. */
export const sectionMeaning = (label: Label | null): Section['meaning'] =>
  !label || label.meaning === 'asker' || label.meaning === 'answerer' ? 'other' : label.meaning;

export const under = (sections: Section[], ...meanings: Section['meaning'][]): Section[] =>
  sections.filter(({ meaning }) => meanings.includes(meaning));

/** The field whose items are being read, if any. */
export function openField({ open }: Outline): OpenSection | undefined {
  const top = open.at(-1);
  return top && holdsItems(top.meaning) ? top : undefined;
}
