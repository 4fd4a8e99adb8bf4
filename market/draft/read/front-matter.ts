import { parse } from 'yaml';
import type { LabelReader } from './labels.ts';
import { type Line, textLine, tidy } from './line.ts';
import { type Section, sectionMeaning } from './section.ts';

const KEY = /^["']?([\p{L}_][\p{L}\d_ -]{0,40})["']?:(.*)$/u;
const YAML_OPTIONS = { schema: 'failsafe', maxAliasCount: 0, logLevel: 'error' } as const;
const PLAIN_TEXT = /^\s*[\p{L}\p{N}]/u;
const PLAIN_ITEM = /^\s*- (?![\s"'[{|>&*!#-])(?!.*(?::\s|:$|\s#))/;

/** Each top-level key with its lines, so that a mistake under one key spoils no other. */
function entriesOf(yaml: string): Map<string, string[]> {
  const entries = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of yaml.split('\n')) {
    const [, key, rest = ''] = KEY.exec(line) ?? [];
    if (key === undefined) current.push(line);
    else {
      current = entries.get(key) ?? [];
      current.push(rest);
      entries.set(key, current);
    }
  }
  return entries;
}

const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/** What the writer meant, when YAML cannot tell: a list if the lines are dashed, else one text. */
function asWritten(lines: string[]): string | string[] {
  const filled = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'));
  const dashed = filled.every((line) => line.startsWith('- '));
  return dashed ? filled.map((line) => unquoted(line.slice(2))) : unquoted(filled.join(' '));
}

function readValue(lines: string[]): unknown {
  // Most values are plain, and the YAML parser costs more than the rest of the reading together.
  if (lines.every((line) => line.trim() === '' || PLAIN_ITEM.test(line))) return asWritten(lines);
  if (lines.slice(1).every((line) => line.trim() === '') && PLAIN_TEXT.test(lines[0] ?? '')) return lines[0];
  try {
    return parse(`value: ${lines.join('\n')}`, YAML_OPTIONS).value;
  } catch {
    return asWritten(lines);
  }
}

const isScalar = (value: unknown): value is string | null => typeof value !== 'object' || value === null;

function linesOf(value: unknown, depth: number): Line[] {
  const item = (text: string, at = depth): Line => textLine(text, { depth: at, marker: '-', opens: true });
  if (isScalar(value)) return [item(value ?? '')];
  if (!Array.isArray(value)) {
    return Object.entries(value as object).flatMap(([key, inner]) => {
      const flat = [inner].flat();
      return flat.every(isScalar)
        ? [item(`${key}: ${flat.join(', ')}`)]
        : [item(key), ...linesOf(inner, depth + 1)];
    });
  }
  // In a list of mappings, the first entry names the item and the others describe it.
  return value.flatMap((element) =>
    linesOf(element, depth).map((line, at) => {
      if (line.kind !== 'text') return line;
      return at === 0
        ? { ...line, text: line.text.replace(/^(?:name|id): |^step: \d+$/, '') }
        : { ...line, depth: line.depth + 1 };
    }),
  );
}

const scalarLines = (text: string): Line[] =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line, at) => ({ ...textLine(line, { depth: 0, marker: '', opens: at === 0 }), inline: true }));

/** The title and the sections that YAML keys give, as in the front matter of a SKILL.md. */
export function readFrontMatter(yaml: string, labelOf: LabelReader): { title?: string; sections: Section[] } {
  const entries = entriesOf(yaml);
  const sections: Section[] = [];
  for (const [name, lines] of entries) {
    const label = labelOf(name);
    const meaning = sectionMeaning(label);
    if (label?.fit !== 'exact' || meaning === 'other') continue;
    const value = readValue(lines);
    const section = {
      meaning,
      label,
      name,
      lines: isScalar(value) ? scalarLines(value ?? '') : linesOf(value, 1),
    };
    if (/^description$/i.test(name)) sections.unshift(section);
    else sections.push(section);
  }
  const title = asWritten(entries.get('title') ?? entries.get('name') ?? []);
  return { title: typeof title === 'string' ? tidy(title) : undefined, sections };
}
