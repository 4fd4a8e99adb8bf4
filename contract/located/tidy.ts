// Brings values that people type, and that have only one meaning, into the shape that a schema expects.
// Whatever does not fit is passed on as it is, for the schema to report.

import { foldName } from '../text.ts';
import { foldKey, isRecord } from './located.ts';

export type Tidy = (value: unknown) => unknown;

export const onText =
  (change: (text: string) => unknown): Tidy =>
  (value) =>
    typeof value === 'string' ? change(value.trim()) : value;

export const asText: Tidy = onText((text) => text);

/** One of a closed set of lower-case words. */
export const asWord: Tidy = onText(foldName);

/** A single text stands for a list of one, or of its parts between `separator`s. */
export const asList =
  (item: Tidy, separator?: RegExp): Tidy =>
  (value) => {
    if (typeof value === 'string')
      return (separator ? value.split(separator) : [value]).filter((part) => part.trim()).map(item);
    return Array.isArray(value) ? value.map(item) : value;
  };

/** Known keys get their proper spelling. A key with no value is left out. */
export function asRecord(fields: Record<string, Tidy>): Tidy {
  const known = new Map(Object.entries(fields).map((field) => [foldKey(field[0]), field]));
  const tidyEntry = ([key, value]: [string, unknown]): [string, unknown][] => {
    const field = known.get(foldKey(key));
    if (!field) return [[key, value]];
    return value === null ? [] : [[field[0], field[1](value)]];
  };
  return (value) => (isRecord(value) ? Object.fromEntries(Object.entries(value).flatMap(tidyEntry)) : value);
}
