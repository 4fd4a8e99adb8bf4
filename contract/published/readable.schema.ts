// What look-up asks of a market. Less than the Forge publishes, so that DartLab's own markets pass too.
import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf } from '../schema/parts.ts';
import { DraftFields, FolderFields, PlanStep } from './draft.schema.ts';
import { MarketSearch, PublishedCatalog } from './market.schema.ts';
import { Entry, OpenFinding, PublishedPack, Verification, VersionInfo } from './skill.schema.ts';
import { SkillStatus } from './status.schema.ts';

const Content = Type.Omit(DraftFields, ['origins', 'executionPlan']);

const Standing = Type.Pick(Entry, [
  'name',
  'discussionNumber',
  'revision',
  'version',
  'digest',
  'itemPath',
  'license',
  'assurance',
  'reviewers',
  'acceptedBy',
  'revisionStatus',
  'revised',
  'pendingCommentCount',
  'sourceStatus',
  'withdrawn',
  'statusReason',
  'successor',
  'takedownReason',
  'access',
  'brokenCallers',
  'importGaps',
]);

/** An index entry, an item or a version. */
export const ReadableSkill = Type.Object({
  ...Type.Pick(Entry, ['id', 'trustTier', 'sourceUrl']).properties,
  ...Type.Partial(Content).properties,
  ...Type.Partial(FolderFields).properties,
  ...Type.Partial(Standing).properties,
  ...Type.Partial(
    Type.Object({
      // Any word, so that a status from a later release does not make the whole market unreadable.
      status: Type.String(),
      author: Nullable(Type.String()),
      acceptedAt: Nullable(Type.String()),
      credits: Type.Record(Type.String(), Type.Array(Type.String())),
      executionPlan: Type.Array(Type.Partial(PlanStep)),
      packs: Type.Array(PublishedPack),
      openFindings: Type.Array(Type.Pick(OpenFinding, ['number', 'kind', 'text', 'url'])),
      verifications: Type.Array(Type.Pick(Verification, ['verdict', 'revision'])),
      versions: Type.Array(Type.Pick(VersionInfo, ['version', 'trustTier', 'path', 'digest'])),
    }),
  ).properties,
});
export type ReadableSkill = Static<typeof ReadableSkill>;

export const ReadableIndex = Type.Object({
  meta: Type.Partial(
    Type.Object({
      schemaVersion: OneOf(['1']),
      repository: Type.String(),
      repositoryUrl: Type.String(),
      siteUrl: Nullable(Type.String()),
      installBranch: Nullable(Type.String()),
      language: Type.String(),
    }),
  ),
  skills: Type.Array(ReadableSkill),
});
export type ReadableIndex = Static<typeof ReadableIndex>;

export const ReadableStatus = Type.Object({
  ...Type.Pick(SkillStatus, ['id', 'reason', 'successor', 'version']).properties,
  status: Type.String(),
  versions: Type.Array(Type.Object({ version: Type.Integer(), status: Type.String() })),
});
export type ReadableStatus = Static<typeof ReadableStatus>;

export const validated = {
  isReadableStatus: ReadableStatus,
  isReadableIndex: ReadableIndex,
  isReadableSkill: ReadableSkill,
  isReadableSearch: Type.Pick(MarketSearch, ['words']),
  isReadableCatalog: Type.Pick(PublishedCatalog, ['skills']),
};
