import type { Labels } from '../../contract/settings/config.ts';
import { LANGUAGES, type Language } from '../../contract/terms.ts';
import { cleanText, foldName } from '../../contract/text.ts';
import type { Draft } from '../draft/index.ts';
import { labelReader } from '../draft/read/labels.ts';
import { templateFor } from '../draft/template.ts';
import { outsideFences, unclosedFence } from '../text/markdown/fences.ts';
import { headingOf } from '../text/markdown/lines.ts';
import { fieldLabel } from '../words/draft.ts';

const INSTRUCTIONS = LANGUAGES.map((language) => foldName(fieldLabel('instructions', language)));
/** People also head a section with a line in bold, or one that ends in a colon. */
const LIKE_HEADING = /^(?:\*\*.+\*\*|.+[:：])$/;

/**
 * What to add at the end of a text that is still being written: the template's sections, less those whose heading
 * it has already, in whatever wording and however empty.
 */
export function missingHeadings(text: string, draft: Draft, language: Language, labels: Labels): string {
  const labelOf = labelReader(labels);
  function fieldOf(line = ''): string | undefined {
    const heading = headingOf(line)?.title ?? LIKE_HEADING.exec(line.trim())?.[0];
    const name = heading?.replace(/[*:：]/g, '').trim();
    if (!name) return undefined;
    if (INSTRUCTIONS.includes(foldName(name))) return 'instructions';
    const label = labelOf(name);
    return label?.fit === 'loose' ? undefined : label?.meaning;
  }
  const lines = cleanText(text).split('\n');
  const present = new Set(outsideFences(lines).flatMap((line) => fieldOf(line) ?? []));
  const sections = templateFor(draft, language)
    .split('\n\n')
    .filter((section) => section !== '' && !present.has(fieldOf(section.split('\n')[0]) ?? ''));
  if (sections.length === 0) return '';
  const fence = unclosedFence(lines);
  const lineEnd = text === '' || text.endsWith('\n') ? '' : '\n';
  const gap = fence ? `${fence}\n\n` : text === '' || text.endsWith('\n\n') ? '' : '\n';
  return `${lineEnd}${gap}${sections.join('\n\n')}\n`;
}
