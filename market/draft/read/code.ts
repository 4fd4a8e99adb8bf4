import { splitAt } from '../prose/split.ts';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function describeProperty(property: unknown): string {
  if (!isRecord(property)) return shown(property);
  const { type, description, ...rest } = property;
  return [type, description, Object.keys(rest).length > 0 ? rest : undefined]
    .filter((part) => part !== undefined)
    .map(shown)
    .join(', ');
}

/** The fields of a JSON sample or a JSON Schema. Null when the text is neither. */
function jsonFields(text: string): string[] | null {
  try {
    const parsed: unknown = JSON.parse(text);
    const value: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
    if (!isRecord(value)) return null;
    const { properties } = value.type === 'array' && isRecord(value.items) ? value.items : value;
    const [fields, describe] = isRecord(properties) ? [properties, describeProperty] : [value, shown];
    return Object.entries(fields).map(([name, field]) => `${name}: ${describe(field)}`);
  } catch {
    return null;
  }
}

export const codeLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

const DECLARATION = /^(?:export )?(?:interface|type|class|struct) \w+[^:]*[{:]$/;

/** The items in a code block: a schema's fields, or else its lines. */
export function codeItems(text: string): string[] {
  return (
    jsonFields(text) ??
    codeLines(text)
      .filter((line) => !DECLARATION.test(line))
      .flatMap((line) => (/^\{.*\}$/.test(line) ? splitAt(line.slice(1, -1), /[,;]/g) : [line]))
      .map((line) => line.replace(/^[-*] |[,;]$/g, ''))
  );
}
