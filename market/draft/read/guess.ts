import { holdsDottedId, startsWithId } from '../prose/ids.ts';
import { fieldOfClause } from '../prose/read.ts';
import { endsProhibition, startsProhibition } from '../vocabulary.ts';
import { isNumbered, type Line } from './line.ts';
import type { Section } from './section.ts';

const TYPED_FIELD =
  /^`?\w+`? ?[:(-] ?(?:string|number|int|integer|float|bool|boolean|date|list|array|문자열|숫자|정수|날짜)/i;

function meaningOfLine(line: Line): Section['meaning'] | undefined {
  if (line.kind !== 'text') return undefined;
  if (holdsDottedId(line.text)) {
    if (startsWithId(line.text)) return 'executionPlan';
    if (isNumbered(line)) return 'procedure';
  }
  if (TYPED_FIELD.test(line.text)) return 'outputSchema';
  return line.marker || line.inline ? fieldOfClause(line.text) : undefined;
}

/** "Rules" is as often a list of things never to do as of ways to judge. */
const onlyProhibits = ({ meaning, label, lines }: Section): boolean =>
  meaning === 'criteria' &&
  !label?.literal &&
  label?.concepts.has('criteria') === false &&
  lines.every((line) => line.kind === 'text' && (startsProhibition(line.text) || endsProhibition(line.text)));

/**
 * A label in words that we do not know may still head a field: most of its lines then read as that field's.
 * A field that has a label of its own is never guessed.
 */
export function withGuessedMeanings(sections: Section[]): Section[] {
  const labelled = new Set(sections.map(({ meaning }) => meaning));
  return sections.map((section) => {
    if (!labelled.has('forbidden') && onlyProhibits(section)) return { ...section, meaning: 'forbidden' };
    if (section.meaning !== 'other' || section.label || section.level === 1) return section;
    const votes = section.lines.map(meaningOfLine);
    const meaning = votes.find(Boolean);
    const carried = 2 * votes.filter((vote) => vote === meaning).length > votes.length;
    return meaning && carried && !labelled.has(meaning) ? { ...section, meaning } : section;
  });
}
