// What `import` reads of a market that DartLab's Forge published. Other keys are ignored.
import { type Static, Type } from '@sinclair/typebox';
import { DraftFields, PlanStep } from '../published/draft.schema.ts';
import { Nullable, OneOf } from '../schema/parts.ts';
import { ACCEPTED_TIERS, ROLES, TIERS } from '../terms.ts';

const UtcTime = Type.String({
  pattern: '^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?(?:Z|\\+00:00)$',
});
const Login = Type.String({ pattern: '^[\\w-]{1,100}(?:\\[bot\\])?$' });
const Ordinal = Type.Integer({ minimum: 1, maximum: 999_999_999 });

const Credits = Type.Partial(
  Type.Record(Type.Union(ROLES.map((role) => Type.Literal(role))), Type.Array(Login)),
);
export type DartLabCredits = Partial<Record<(typeof ROLES)[number], string[]>>;
const Credited = Type.Unsafe<DartLabCredits>(Credits);

const Identity = {
  id: Type.String(),
  title: Type.String(),
  sourceUrl: Type.String({ pattern: '^https?://[\\w.:\\[\\]-]+/[\\w.-]+/[\\w.-]+/discussions/\\d+$' }),
  discussionNumber: Ordinal,
  credits: Type.Optional(Credited),
};

const Entry = Type.Object({
  ...Identity,
  trustTier: OneOf(TIERS),
  author: Type.Optional(Nullable(Login)),
  createdAt: UtcTime,
  updatedAt: UtcTime,
  itemPath: Type.Optional(Nullable(Type.String())),
  commandRejected: Type.Optional(Type.Boolean()),
});
export type DartLabEntry = Static<typeof Entry>;

const Index = Type.Object({
  meta: Type.Object({
    schemaVersion: Type.Optional(OneOf(['1'])),
    /** Only this Forge writes it. */
    propose: Type.Optional(Type.Unknown()),
  }),
  skills: Type.Array(Entry),
});

const Item = Type.Object({
  ...Type.Partial(Type.Omit(DraftFields, ['executionPlan', 'unverifiedCallers', 'origins'])).properties,
  ...Identity,
  executionPlan: Type.Optional(Type.Array(Type.Partial(PlanStep))),
  trustTier: OneOf(ACCEPTED_TIERS),
  version: Ordinal,
  acceptedAt: UtcTime,
  canonicalUpdatedAt: Type.Optional(Nullable(UtcTime)),
  license: Type.Optional(Nullable(Type.String())),
});
export type DartLabItem = Static<typeof Item>;

const CreditsFile = Type.Object({
  skills: Type.Array(Type.Object({ skillId: Type.String(), credits: Credited })),
});

export const validated = { isDartLabIndex: Index, isDartLabItem: Item, isDartLabCredits: CreditsFile };
