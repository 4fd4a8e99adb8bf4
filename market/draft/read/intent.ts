import { sentencesOf } from '../prose/split.ts';
import { laterWish } from '../prose/summary.ts';
import { isCourtesy } from '../vocabulary.ts';
import { branchesOf, branchText, saysSomething } from './items.ts';
import type { Line } from './line.ts';
import type { Post } from './post.ts';
import { under } from './section.ts';

/** A section's running text. The lines of one paragraph are a line feed apart. */
export function paragraphsOf(lines: Line[]): string[] {
  const paragraphs: string[] = [];
  for (const branch of branchesOf(lines)) {
    const text = branchText(branch);
    if (!saysSomething(text) || (isCourtesy(text) && sentencesOf(text).every((one) => isCourtesy(one))))
      continue;
    const before = branch.line.opens || branch.line.marker ? undefined : paragraphs.pop();
    paragraphs.push(before ? `${before}\n${text}` : text);
  }
  return paragraphs;
}

/** What the skill is for: the front matter's description, a section labelled so, or the opening paragraph. */
export function intentOf({ described, sections }: Post): { intent?: string; summary?: string } {
  const opening = sections
    .slice(0, 2)
    .filter(({ meaning, label }) => meaning === 'unlabelled' || (meaning === 'other' && !label));
  for (const section of [
    ...described,
    ...under(sections, 'intent'),
    ...opening,
    ...under(sections, 'unlabelled'),
  ]) {
    const paragraphs = paragraphsOf(section.lines).slice(0, section.meaning === 'intent' ? undefined : 1);
    const intent = paragraphs.join(' ').replaceAll('\n', ' ');
    if (intent) return { intent, summary: described.includes(section) ? undefined : laterWish(intent) };
  }
  return {};
}
