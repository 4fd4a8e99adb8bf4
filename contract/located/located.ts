// Turns what a schema rejects into findings that name the line and the fix.
import type { ErrorObject } from 'ajv';
import { closest, distance } from 'fastest-levenshtein';
import { foldName, shorten } from '../text.ts';
import type { Finding } from './finding.ts';

export const MAX_DEPTH = 64;

export type Path = readonly string[];

/** A file's value, and where each part of it stands. */
export interface Located {
  file: string;
  value: unknown;
  /** The line of the deepest part of `path` that the file has. */
  lineOf: (path: Path) => number;
}

export interface LocatedOrFaults {
  located: Located | null;
  findings: Finding[];
}

export interface Advice {
  /** What to call the value as a whole. */
  subject?: string;
  /** The keys that the mapping at `path` may have. */
  keysAt?: (path: Path) => readonly string[];
  /** What the value at `path` should be, where the schema alone says too little. */
  expectedAt?: (path: Path) => string | undefined;
}

export const fault = (file: string, line: number, code: string, message: string): Finding => ({
  code,
  severity: 'error',
  message,
  file,
  line,
});

export const unreadable = (finding: Finding): LocatedOrFaults => ({ located: null, findings: [finding] });

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `Execution plan`, `execution_plan` and `executionPlan` are one key. */
export const foldKey = (key: string): string => foldName(key).replace(/[\s_-]/g, '');

export const quoted = (text: string): string => JSON.stringify(shorten(text, 60));

export const tooDeep = (file: string, line: number): Finding =>
  fault(file, line, 'too-deep', `The nesting is deeper than ${MAX_DEPTH} levels. Flatten it.`);

export const duplicateKey = (file: string, line: number, key: string): Finding =>
  fault(file, line, 'duplicate-key', `The key ${quoted(key)} is given twice. Keep one of them.`);

/** Read as UTF-8, a UTF-16 file shows a NUL beside each Latin letter. */
export const utf16Fault = (text: string, file: string): Finding | null =>
  text.includes('\0')
    ? fault(file, 1, 'encoding', 'The file holds NUL bytes, as UTF-16 text does. Save it as UTF-8.')
    : null;

/** For files in which a garbled letter would silently change a name. */
export function encodingFault(text: string, file: string): Finding | null {
  const offset = text.indexOf('\uFFFD');
  const message = 'This line holds bytes that are not UTF-8. Save the file as UTF-8.';
  return (
    utf16Fault(text, file) ?? (offset < 0 ? null : fault(file, lineAt(text, offset), 'encoding', message))
  );
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
};

const nameOf = (path: Path, subject = 'The top level'): string =>
  path.reduce((name, key) => (/^\d+$/.test(key) ? `${name}[${key}]` : `${name}${name && '.'}${key}`), '') ||
  subject;

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'a set of keys and values' : String(value);
}

function didYouMean(typed: string, known: readonly string[]): string {
  const word = foldName(typed).slice(0, 60);
  const nearest = closest(word, [...known]);
  const near = nearest && distance(word, foldName(nearest)) <= Math.max(2, nearest.length / 3);
  return near ? ` Did you mean "${nearest}"?` : '';
}

function expectation({ keyword, params, message }: ErrorObject): string {
  if (keyword === 'enum') return `must be one of ${params.allowedValues.join(', ')}`;
  if (keyword === 'minLength' && params.limit === 1) return 'must not be empty';
  if (keyword !== 'type') return message ?? 'is not valid';
  const types: string[] = [params.type].flat();
  return `must be ${types.map((type) => TYPE_NAMES[type] ?? type).join(' or ')}`;
}

function describe({ file, value, lineOf }: Located, error: ErrorObject, advice: Advice): Finding {
  const { keyword, params } = error;
  const path = error.instancePath.split('/').slice(1);
  if (keyword === 'required') {
    const message = `${nameOf(path, advice.subject)} has no "${params.missingProperty}". Add it.`;
    return fault(file, lineOf(path), 'missing-key', message);
  }
  if (keyword === 'additionalProperties') {
    const key: string = params.additionalProperty;
    const known = advice.keysAt?.(path) ?? [];
    const fix =
      didYouMean(key, known) || ` Remove it${known.length ? `, or use one of ${known.join(', ')}` : ''}.`;
    return fault(
      file,
      lineOf([...path, key]),
      'unknown-key',
      `Unknown key ${quoted(nameOf([...path, key]))}.${fix}`,
    );
  }
  const found = valueAt(value, path);
  const expected = advice.expectedAt?.(path);
  const guess =
    keyword === 'enum' && typeof found === 'string' ? didYouMean(found, params.allowedValues) : '';
  const message = `${nameOf(path, advice.subject)} ${expected ? `must be ${expected}` : expectation(error)}, but is ${shown(found)}.${guess}`;
  return fault(file, lineOf(path), keyword === 'type' ? 'wrong-type' : 'wrong-value', message);
}

/** Ajv reports a nullable value's fault three times: itself, "must be null" and "must match anyOf". */
const isUnionNoise = ({ keyword, params }: ErrorObject): boolean =>
  keyword === 'anyOf' || params.type === 'null';

/** One finding for each faulty value, in the order of the file. */
export function locateFaults(
  located: Located,
  errors: readonly ErrorObject[] | null | undefined,
  advice: Advice = {},
): Finding[] {
  const firstAtEachPlace = new Map<string, ErrorObject>();
  for (const error of errors ?? []) {
    const place = `${error.instancePath} ${error.params.missingProperty ?? error.params.additionalProperty}`;
    if (!isUnionNoise(error) && !firstAtEachPlace.has(place)) firstAtEachPlace.set(place, error);
  }
  return [...firstAtEachPlace.values()]
    .map((error) => describe(located, error, advice))
    .sort((a, b) => a.line - b.line);
}
