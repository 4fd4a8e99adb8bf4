import type { Entry, Verification } from '../../../contract/published/skill.schema.ts';
import type { warnings as words } from '../words/warnings.ts';

export type WarningName = keyof typeof words.titles;

export interface Warning {
  name: WarningName;
  tone: 'danger' | 'warning' | 'plain';
  applies: (skill: Entry) => boolean;
  /** Set where the tier says it already, or it is true of the whole market. */
  notOnCards?: true;
}

export const failedVerifications = (skill: Entry): Verification[] =>
  skill.verifications.filter(({ verdict, revision }) => verdict === 'Fail' && revision === skill.revision);

/** The gravest first. */
const WARNINGS: Warning[] = [
  { name: 'blocked', tone: 'danger', applies: (skill) => skill.trustTier === 'blocked', notOnCards: true },
  { name: 'withdrawn', tone: 'danger', applies: (skill) => skill.withdrawn },
  { name: 'brokenCallers', tone: 'danger', applies: (skill) => skill.brokenCallers.length > 0 },
  { name: 'failedVerification', tone: 'danger', applies: (skill) => failedVerifications(skill).length > 0 },
  { name: 'findings', tone: 'warning', applies: (skill) => skill.openFindings.length > 0 },
  { name: 'pending', tone: 'warning', applies: (skill) => skill.revisionStatus === 'pendingReview' },
  { name: 'sourceGone', tone: 'warning', applies: (skill) => skill.sourceStatus === 'missing' },
  { name: 'importGaps', tone: 'warning', applies: (skill) => skill.importGaps.length > 0 },
  {
    name: 'draft',
    tone: 'plain',
    applies: (skill) => skill.trustTier === 'marketDraft' && !skill.withdrawn,
    notOnCards: true,
  },
  {
    name: 'unverifiedCallers',
    tone: 'plain',
    applies: (skill) => skill.unverifiedCallers && skill.executionPlan.length > 0,
    notOnCards: true,
  },
];

export const warningsOf = (skill: Entry): Warning[] => WARNINGS.filter(({ applies }) => applies(skill));
