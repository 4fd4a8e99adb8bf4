import { MAX_NUMBERED_LINES } from '../limits.ts';
import { asText, linesOf } from './text.ts';

/** A file as it is, with a span for each line that the styles number. */
export function sourceHtml(text: string): string {
  const lines = linesOf(text);
  const html = asText(lines.join('\n'));
  return lines.length > MAX_NUMBERED_LINES
    ? `<code>${html}</code>`
    : `<span>${html.replaceAll('\n', '\n</span><span>')}\n</span>`;
}
