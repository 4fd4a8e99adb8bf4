import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { stopLine } from '../../../contract/located/json-stop.ts';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../../../contract/pack/terms.ts';
import type { Fault } from './reporter.ts';

export type Path = readonly (string | number)[];

export interface ParsedJson {
  value: unknown;
  /** The line, within the text, of the deepest value on the path that exists. */
  lineOf(path: Path): number;
}

export interface JsonFault {
  fault: Fault;
  line: number;
}

interface Place {
  line: number;
  inside: Map<string, Place> | null;
}

/** Strict JSON with no repeated key, since readers disagree on which one wins. */
export function parseJson(text: string): ParsedJson | JsonFault {
  const excess = excessOf(text);
  if (excess) return { fault: excess, line: 1 };
  try {
    // Momoa gives positions and every key, but lets a few things through that JSON forbids.
    const repeats: number[] = [];
    const root = placeOf(parse(text).body, repeats);
    const [repeat] = repeats;
    if (repeat) return { fault: { kind: 'repeatedKey' }, line: repeat };
    return { value: JSON.parse(text), lineOf: (path) => path.reduce(stepInto, root).line };
  } catch (error) {
    return { fault: { kind: 'syntax' }, line: stopLine(text, error) ?? 1 };
  }
}

const stepInto = (place: Place, key: string | number): Place =>
  place.inside?.get(String(key)) ?? { line: place.line, inside: null };

/** Measured before parsing, as the parser recurses and keeps a node for every value. */
function excessOf(text: string): Fault | null {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (']}'.includes(character)) depth--;
    else if (',[{'.includes(character)) {
      if (character !== ',' && ++depth > MAX_JSON_DEPTH) return { kind: 'tooDeep', value: MAX_JSON_DEPTH };
      if (++values > MAX_JSON_VALUES) return { kind: 'tooManyValues', value: MAX_JSON_VALUES };
    }
  }
  return null;
}

function placeOf(node: ValueNode, repeats: number[]): Place {
  const { line } = node.loc.start;
  if (node.type === 'Array') {
    return {
      line,
      inside: new Map(node.elements.map(({ value }, index) => [`${index}`, placeOf(value, repeats)])),
    };
  }
  if (node.type !== 'Object') return { line, inside: null };
  const inside = new Map<string, Place>();
  for (const { name, value } of node.members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (inside.has(key)) repeats.push(name.loc.start.line);
    inside.set(key, placeOf(value, repeats));
  }
  return { line, inside };
}
