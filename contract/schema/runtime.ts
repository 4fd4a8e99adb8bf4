// What the compiled validators need at run time. Ajv's own copies are CommonJS.
import type { Static, TSchema } from '@sinclair/typebox';
import type { ErrorObject } from 'ajv';

export type Validator<Schema> = ((
  value: unknown,
) => value is Schema extends TSchema ? Static<Schema> : unknown) & { errors?: ErrorObject[] | null };

export const ucs2length = (text: string): number => [...text].length;
