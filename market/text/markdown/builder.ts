// The only way that community text enters Markdown that we write. Inside code, GitHub makes no mention, link or markup.
import { UNPRINTABLE } from '../unprintable.ts';

const printable = (text: string): string => text.replace(UNPRINTABLE, ' ');

function backticksAround(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(atLeast, longest + 1));
}

/** One line of inert text. Not for a table cell, where a `|` would still end the cell. */
export function code(text: string): string {
  const line = printable(text).replace(/\s+/g, ' ').trim() || '…';
  const ticks = backticksAround(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** An inert block, which GitHub gives a copy button. It must start a line, outside any list. */
export function fenced(text: string, language: string = 'text'): string {
  const ticks = backticksAround(text, 3);
  return `${ticks}${language}\n${printable(text).trimEnd()}\n${ticks}`;
}

/** `label` is Markdown already. An address that is not http(s) gives the label alone. */
export function link(label: string, url: string): string {
  if (!URL.canParse(url) || !/^https?:\/\//i.test(url)) return label;
  const escaped = new URL(url).href.replace(
    /[()<>`\\ ]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `[${label}](${escaped})`;
}

type Maybe = string | false | null | undefined;

export const paragraphs = (...blocks: Maybe[]): string => blocks.filter(Boolean).join('\n\n');

export const bullets = (items: readonly Maybe[]): string =>
  items.flatMap((item) => (item ? `- ${item}` : [])).join('\n');

export const numbered = (items: readonly string[]): string =>
  items.map((item, index) => `${index + 1}. ${item}`).join('\n');

/** `summary` must be our own words. */
export const folded = (summary: string, body: string): string =>
  `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
