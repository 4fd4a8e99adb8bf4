import type { ErrorObject } from 'ajv';
import type { FaultKind, PackCode } from '../../words/en/pack-format.ts';
import type { Block } from './document.ts';
import { type Path, parseJson } from './json.ts';
import type { Fault, Reporter } from './reporter.ts';
import { isObject, type JsonObject } from './values.ts';

/** Reports a fault at a place in the JSON. The path holds only the contract's keys, and indexes. */
type Flag = (code: PackCode, path: Path, kind?: FaultKind, value?: string | number) => void;

export interface Json<Value = JsonObject> {
  value: Value;
  flag: Flag;
}

/** JSON text, and the line of the file at which a fault on one of its own lines is reported. */
export interface JsonSource {
  content: string;
  lineInFile: (line: number) => number;
}

/** A fault in any block but the manifest is reported at its opening fence. */
export const atFence = ({ content, line }: Block): JsonSource => ({ content, lineInFile: () => line });

const showPath = (path: Path): string =>
  path.map((key, index) => (/^\d+$/.test(`${key}`) ? `[${key}]` : `${index ? '.' : ''}${key}`)).join('');

export function readJson(source: JsonSource, code: PackCode, reporter: Reporter): Json<unknown> | null {
  const parsed = parseJson(source.content);
  if ('fault' in parsed) {
    reporter.add(code, source.lineInFile(parsed.line), parsed.fault);
    return null;
  }
  const flag: Flag = (flagged, path, kind = 'wrong', value) =>
    reporter.add(flagged, source.lineInFile(parsed.lineOf(path)), { kind, at: showPath(path), value });
  return { value: parsed.value, flag };
}

export function readObject(source: JsonSource, code: PackCode, reporter: Reporter): Json | null {
  const json = readJson(source, code, reporter);
  if (!json) return null;
  if (isObject(json.value)) return { value: json.value, flag: json.flag };
  json.flag(code, [], 'type', 'object');
  return null;
}

type Params = ErrorObject['params'];

const KEYWORDS: Record<string, (params: Params) => Fault> = {
  required: () => ({ kind: 'missing' }),
  additionalProperties: () => ({ kind: 'extraKey' }),
  'false schema': () => ({ kind: 'unwanted' }),
  type: ({ type }) => ({ kind: 'type', value: [type].flat().join(', ') }),
  enum: ({ allowedValues }) => ({ kind: 'oneOf', value: allowedValues.join(', ') }),
  const: ({ allowedValue }) => ({ kind: 'equals', value: allowedValue }),
  pattern: ({ pattern }) => ({ kind: pattern === '\\S' ? 'blank' : 'wrong' }),
  minLength: ({ limit }) => ({ kind: 'tooShort', value: limit }),
  maxLength: ({ limit }) => ({ kind: 'tooLong', value: limit }),
  minItems: ({ limit }) => ({ kind: 'tooFew', value: limit }),
  maxItems: ({ limit }) => ({ kind: 'tooMany', value: limit }),
  minimum: ({ limit }) => ({ kind: 'tooLow', value: limit }),
  maximum: ({ limit }) => ({ kind: 'tooHigh', value: limit }),
};

export type SchemaCheck = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };

/** Flags whatever the schema refuses, under the code that `codeOf` gives for the place and kind. */
export function checkSchema(
  { value, flag }: Json<unknown>,
  validate: SchemaCheck,
  codeOf: (path: string[], kind: FaultKind) => PackCode,
): void {
  if (validate(value)) return;
  for (const { keyword, instancePath, params } of validate.errors ?? []) {
    // An `if` error only repeats that its branch failed.
    if (keyword === 'if') continue;
    const fault = KEYWORDS[keyword]?.(params) ?? { kind: 'wrong' };
    const path = instancePath.split('/').slice(1);
    if (fault.kind === 'missing') path.push(params.missingProperty);
    flag(codeOf(path, fault.kind), path, fault.kind, fault.value);
  }
}
