import { LANGUAGES } from '../../contract/terms.ts';
import { draftMessages } from '../words/draft.ts';

const HINTS = LANGUAGES.flatMap((language) => Object.values(draftMessages(language).hints));
const HINT = new RegExp(HINTS.map((hint) => hint.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')).join('|'), 'gi');
const GONE = '\0';

export const placeholder = (hint: string): string => `(${hint})`;

export const holdsPlaceholder = (text: string): boolean => text.search(HINT) >= 0;

/** Leaves what was typed before, after or inside a placeholder of our template. */
export function withoutPlaceholders(text: string): string {
  const marked = text.replaceAll(GONE, '').replace(HINT, GONE);
  if (!marked.includes(GONE)) return marked;
  return marked
    .replace(/\(([^()\0]*)\0([^()\0]*)\)/g, '$1 $2 ')
    .replaceAll(GONE, ' ')
    .replace(/ +/g, ' ')
    .replace(/^ ?[:：] |(?<=:) [:：]/, '');
}
