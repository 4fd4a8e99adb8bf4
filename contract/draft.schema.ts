import { type Static, Type } from '@sinclair/typebox';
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

/** The fields of a draft that are published. */
export const DraftFields = Type.Object({
  title: Type.String(),
  summary: Type.String(),
  intent: Type.String(),
  inputs: Texts,
  dataSources: Texts,
  procedure: Texts,
  executionPlan: Type.Array(PlanStep),
  outputs: Texts,
  outputSchema: Texts,
  criteria: Texts,
  forbidden: Texts,
  completionCriteria: Texts,
  examples: Texts,
  tags: Texts,
  mappedBuiltinSkills: Texts,
  missingDetails: Type.Array(Type.String(), {
    description: 'One entry for each gap, as `field: what to add`. Empty exactly when the draft is complete.',
  }),
  warnings: Texts,
  unverifiedCallers: Type.Boolean({
    description: 'True when there was no catalogue to check the plan against.',
  }),
  origins: Origins,
});
export type DraftFields = Static<typeof DraftFields>;

export const Flag = Type.Object({ rule: OneOf(SCREENING_RULES), line: Type.Integer({ minimum: 1 }) });
export type Flag = Static<typeof Flag>;

export const PlacedFlag = Type.Object({ ...Flag.properties, place: OneOf(['title', 'body']) });
export type PlacedFlag = Static<typeof PlacedFlag>;
