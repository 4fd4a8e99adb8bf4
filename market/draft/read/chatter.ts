// People label their small talk too: "Result: looks good", "Plan: I will try it tomorrow".

import { holdsId } from '../prose/ids.ts';
import { sentencesOf } from '../prose/split.ts';
import { isCourtesy, isReaction, isRemark, isReplyLabel } from '../vocabulary.ts';
import type { Line } from './line.ts';
import { isExample, type Section } from './section.ts';

const isSmallTalk = (sentence: string): boolean =>
  isReaction(sentence) || isRemark(sentence) || isCourtesy(sentence);

function isChatter(line: Line, label: string): boolean {
  if (line.kind !== 'text' || line.marker || holdsId(line.text)) return false;
  return (line.inline === true && isReplyLabel(label)) || sentencesOf(line.text).every(isSmallTalk);
}

/** A comment's sections, without the lines that only talk to the thread. An example may say anything. */
export const withoutChatter = (sections: Section[]): Section[] =>
  sections.map((section) =>
    isExample(section.meaning) || section.label?.concepts.has('review')
      ? section
      : { ...section, lines: section.lines.filter((line) => !isChatter(line, section.name)) },
  );
