import type { Entry } from '../../../contract/published/skill.schema.ts';
import { type Concern, concernsOf } from '../../../market/publish/concerns.ts';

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

export const warningsOf = (skill: Entry): (Look & { name: Concern })[] =>
  concernsOf(skill).map((name) => ({ name, ...LOOKS[name] }));
