// A SKILL.md's front matter, read as clients read it and written back with nothing of the author's lost.
import { Document, isAlias, isMap, isScalar, parse, parseDocument, visit, type YAMLMap } from 'yaml';
import { MAX_FRONT_MATTER_LENGTH } from '../../contract/package.ts';

const OPENING = /^\uFEFF?\s*---[ \t]*(?:\r\n?|\n)/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|$)/m;
const TOP_KEY = /^(?=["']?[\p{L}_][^:\n]{0,60}:(?:\s|$))/mu;
const KEY_AND_VALUE = /^(\s*(?:- )?[^\s:#][^:\n]{0,60}:[ \t]+)(\S.*)$/s;
/** Copying from a chat leaves these in indentation and after a key, where YAML takes them for letters. */
const NO_BREAK_SPACES = /^[ \u00A0]*(?:-[ \u00A0]+)?(?:[\w-]+:[ \u00A0]+)?/gm;
/** Clients know these only in lower case. */
const STANDARD_KEYS = ['name', 'description', 'license', 'metadata'];

export interface FrontMatter {
  document: Document;
  map: YAMLMap;
  values: Record<string, unknown>;
}

/** `body` is every character after the closing line. */
export function splitFrontMatter(text: string): { yaml: string; body: string } | null {
  const opening = OPENING.exec(text);
  const rest = text.slice(opening?.[0].length ?? 0);
  const closing = opening && CLOSING.exec(rest);
  if (!closing) return null;
  return { yaml: rest.slice(0, closing.index), body: rest.slice(closing.index + closing[0].length) };
}

export const hasKey = (yaml: string, key: string): boolean =>
  new RegExp(`(?:^|^\\{.*)["']?${key}["']? ?:\\s*\\S`, 'im').test(yaml);

/** Pages of a site have a `description` too. They have a title or a layout, where a skill has a name. */
export const isOfPage = (yaml: string): boolean =>
  !hasKey(yaml, 'name') && hasKey(yaml, '(?:title|layout|date|slug|permalink)');

// The failsafe schema keeps each scalar as it was typed, so `1.10` is written back as `1.10`.
const parsed = (yaml: string): Document => parseDocument(yaml, { schema: 'failsafe', logLevel: 'error' });

const isYaml = (yaml: string): boolean => parsed(yaml).errors.length === 0;

function hasAlias(document: Document): boolean {
  let refers = false;
  visit(document, (_, node) => {
    refers ||= isAlias(node);
  });
  return refers;
}

function quoted(entry: string): string {
  const lines = entry.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  const [, key, value] =
    KEY_AND_VALUE.exec(lines.map((line, at) => (at > 0 ? line.trim() : line)).join(' ')) ?? [];
  return key && value ? `${key}${JSON.stringify(value.trim())}\n` : entry;
}

/** People write `description: Use when: …` or `globs: *.ts`, which some clients forgive and others drop the skill for. */
function mended(yaml: string): string {
  const isSound = (part: string): boolean => isYaml(part) && (yaml.includes('&') || !hasAlias(parsed(part)));
  const mend = (entry: string): string => {
    if (isSound(entry)) return entry;
    if (/^description/i.test(entry) || KEY_AND_VALUE.test(entry.split('\n', 1)[0] ?? ''))
      return quoted(entry);
    return entry
      .split(/^/m)
      .map((line) =>
        isSound(line.trimStart())
          ? line
          : quoted(line).replace(/^(\s*- )(\*.*)$/m, (_, dash, value) => dash + JSON.stringify(value)),
      )
      .join('');
  };
  if (isSound(yaml)) return yaml;
  return yaml
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .split(TOP_KEY)
    .map(mend)
    .join('');
}

/** Aliases are written out, so that no key can hide behind one, or change with the name. */
const withoutAliases = (yaml: string, document: Document): Document =>
  hasAlias(document) || /<< *:/.test(yaml)
    ? new Document(parse(yaml, { merge: true, logLevel: 'error' }), { aliasDuplicateObjects: false })
    : document;

export const toYamlText = (document: Document): string =>
  document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });

/** Null for YAML that is no mapping, is past a limit, or cannot be understood. */
export function readFrontMatter(written: string, limit = MAX_FRONT_MATTER_LENGTH): FrontMatter | null {
  if (written.length > limit) return null;
  try {
    const yaml = mended(
      written.replace(/\r\n?/g, '\n').replace(NO_BREAK_SPACES, (start) => start.replaceAll('\u00A0', ' ')),
    );
    const asTyped = parsed(yaml);
    if (asTyped.errors.length > 0) return null;
    const document = withoutAliases(yaml, asTyped);
    const map = document.contents;
    if (!isMap(map) || toYamlText(document).length > 2 * limit) return null;
    for (const { key } of map.items) {
      const standard = STANDARD_KEYS.find((name) => name === String(key).toLowerCase());
      if (standard && isScalar(key) && !map.has(standard)) key.value = standard;
    }
    return { document, map, values: document.toJS() };
  } catch {
    // Too many aliases, an alias of itself, or nesting deeper than the stack.
    return null;
  }
}

/** Every key and scalar, with escapes such as `\x69` resolved. */
export function scalarsOf({ document }: FrontMatter): string[] {
  const scalars: string[] = [];
  visit(document, { Scalar: (_, { value }) => void scalars.push(String(value)) });
  return scalars;
}

/** A key's value as text. Null where it has none. */
export function textAt(front: FrontMatter | null, key: string): string | null {
  const value = front?.values[key] ?? '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return /^\s*(?:|~|null|\[\]|\{\})\s*$/.test(text) ? null : text;
}

/** Text that only looks like front matter, such as prose between two rules, is body. */
export function readSkillFile(text: string): { front: FrontMatter | null; body: string } {
  const split = splitFrontMatter(text);
  const front = split && readFrontMatter(split.yaml);
  return split && front ? { front, body: split.body } : { front: null, body: text };
}
