import { type Static, Type } from '@sinclair/typebox';
import { byField, DRAFT_FIELDS, FIELD_NAMES, type FieldName } from '../fields.ts';
import { Nullable, OneOf, Sha256, Texts } from '../schema/parts.ts';
import { FLAG_RULES, POWERS } from '../terms.ts';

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

export const SkillFile = Type.Object({
  path: Type.String(),
  sha256: Sha256,
  bytes: Type.Integer(),
  executable: Type.Boolean(),
});
export type SkillFile = Static<typeof SkillFile>;

/** What is published of a skill's folder. */
export const FolderFields = Type.Object({
  description: Type.String({ description: "What makes an agent choose the skill, in the author's words." }),
  powers: Type.Array(OneOf(POWERS)),
  files: Type.Array(SkillFile, {
    description: "Once accepted, exactly what is installed. A draft's SKILL.md is still without our notice.",
  }),
});
export type FolderFields = Static<typeof FolderFields>;

export const Flag = Type.Object({ rule: OneOf(FLAG_RULES), line: Type.Integer({ minimum: 1 }) });
export type Flag = Static<typeof Flag>;

export const PlacedFlag = Type.Object({
  ...Flag.properties,
  place: OneOf(['title', 'body', 'file']),
  path: Type.Optional(Type.String({ description: 'Of the file, inside the folder.' })),
});
export type PlacedFlag = Static<typeof PlacedFlag>;
