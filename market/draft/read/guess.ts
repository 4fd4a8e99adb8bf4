import { fieldOfClause } from '../prose/read.ts';
import type { Line } from './line.ts';
import type { Section } from './section.ts';

const STARTS_WITH_ID = /^`?[a-z][\w-]+\.[a-z][\w-]{3}/;
const HOLDS_ID = /\b[a-z][\w-]+\.[a-z][\w-]{3}/;
const TYPED_FIELD =
  /^`?\w+`? ?[:(-] ?(?:string|number|int|integer|float|bool|boolean|date|list|array|문자열|숫자|정수|날짜)/i;

function meaningOfLine(line: Line): Section['meaning'] | undefined {
  if (line.kind !== 'text') return undefined;
  if (STARTS_WITH_ID.test(line.text)) return 'executionPlan';
  if (line.marker && HOLDS_ID.test(line.text)) return 'procedure';
  if (TYPED_FIELD.test(line.text)) return 'outputSchema';
  return line.marker || line.inline ? fieldOfClause(line.text) : undefined;
}

/**
 * A label in words that we do not know may still head a field: most of its lines then read as that field's.
 * A field that has a label of its own is never guessed.
 */
export function withGuessedMeanings(sections: Section[]): Section[] {
  const labelled = new Set(sections.map(({ meaning }) => meaning));
  return sections.map((section) => {
    if (section.meaning !== 'other' || section.label || section.level === 1) return section;
    const votes = section.lines.map(meaningOfLine);
    const meaning = votes.find(Boolean);
    const carried = 2 * votes.filter((vote) => vote === meaning).length > votes.length;
    return meaning && carried && !labelled.has(meaning) ? { ...section, meaning } : section;
  });
}
