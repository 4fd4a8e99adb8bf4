// Code fences as CommonMark defines them, a line at a time.

export interface Fence {
  indent: number;
  /** The run of backticks or tildes. */
  marker: string;
  /** The first word after the marker, and what follows that word. */
  language: string;
  argument: string;
}

const OPENING = /^( {0,3})(`{3,}|~{3,})/;

export function fenceOf(line: string): Fence | null {
  const [opening, indent = '', marker = ''] = OPENING.exec(line) ?? [];
  if (opening === undefined) return null;
  const info = line.slice(opening.length).trim();
  if (marker.startsWith('`') && info.includes('`')) return null;
  const [language = ''] = info.split(/\s/, 1);
  return { indent: indent.length, marker, language, argument: info.slice(language.length).trim() };
}

export function closes(line: string, opening: Fence): boolean {
  const fence = fenceOf(line);
  return fence?.language === '' && fence.marker.startsWith(opening.marker);
}

/** The index of the line that closes the fence opened at `start`, or the number of lines if none does. */
export function closingIndex(lines: readonly string[], start: number, opening: Fence): number {
  let index = start + 1;
  while (index < lines.length && !closes(lines[index] ?? '', opening)) index++;
  return index;
}

export const isBlank = (line: string): boolean => line.trim() === '';

/** A heading's level and text, without its closing hashes. Copying from a chat may leave a no-break space. */
export function headingOf(line: string): { level: number; title: string } | null {
  const [opening, hashes = ''] = /^ {0,3}(#{1,6})(?:\s|$)/.exec(line) ?? [];
  if (opening === undefined) return null;
  const text = line.slice(opening.length).trim();
  return { level: hashes.length, title: text.replace(/[ \t]#+$/, '').trimEnd() };
}

/** The id that a heading ends with, as in `Purpose {#purpose}`. */
export const headingId = (title: string): string | null => /\{#([^\s{}]+)\}$/.exec(title)?.[1] ?? null;
