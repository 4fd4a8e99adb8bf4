// Compares what stood under a label with what came out, so that no rule of the reader can lose words unnoticed.
import { statedItems } from '../prose/read.ts';
import { INLINE_NUMBER, sentencesOf } from '../prose/split.ts';
import type { LeftOut } from '../types.ts';
import { isCourtesy, isGroupName, isJoiner, negates, plainWords } from '../vocabulary.ts';
import { codeItems } from './code.ts';
import { rowText, saysSomething } from './items.ts';
import type { LabelReader } from './labels.ts';
import { headsList, onlyFrames } from './lead-ins.ts';
import { isLeadIn, isListItem, type Line } from './line.ts';
import type { Section } from './section.ts';

export interface Untaken extends LeftOut {
  /** It is running text of the writer's own: no list item, code or quotation. */
  prose: boolean;
}

const wordsOf = (text: string): string[] => plainWords(text).split(' ').filter(Boolean);

/** A heading's number, or a line's, is not one of its words. */
const unnumbered = (text: string): string =>
  text.replace(/^(?:step ?\d+|\d+ ?단계|[QA]\d?[.:)] )/i, '').replace(INLINE_NUMBER, ' ');

/** A row that gave nothing is reported as one. In any other, each cell answers for itself. */
function rowParts(row: string[], items: string[]): string[] {
  const cells = row
    .filter((cell, at) => cell && (at > 0 || !/^\d+[.)]?$/.test(cell)))
    .flatMap((cell) => cell.split('\n'));
  const answers = cells.filter(saysSomething);
  return answers.length === 0 || answers.some((cell) => items.some((item) => item.includes(cell)))
    ? answers
    : [rowText(cells)];
}

function sentencesIn(
  line: Line,
  next: Line | undefined,
  { meaning }: Section,
  items: string[],
  labelOf: LabelReader,
): string[] {
  if (line.kind === 'break') return [];
  if (line.kind === 'code') return codeItems(line);
  if (line.kind === 'table') return line.rows.slice(1).flatMap((row) => rowParts(row, items));
  const sentences = sentencesOf(line.text.replace(/^[QA]\d?[.)] /, ''));
  const last = sentences.at(-1) ?? '';
  const listed = isListItem(line);
  const nests = listed && next?.kind === 'text' && next.depth > line.depth;
  const leads =
    line.kind === 'heading' || isLeadIn(line) || headsList(line, next) || nests || isGroupName(last);
  // A caller with nothing after its colon is what remains of our template.
  if ((leads && onlyFrames(last, meaning, labelOf)) || (listed && !nests && /^\S+:$/.test(last)))
    sentences.pop();
  return listed ? sentences : sentences.filter((sentence) => !isCourtesy(sentence));
}

function shownUnder(section: Section, items: string[], labelOf: LabelReader): Untaken[] {
  const { name: label, lines, quotes = [] } = section;
  const own = lines.flatMap((line, at) =>
    sentencesIn(line, lines[at + 1], section, items, labelOf).map((text) => ({
      label,
      text,
      prose: line.kind === 'text' && line.depth === 0,
    })),
  );
  return [...own, ...quotes.map((text) => ({ label, text, prose: false }))].filter(({ text }) =>
    saysSomething(text),
  );
}

/** The sentences of one field's sections that its items do not hold. Each word of an item answers for one word. */
export function leftOutOf(sections: Section[], items: string[], labelOf: LabelReader): Untaken[] {
  const unspent = new Map<string, number>();
  const count = (words: string[], by: number): void => {
    for (const word of words) unspent.set(word, (unspent.get(word) ?? 0) + by);
  };
  count(items.flatMap(wordsOf), 1);
  const whole = new Set(items);
  const onlyLinks = (word: string): boolean =>
    isJoiner(word) || isGroupName(word) || (labelOf(word)?.fit === 'exact' && !negates(word));

  function isHeld({ text, prose }: Untaken): boolean {
    const words = wordsOf(unnumbered(text));
    const found: string[] = [];
    const missing: string[] = [];
    for (const word of words) {
      if (!unspent.get(word)) missing.push(word);
      else {
        found.push(word);
        count([word], -1);
      }
    }
    if (missing.length === 0 || (found.length > 0 && missing.every(onlyLinks))) return true;
    // Things are cut out of a sentence, as "a team" is out of "You give it a team."
    const cut = prose ? statedItems(text, sections[0]?.meaning ?? '') : [];
    if (cut.length > 0 && cut.every((thing) => items.some((item) => item.includes(thing)))) return true;
    count(found, 1);
    return false;
  }

  const shown = sections.flatMap((section) => shownUnder(section, items, labelOf));
  // Whole items and long sentences claim their words first, or "Payroll" would pass for part of "Payroll totals".
  const rank = ({ text }: Untaken): number => (whole.has(text) ? Number.MAX_SAFE_INTEGER : text.length);
  const held = new Set(shown.toSorted((a, b) => rank(b) - rank(a)).filter(isHeld));
  return shown.filter((sentence) => !held.has(sentence));
}
