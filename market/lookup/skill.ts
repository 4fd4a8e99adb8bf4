import { ALL_LIST_FIELDS, byField, TEXT_FIELDS } from '../../contract/fields.ts';
import type { PlanStep } from '../../contract/published/draft.schema.ts';
import type { ReadableSkill } from '../../contract/published/readable.schema.ts';

type Optional = 'name' | 'discussionNumber' | 'revision' | 'access' | 'takedownReason';

/** A published skill, with what its market left unsaid filled in. */
export type Skill = Required<Omit<ReadableSkill, Optional | 'executionPlan' | 'author'>> &
  Pick<ReadableSkill, Optional> & { executionPlan: PlanStep[]; author: string };

const LISTS = [
  ...ALL_LIST_FIELDS,
  'reviewers',
  'brokenCallers',
  'importGaps',
  'packs',
  'powers',
  'files',
  'openFindings',
  'verifications',
  'versions',
] as const;

const UNSAID = {
  ...byField(LISTS, (): never[] => []),
  ...byField(TEXT_FIELDS, () => ''),
  description: '',
  credits: {},
  version: null,
  digest: null,
  successor: null,
  itemPath: null,
  license: null,
  assurance: null,
  acceptedBy: null,
  acceptedAt: null,
  revisionStatus: 'current',
  pendingCommentCount: 0,
  sourceStatus: 'present',
  withdrawn: false,
  unverifiedCallers: false,
} as const;

/** For a market that publishes no `status`. */
function impliedStatus({
  trustTier,
  withdrawn,
  takedownReason = null,
}: ReadableSkill): Pick<Skill, 'status' | 'statusReason'> {
  if (trustTier === 'blocked') return { status: 'blocked', statusReason: takedownReason };
  return withdrawn
    ? { status: 'withdrawn', statusReason: takedownReason }
    : { status: 'active', statusReason: null };
}

export const toSkill = (published: ReadableSkill): Skill => ({
  ...UNSAID,
  ...impliedStatus(published),
  // A market that does not say which it is may have changed the text.
  revised: published.revisionStatus === 'pendingReview',
  ...published,
  author: published.author ?? 'ghost',
  executionPlan: (published.executionPlan ?? []).map((step, at) => ({
    step: step.step ?? at + 1,
    engine: step.engine || null,
    purpose: step.purpose ?? '',
    inputs: step.inputs ?? [],
    outputs: step.outputs ?? [],
    failureMode: step.failureMode ?? null,
  })),
});
