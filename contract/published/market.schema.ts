import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Texts, Time } from '../schema/parts.ts';
import { ASSURANCES, EFFECTS, LANGUAGES, REQUIREMENTS, ROLES, STATES, TIERS } from '../terms.ts';
import { Credits, Entry, Snapshot } from './skill.schema.ts';
import { SkillStatus } from './status.schema.ts';

const Meta = {
  schemaVersion: Type.Literal('1'),
  generatedAt: Type.String({ ...Time, description: 'The time of the newest fact, not of the run.' }),
};

export const MarketMeta = Type.Object({
  ...Meta,
  source: Type.Literal('github-discussions'),
  category: Type.String(),
  skillCount: Type.Integer(),
  trustPolicy: Type.String(),
  repository: Type.String(),
  repositoryUrl: Type.String(),
  title: Type.String(),
  siteUrl: Nullable(Type.String()),
  installBranch: Type.Optional(
    Nullable(Type.String(), 'The branch of the repository that clients can install from.'),
  ),
  language: OneOf([...LANGUAGES, 'auto']),
  license: Type.String(),
  assurance: OneOf(ASSURANCES),
  requires: OneOf(REQUIREMENTS),
  labels: Type.Record(Type.String(), Texts),
  propose: Type.Object(
    { url: Type.String(), titlePrefix: Type.String() },
    { description: 'Where a new discussion starts, and what its title must begin with there.' },
  ),
});
export type MarketMeta = Static<typeof MarketMeta>;

export const MarketIndex = Type.Object({ meta: MarketMeta, skills: Type.Array(Entry) });
export type MarketIndex = Static<typeof MarketIndex>;

export const CreditEvidence = Type.Object({
  role: OneOf(ROLES),
  login: Type.String(),
  url: Type.String({ description: 'The post that earned it.' }),
  at: Time,
});
export type CreditEvidence = Static<typeof CreditEvidence>;

export const MarketCredits = Type.Object({
  meta: Type.Object({ ...Meta, policy: Type.String() }),
  skills: Type.Array(
    Type.Object({
      skillId: Type.String(),
      sourceUrl: Type.String(),
      credits: Credits,
      evidence: Type.Array(CreditEvidence),
    }),
  ),
  people: Type.Array(
    Type.Object({
      login: Type.String(),
      total: Type.Integer(),
      roles: Type.Record(Type.String(), Type.Integer(), { description: 'Skills credited, by role.' }),
    }),
  ),
});
export type MarketCredits = Static<typeof MarketCredits>;

export const MarketGraph = Type.Object({
  meta: Type.Object(Meta),
  nodes: Type.Array(
    Type.Object({
      id: Type.String(),
      title: Type.String(),
      kind: OneOf(['marketSkill', 'builtinSkill']),
      trustTier: Type.Optional(OneOf(TIERS)),
      state: Type.Optional(OneOf(STATES)),
    }),
  ),
  edges: Type.Array(
    Type.Object({
      src: Type.String(),
      dst: Type.String(),
      kind: OneOf(
        ['mapsToBuiltin', 'similarTo'],
        'A `similarTo` edge leads from the newer skill to the older.',
      ),
      score: Type.Optional(Type.Number()),
    }),
  ),
});
export type MarketGraph = Static<typeof MarketGraph>;

export const MarketSearch = Type.Object({
  meta: Type.Object(Meta),
  words: Type.Record(Type.String(), Type.String(), {
    description: 'By id, the words of the SKILL.md of each skill that a search offers, once each.',
  }),
});
export type MarketSearch = Static<typeof MarketSearch>;

export const PublishedCatalog = Type.Object({
  meta: Type.Object({
    schemaVersion: Type.Literal('1'),
    skillCount: Type.Integer(),
    configured: Type.Boolean({ description: 'False when the repository has no catalogue.' }),
    callers: Type.Array(Type.String(), { description: 'Patterns of the ids that a plan may call.' }),
  }),
  skills: Type.Array(
    Type.Object({
      id: Type.String(),
      title: Type.String(),
      purpose: Type.String(),
      whenToUse: Texts,
      inputs: Texts,
      outputs: Texts,
      tags: Texts,
      effect: Type.Optional(OneOf(EFFECTS)),
      doors: Type.Optional(Texts),
    }),
  ),
});
export type PublishedCatalog = Static<typeof PublishedCatalog>;

/** Each is published as schemas/{name}.schema.json. */
export const PUBLISHED_SCHEMAS = {
  marketIndex: MarketIndex,
  item: Entry,
  version: Snapshot,
  status: SkillStatus,
  marketCredits: MarketCredits,
  marketGraph: MarketGraph,
  marketSearch: MarketSearch,
  catalog: PublishedCatalog,
};
