// What `search`, `show` and the MCP tools answer.
import { type Static, Type } from '@sinclair/typebox';
import { AUTHORED_FIELDS } from '../fields.ts';
import { Nullable, OneOf, Texts } from '../schema/parts.ts';
import { DraftFields } from './draft.schema.ts';
import { PublishedCatalog } from './market.schema.ts';
import { Entry, OpenFinding } from './skill.schema.ts';

const MatchesEveryWord = Type.Boolean({ description: 'False when it holds only a part of the query.' });

const MarketName = Type.String({ description: "The market's address, or its folder." });

export const BuiltinSkill = Type.Object({
  kind: Type.Literal('builtin'),
  ...PublishedCatalog.properties.skills.items.properties,
  market: MarketName,
});
export type BuiltinSkill = Static<typeof BuiltinSkill>;

/** The limits of an accepted skill. A search gives none for a draft, which is never offered to run. */
const Limits = Type.Pick(DraftFields, ['executionPlan', 'dataSources', 'outputSchema', 'forbidden']);

export const MarketSummary = Type.Object({
  kind: Type.Literal('market'),
  market: MarketName,
  outsideText: Type.Object({
    notice: Type.String(),
    fields: Type.Array(Type.String(), { description: 'The fields that hold community text.' }),
  }),
  ...Type.Pick(Entry, [
    'id',
    'title',
    'summary',
    'description',
    'powers',
    'sourceUrl',
    'trustTier',
    'author',
    'version',
    'missingDetails',
    'revisionStatus',
    'revised',
    'pendingCommentCount',
    'statusReason',
    'successor',
    'access',
  ]).properties,
  status: Type.String({ description: "The skill's present status, such as `active` or `withdrawn`." }),
  statusUrl: Nullable(Type.String(), 'Of its status file. Null for a draft, and in a market that has none.'),
  use: OneOf(['idea-only', 'ask-first', 'assist', 'review-only']),
  useRule: Type.String(),
  notices: Type.Array(Type.String(), { description: 'What the user should be told before relying on it.' }),
  openFindings: Type.Array(Type.Pick(OpenFinding, ['number', 'kind', 'text', 'url'])),
  ...Type.Partial(Limits).properties,
});
export type MarketSummary = Static<typeof MarketSummary>;

export const MarketSkill = Type.Object({
  ...MarketSummary.properties,
  ...Type.Pick(DraftFields, [...AUTHORED_FIELDS, 'mappedBuiltinSkills']).properties,
  ...Type.Pick(Entry, ['files', 'packs', 'license', 'assurance', 'reviewers', 'acceptedBy']).properties,
  document: Nullable(
    Type.String(),
    'SKILL.md, exactly as it is installed. Null for a draft, and for a version without `files`.',
  ),
  name: Nullable(Type.String()),
  revision: Nullable(Type.String()),
  acceptedAt: Nullable(Type.String()),
  credits: Type.Record(Type.String(), Texts),
  digest: Nullable(Type.String(), 'The sha256 that this content was checked against. Null if there is none.'),
  publishedVersions: Type.Array(Type.Integer()),
  install: Type.Array(Type.Object({ tool: Type.String(), command: Type.String() })),
});
export type MarketSkill = Static<typeof MarketSkill>;

export const ShownSkill = Type.Union([BuiltinSkill, MarketSkill], { type: 'object' });
export type ShownSkill = Static<typeof ShownSkill>;

export const LeftOut = Type.Object({
  id: Type.String(),
  market: MarketName,
  missingDoors: Texts,
  unknownCallers: Texts,
});
export type LeftOut = Static<typeof LeftOut>;

export const Unavailable = Type.Object({ market: MarketName, error: Type.String() });
export type Unavailable = Static<typeof Unavailable>;

export const Found = Type.Object({
  builtin: Type.Array(Type.Object({ ...BuiltinSkill.properties, matchesEveryWord: MatchesEveryWord })),
  market: Type.Array(Type.Object({ ...MarketSummary.properties, matchesEveryWord: MatchesEveryWord })),
  corrected: Type.Optional(
    Type.String({ description: 'What was searched instead of the query, in which a slip was corrected.' }),
  ),
  marketSearched: Type.Boolean({ description: 'False when a builtin skill matched every word.' }),
  notSearched: Type.Optional(
    Type.Array(MarketName, { description: 'The markets whose own builtin skill matched.' }),
  ),
  unavailable: Type.Optional(Type.Array(Unavailable, { description: 'The markets that could not be read.' })),
  leftOut: Type.Optional(Type.Array(LeftOut, { description: 'With `doors`: matches that are not offered.' })),
});
export type Found = Static<typeof Found>;
