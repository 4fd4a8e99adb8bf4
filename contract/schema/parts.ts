import { type TNull, type TSchema, type TUnion, type TUnsafe, Type } from '@sinclair/typebox';

export const Nullable = <T extends TSchema>(schema: T, description?: string): TUnion<[T, TNull]> =>
  Type.Union([schema, Type.Null()], description ? { description } : {}) as TUnion<[T, TNull]>;

export const OneOf = <const T extends readonly string[]>(
  values: T,
  description?: string,
): TUnsafe<T[number]> =>
  Type.Unsafe<T[number]>({ type: 'string', enum: [...values], ...(description && { description }) });

export const Texts = Type.Array(Type.String());
export const Sha256 = Type.String({ pattern: '^[0-9a-f]{64}$' });
/** Whole UTC seconds, as GitHub writes them, so that times compare as text. */
export const Time = Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ$' });
