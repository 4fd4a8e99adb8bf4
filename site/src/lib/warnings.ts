import type { Entry } from '../../../contract/published/skill.schema.ts';
import { type Concern, concernsOf } from '../../../market/publish/concerns.ts';
import { meta } from '../data/published.ts';

interface Look {
  tone: 'danger' | 'warning' | 'plain';
  /** Set where the tier says it already, or it is true of the whole market. */
  notOnCards?: true;
}

const LOOKS: Record<Concern, Look> = {
  blocked: { tone: 'danger', notOnCards: true },
  withdrawn: { tone: 'danger' },
  brokenCallers: { tone: 'danger' },
  failedVerification: { tone: 'danger' },
  declined: { tone: 'warning' },
  deprecated: { tone: 'warning' },
  findings: { tone: 'warning' },
  pending: { tone: 'warning' },
  sourceGone: { tone: 'warning' },
  importGaps: { tone: 'warning' },
  newComments: { tone: 'plain' },
  draft: { tone: 'plain', notOnCards: true },
  unverifiedCallers: { tone: 'plain', notOnCards: true },
};

/** Where no contract is required, callers are only a guess at the text, and the contract says that they are unverified. */
const isTold = (name: Concern): boolean => name !== 'unverifiedCallers' || meta.requires === 'contract';

export const warningsOf = (skill: Entry): (Look & { name: Concern })[] =>
  concernsOf(skill)
    .filter(isTold)
    .map((name) => ({ name, ...LOOKS[name] }));
