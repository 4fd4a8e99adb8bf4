import { type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { OneOf } from '../../schema/parts.ts';

export const Text = Type.String({ pattern: '\\S' });
export const AnyList = Type.Array(Type.Unknown());

export const Closed = <T extends TProperties>(properties: T): TObject<T> =>
  Type.Object(properties, { additionalProperties: false });

/** An object whose `key` is one of `values`. */
export const having = (key: string, ...values: string[]): TSchema => Type.Object({ [key]: OneOf(values) });

/** An object that has none of `keys`. */
export const without = (...keys: string[]): object => ({
  type: 'object',
  properties: Object.fromEntries(keys.map((key) => [key, false])),
});

/** Unlike a union, a condition reports the faults of the one branch that was meant. */
export const when = (condition: object, consequence: object, otherwise: object = {}): object => ({
  if: condition,
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  then: consequence,
  else: otherwise,
});
