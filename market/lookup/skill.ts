import type { PlanStep } from '../../contract/draft.schema.ts';
import type { ReadableSkill } from '../../contract/published/readable.schema.ts';
import { LIST_FIELDS } from '../../contract/terms.ts';

type Optional = 'name' | 'discussionNumber' | 'revision' | 'access';

/** A published skill, with what its market left unsaid filled in. */
export type Skill = Required<Omit<ReadableSkill, Optional | 'executionPlan' | 'author'>> &
  Pick<ReadableSkill, Optional> & { executionPlan: PlanStep[]; author: string };

const LISTS = [
  ...LIST_FIELDS,
  'tags',
  'mappedBuiltinSkills',
  'missingDetails',
  'warnings',
  'reviewers',
  'brokenCallers',
  'importGaps',
  'packs',
  'openFindings',
  'versions',
] as const;

const UNSAID = {
  ...(Object.fromEntries(LISTS.map((field) => [field, []])) as Record<(typeof LISTS)[number], never[]>),
  title: '',
  summary: '',
  intent: '',
  credits: {},
  version: null,
  digest: null,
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

export const toSkill = (published: ReadableSkill): Skill => ({
  ...UNSAID,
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
