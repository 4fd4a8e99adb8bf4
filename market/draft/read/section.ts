import type { Labelled } from './labelled.ts';
import type { Label, Meaning } from './labels.ts';
import type { Line, TextLine } from './line.ts';
import { showsOutcome } from './outcome.ts';

/** The lines under one label, or a run of lines under none. */
export interface Section {
  meaning: Exclude<Meaning, 'asker' | 'answerer'> | 'unlabelled';
  label: Label | null;
  name: string;
  lines: Line[];
  /** Its heading's level. A label that is no heading lies below them all. */
  level?: number;
}

export interface OpenSection extends Section {
  level: number;
  /** The line that holds its label, unless that is a heading. */
  opener: TextLine | null;
  /** A value followed the label on its line. */
  valued: boolean;
}

type SectionMeaning = Section['meaning'] | Meaning;

export const under = (sections: Section[], ...meanings: Section['meaning'][]): Section[] =>
  sections.filter(({ meaning }) => meanings.includes(meaning));

export const holdsItems = (meaning: SectionMeaning): boolean =>
  !['other', 'intent', 'unlabelled', 'asker', 'answerer'].includes(meaning);

export const isStepList = (meaning: SectionMeaning): boolean =>
  ['executionPlan', 'procedure', 'tools'].includes(meaning);

const isRuleList = (meaning: SectionMeaning): boolean =>
  ['criteria', 'forbidden', 'completionCriteria'].includes(meaning);

/** Whether a label met among a field's lines starts another field, or is part of an item, like `source: string`. */
export function takesAsLabel(within: OpenSection, { label, name, value }: Labelled, depth: number): boolean {
  if (!label) return false;
  if (label.literal === 'repository' && depth === 0) return true;
  if (depth > 0) {
    if (within.opener && within.opener.depth >= depth) return true;
    if (within.valued && within.opener?.depth === 0)
      return label.fit === 'exact' && holdsItems(label.meaning);
    const sibling =
      isRuleList(within.meaning) && isRuleList(label.meaning) && label.meaning !== within.meaning;
    return (
      sibling &&
      label.fit === 'exact' &&
      within.opener === null &&
      /^(?:\p{L}+ ?){1,2}$/u.test(name) &&
      !/never|not|n.t\b/i.test(name)
    );
  }
  if (within.meaning === 'outputSchema' && !within.valued && value !== '' && /^`?[a-z]\w*`?$/.test(name)) {
    return /^[a-z]/.test(within.name);
  }
  if (isStepList(within.meaning) && within.opener === null) {
    if (/^(?:step ?\d|\d ?단계)/i.test(name)) return false;
    if (within.lines.some((line) => line.kind === 'heading'))
      return value === '' && !isStepList(label.meaning);
  }
  // In a form, "Name: text" is an answer. It does not start the form's next field.
  return (
    within.opener !== null ||
    value === '' ||
    (holdsItems(label.meaning) && within.lines.length > 0 && label.meaning !== within.meaning) ||
    label.concepts.has('offTopic')
  );
}

const lacksOutcome = ({ lines }: Section): boolean => {
  const last = lines.at(-1);
  return last !== undefined && (last.kind !== 'text' || !showsOutcome(last.text));
};

/** Inside or just after an example, "Input" and "Output" name its halves, not the skill's inputs and outputs. */
export function exampleSide(
  { label, value }: Labelled,
  open: readonly OpenSection[],
  sections: readonly Section[],
  line: TextLine | null,
): 'exampleInput' | 'exampleOutput' | null {
  if (!label || label.fit === 'loose' || label.literal === 'repository') return null;
  const host = open.findLast(({ meaning }) => meaning === 'examples');
  const last = sections.at(-1);
  const nested = host !== undefined && (host.opener === null || (line?.depth ?? 0) > host.opener.depth);
  const seen = (meaning: Meaning): boolean => sections.some((section) => section.meaning === meaning);

  if (label.meaning === 'exampleInput' || label.meaning === 'exampleOutput') return label.meaning;
  if (label.meaning === 'inputs' || label.meaning === 'asker') {
    if (!host) return null;
    const follows = last === host ? host.lines.length === 0 : value !== '' || seen('inputs');
    return nested || follows || seen('inputs') ? 'exampleInput' : null;
  }
  if (label.meaning !== 'outputs' && label.meaning !== 'answerer') return null;
  if (nested || last?.meaning === 'exampleInput') return 'exampleOutput';
  if (last?.meaning !== 'examples' || !lacksOutcome(last)) return null;
  const adjoins = host !== undefined && line?.opens === false;
  const expected = label.concepts.has('expected') || label.meaning === 'answerer';
  return (adjoins && expected) || ((adjoins || expected) && seen('outputs')) || (expected && value !== '')
    ? 'exampleOutput'
    : null;
}
