import { type Static, Type } from '@sinclair/typebox';
import { byField, DRAFT_FIELDS, FIELD_NAMES, type FieldName } from './fields.ts';
import { Nullable, OneOf, Texts } from './schema-parts.ts';
import { SCREENING_RULES } from './terms.ts';

export const PlanStep = Type.Object({
  step: Type.Integer({ minimum: 1 }),
  engine: Nullable(Type.String(), "The caller's id, known or not."),
  purpose: Type.String(),
  inputs: Texts,
  outputs: Texts,
  failureMode: Nullable(Type.String()),
});
export type PlanStep = Static<typeof PlanStep>;

const Origins = Type.Object(
  { posts: Texts, items: Type.Record(Type.String(), Type.Array(Type.Integer())) },
  { description: 'Where each item came from: `posts[items.inputs[0]]` is the address of the first input.' },
);
export type Origins = Static<typeof Origins>;

const SHAPES = {
  text: Type.String(),
  list: Texts,
  plan: Type.Array(PlanStep),
  switch: Type.Boolean(),
  origins: Origins,
};

/** The fields of a draft that are published. */
export const DraftFields = Type.Object(
  byField(FIELD_NAMES, (name) => {
    const { shape, by: _, ...notes } = DRAFT_FIELDS[name];
    return { ...SHAPES[shape], ...notes };
  }) as { [Name in FieldName]: (typeof SHAPES)[(typeof DRAFT_FIELDS)[Name]['shape']] },
);
export type DraftFields = Static<typeof DraftFields>;

export const Flag = Type.Object({ rule: OneOf(SCREENING_RULES), line: Type.Integer({ minimum: 1 }) });
export type Flag = Static<typeof Flag>;

export const PlacedFlag = Type.Object({ ...Flag.properties, place: OneOf(['title', 'body']) });
export type PlacedFlag = Static<typeof PlacedFlag>;
