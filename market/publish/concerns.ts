// What somebody should know of a skill before relying on it. The comment, look-up, the site and triage all tell this list.
import type { Entry, Verification } from '../../contract/published/skill.schema.ts';

type Report = Pick<Verification, 'verdict' | 'revision'>;

/** The part of an entry that concerns rest on. */
export interface Concerned
  extends Pick<
    Entry,
    | 'trustTier'
    | 'withdrawn'
    | 'brokenCallers'
    | 'revisionStatus'
    | 'revised'
    | 'sourceStatus'
    | 'importGaps'
    | 'unverifiedCallers'
    | 'executionPlan'
  > {
  status: string;
  revision?: string;
  verifications: readonly Report[];
  openFindings: readonly unknown[];
}

export const failedVerifications = <Each extends Report>(skill: {
  revision?: string;
  verifications: readonly Each[];
}): Each[] =>
  skill.verifications.filter(({ verdict, revision }) => verdict === 'Fail' && revision === skill.revision);

/** The gravest first. */
const APPLIES = {
  blocked: (skill) => skill.trustTier === 'blocked',
  withdrawn: (skill) => skill.withdrawn,
  declined: (skill) => skill.status === 'declined',
  deprecated: (skill) => skill.status === 'deprecated',
  brokenCallers: (skill) => skill.brokenCallers.length > 0,
  failedVerification: (skill) => failedVerifications(skill).length > 0,
  findings: (skill) => skill.openFindings.length > 0,
  pending: (skill) => skill.revisionStatus === 'pendingReview' && skill.revised,
  sourceGone: (skill) => skill.sourceStatus === 'missing',
  importGaps: (skill) => skill.importGaps.length > 0,
  newComments: (skill) => skill.revisionStatus === 'pendingReview' && !skill.revised,
  draft: (skill) => skill.trustTier === 'marketDraft' && !skill.withdrawn && skill.status !== 'declined',
  unverifiedCallers: (skill) => skill.unverifiedCallers && skill.executionPlan.length > 0,
} satisfies Record<string, (skill: Concerned) => boolean>;

/** Whatever tells concerns has a table by this type, so that a new one cannot be left out unawares. */
export type Concern = keyof typeof APPLIES;

export const concernsOf = (skill: Concerned): Concern[] =>
  (Object.keys(APPLIES) as Concern[]).filter((concern) => APPLIES[concern](skill));
