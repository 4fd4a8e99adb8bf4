// A SKILL.md's front matter, read as clients read it and written back with nothing of the author's lost.
import { Document, isAlias, isMap, isPair, isScalar, parse, parseDocument, visit, type YAMLMap } from 'yaml';
import { MAX_FRONT_MATTER_LENGTH } from '../../contract/package.ts';

const OPENING = /^\uFEFF?\s*---[ \t]*\r?\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/m;
const TOP_KEY = /^(?=["']?[\p{L}_][^:\n]{0,60}:(?:\s|$))/mu;
const KEY_AND_VALUE = /^(\s*(?:- )?[^\s:#][^:\n]{0,60}:[ \t]+)(\S.*)$/s;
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

export const hasKey = (yaml: string, key: 'name' | 'description'): boolean =>
  new RegExp(`(?:^|^\\{.*)["']?${key}["']? ?:\\s*\\S`, 'im').test(yaml);

// The failsafe schema keeps each scalar as it was typed, so `1.10` is written back as `1.10`.
const parsed = (yaml: string): Document => parseDocument(yaml, { schema: 'failsafe', logLevel: 'error' });

const isYaml = (yaml: string): boolean => parsed(yaml).errors.length === 0;

function quoted(entry: string): string {
  const [, key, value] = KEY_AND_VALUE.exec(entry.trimEnd()) ?? [];
  return key && value
    ? `${key}${JSON.stringify(
        value
          .split('\n')
          .map((line) => line.trim())
          .join(' '),
      )}\n`
    : entry;
}

/** People write `description: Use when: …`, which some clients forgive and others drop the skill for. */
function mended(yaml: string): string {
  const mend = (entry: string): string => {
    if (isYaml(entry)) return entry;
    if (KEY_AND_VALUE.test(entry.split('\n', 1)[0] ?? '')) return quoted(entry);
    return entry
      .split(/^/m)
      .map((line) => (isYaml(line) ? line : quoted(line)))
      .join('');
  };
  return yaml.split(TOP_KEY).map(mend).join('');
}

/** Aliases are written out, so that no key can hide behind one, or change with the name. */
function withoutAliases(yaml: string, document: Document): Document {
  let refers = false;
  visit(document, (_, node) => {
    refers ||= isAlias(node) || (isPair(node) && String(node.key) === '<<');
  });
  return refers
    ? new Document(parse(yaml, { merge: true, logLevel: 'error' }), { aliasDuplicateObjects: false })
    : document;
}

export const toYamlText = (document: Document): string =>
  document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });

/** Null for YAML that is no mapping, is past a limit, or cannot be understood. */
export function readFrontMatter(written: string): FrontMatter | null {
  if (written.length > MAX_FRONT_MATTER_LENGTH) return null;
  try {
    const typed = written.replace(/\r\n?/g, '\n');
    const yaml = isYaml(typed) ? typed : mended(typed);
    const asTyped = parsed(yaml);
    if (asTyped.errors.length > 0) return null;
    const document = withoutAliases(yaml, asTyped);
    const map = document.contents;
    if (!isMap(map) || toYamlText(document).length > 2 * MAX_FRONT_MATTER_LENGTH) return null;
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
