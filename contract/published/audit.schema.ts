// What `audit` answers, and what it asks of a market.
import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Texts } from '../schema/parts.ts';
import { SkillStatus } from './status.schema.ts';

export const COPY_STATUSES = ['current', 'outdated', 'edited', 'deprecated', 'recalled', 'unknown'] as const;

export const AuditedSkill = Type.Object({
  path: Type.String({ description: 'The installed folder.' }),
  id: Type.String(),
  version: Nullable(Type.Integer(), 'The installed version.'),
  status: OneOf(COPY_STATUSES),
  reason: Nullable(Type.String(), 'Why it is deprecated or recalled, in the words of whoever decided so.'),
  successor: Nullable(Type.String(), 'The id of the skill to use instead.'),
  edited: Nullable(Type.Boolean(), 'Null if that cannot be told.'),
  market: Nullable(Type.String(), 'The market that answered.'),
  removed: Type.Boolean(),
  advice: Type.Array(Type.String(), { description: 'What this means, and what to do next.' }),
});
export type AuditedSkill = Static<typeof AuditedSkill>;

export const AuditReport = Type.Object({
  ok: Type.Boolean({ description: 'False if a skill is recalled, or there is an error.' }),
  skills: Type.Array(AuditedSkill),
  errors: Type.Array(Type.String(), { description: 'Each market or folder that could not be read.' }),
  outsideText: Type.Object({ notice: Type.String(), fields: Texts }),
});
export type AuditReport = Static<typeof AuditReport>;

/** Any word for a status, so that one from a later release does not hide a recall. */
export const ReadableStatus = Type.Object({
  ...Type.Pick(SkillStatus, ['repository', 'id', 'reason', 'successor', 'version']).properties,
  status: Type.String(),
  trustTier: Type.String(),
  versions: Type.Array(
    Type.Object({
      version: Type.Integer(),
      status: Type.String(),
      hashes: Texts,
      frontMatter: Type.Optional(Type.String()),
    }),
  ),
});
export type ReadableStatus = Static<typeof ReadableStatus>;

export const validated = { isReadableStatus: ReadableStatus };
