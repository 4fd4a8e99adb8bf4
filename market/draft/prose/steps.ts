import { holdsId, markIds } from './ids.ts';
import { asTyped, everywhere, grammarOf, MAX_SENTENCE_LENGTH } from './language.ts';
import { masked, splitAt, wordCount } from './split.ts';

const SUBJECT_ONLY =
  /^(?:it|the skill|the agent|you|i|we|(?:이 )?스킬[은이]|순서는|절차는)?(?: ?(?:should|would|will|can))?$/i;

const bare = (clause: string): string => clause.replace(/^[,: ]+|(?:,| and)$/g, '').trim();

export const runsCaller = (clause: string): boolean =>
  holdsId(clause) && grammarOf(clause).calls.test(markIds(asTyped(clause)));

export interface Ordered {
  /** What stands before the first word of order. */
  lead: string;
  steps: string[];
  /** It says "first". */
  opens: boolean;
}

/** A sentence cut at its words of order: first, then, finally. */
export function inOrder(sentence: string): Ordered {
  const { first, next } = grammarOf(sentence);
  const visible = masked(sentence);
  const opening = first.exec(visible);
  const start = opening ?? next.exec(visible);
  if (!start) return { lead: sentence, steps: [], opens: false };
  const lead = bare(sentence.slice(0, start.index));
  const steps = splitAt(sentence.slice(start.index + start[0].length), everywhere(next))
    .map(bare)
    .filter(Boolean);
  return { lead: SUBJECT_ONLY.test(lead) ? '' : lead, steps, opens: opening !== null };
}

/** "Load it with a.b and rank it with c.d" as two steps. Without a caller, such a comma may only list things. */
export function inSequence(clause: string): string[] {
  if (!holdsId(clause)) return [clause];
  const parts = splitAt(clause, everywhere(grammarOf(clause).sequence));
  const isClause = (part: string): boolean =>
    holdsId(part) || wordCount(part) > 2 || /[가-힣](?:[면서고]|받아)$/.test(part);
  return parts.every(isClause) ? parts : [clause];
}

/** The steps in a sentence that is known to tell steps. */
export function orderedClauses(sentence: string): string[] {
  if (sentence.length > MAX_SENTENCE_LENGTH) return [sentence];
  const { lead, steps } = inOrder(sentence);
  return [lead, ...steps].filter(Boolean).flatMap(inSequence);
}
