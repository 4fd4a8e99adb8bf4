// Every fault is reported at once, so rules that span several keys also run on JSON of the wrong shape.
// These readers let them pass over what the schema has already refused.

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const objectsOf = (value: unknown): JsonObject[] => listOf(value).map(objectOf);

/** The indexes of the strings that also stand earlier in the list. */
export function repeatsIn(values: unknown[]): number[] {
  const seen = new Set<string>();
  return values.flatMap((value, index) => {
    if (typeof value !== 'string') return [];
    if (seen.has(value)) return [index];
    seen.add(value);
    return [];
  });
}

export function hasExactly(value: unknown, keys: ReadonlySet<unknown>): boolean {
  const present = Object.keys(objectOf(value));
  return isObject(value) && present.length === keys.size && present.every((key) => keys.has(key));
}

/** Keys sorted, no whitespace. Unlike RFC 8785 it writes any scalar as `JSON.stringify` does. */
export function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${sortedJson(value[key])}`);
  return `{${members.join(',')}}`;
}
