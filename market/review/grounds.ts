import type { Config } from '../../contract/config.ts';
import type { DraftFields } from '../../contract/draft.schema.ts';
import type { VerificationEntry } from '../../contract/store/ledger.schema.ts';
import type { Assurance, Ground } from '../../contract/terms.ts';
import type { Person } from '../../contract/thread.ts';
import { digestOf } from '../ledger/chain.ts';
import type { Applied, Standing } from '../ledger/standing.ts';
import { isListed, samePerson } from '../people.ts';
import { comparePositions } from '../position.ts';

export type Verified = VerificationEntry & {
  by: Person;
  evidence: NonNullable<VerificationEntry['evidence']>;
};

/** What a verification's `criterion` counts through, from 1. */
export const criteriaOf = (fields: DraftFields): string[] => [
  ...fields.criteria,
  ...fields.completionCriteria,
];

export const reviewCounts = ({ maintainer, by }: Applied<'review'> | Verified, config: Config): boolean =>
  maintainer || isListed(by, config.reviewers);

export const verificationCounts = (entry: Verified, config: Config): boolean =>
  entry.evidence.independent && reviewCounts(entry, config);

/** Each person's latest record on each revision. */
export function standingVerifications({ verifications }: Standing): Verified[] {
  const all = verifications
    .filter((entry): entry is Verified => entry.evidence !== null)
    .sort(comparePositions);
  return all.filter(
    (entry, index) =>
      !all
        .slice(index + 1)
        .some((later) => later.revision === entry.revision && samePerson(later.by, entry.by)),
  );
}

/** Only what counts for a gate, for one revision. */
export interface Support {
  reviewers: Person[];
  verifiers: Person[];
  failed: boolean;
  openFindings: number;
}

export function supportFor(
  revision: number,
  fields: DraftFields,
  standing: Standing,
  config: Config,
): Support {
  const records = standingVerifications(standing).filter(
    (entry) => entry.revision === revision && verificationCounts(entry, config),
  );
  return {
    reviewers: standing.reviews
      .filter((review) => review.revision === revision && reviewCounts(review, config))
      .flatMap(({ by }) => by ?? []),
    // New labels can redraft a revision, and a Pass says nothing of criteria that it never saw.
    verifiers: records
      .filter(
        ({ evidence }) => evidence.verdict === 'Pass' && evidence.criteria === digestOf(criteriaOf(fields)),
      )
      .map(({ by }) => by),
    failed: records.some(({ evidence }) => evidence.verdict === 'Fail'),
    openFindings: standing.openFindings.size,
  };
}

const IS_MET: Record<Ground, (support: Support) => boolean> = {
  review: ({ reviewers }) => reviewers.length > 0,
  noOpenFinding: ({ openFindings }) => openFindings === 0,
  verification: ({ verifiers }) => verifiers.length > 0,
  noFailedVerification: ({ failed }) => !failed,
};

const REQUIRED: Record<Assurance, readonly Ground[]> = {
  light: [],
  standard: ['review', 'noOpenFinding'],
  strict: ['review', 'noOpenFinding', 'verification', 'noFailedVerification'],
};

/** What is still needed to accept as curated or as a builtin candidate. */
export const missingGrounds = (support: Support, assurance: Assurance): Ground[] =>
  REQUIRED[assurance].filter((ground) => !IS_MET[ground](support));
