import type { DraftFields } from '../../contract/published/draft.schema.ts';
import type { Config } from '../../contract/settings/config.ts';
import type { VerificationEntry } from '../../contract/store/ledger.schema.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import type { Assurance, Ground } from '../../contract/terms.ts';
import { sha256 } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';
import { digestOf } from '../ledger/chain.ts';
import { isListed, samePerson } from '../ledger/people.ts';
import { comparePositions, visibleComment } from '../ledger/position.ts';
import type { Applied, Standing } from '../ledger/standing.ts';
import type { PostCache } from './post-cache.ts';

export type Verified = VerificationEntry & {
  by: Person;
  evidence: NonNullable<VerificationEntry['evidence']>;
};

/** What a verification's `criterion` counts through, from 1. A skill that states none must do what its title says. */
export function criteriaOf({ criteria, completionCriteria, title, missingDetails }: DraftFields): string[] {
  const stated = [...criteria, ...completionCriteria];
  return stated.length === 0 && missingDetails.length === 0 ? [title] : stated;
}

export const reviewCounts = ({ maintainer, by }: Applied<'review'> | Verified, config: Config): boolean =>
  maintainer || isListed(by, config.reviewers);

export const verificationCounts = (entry: Verified, config: Config): boolean =>
  entry.evidence.independent && reviewCounts(entry, config);

/**
 * Each person's latest record on each revision. One whose comment was since hidden, deleted or changed no longer
 * vouches for anything. A Fail stands all the same, without its words, so that deleting it opens no gate.
 */
export function standingVerifications(
  { verifications }: Standing,
  comments: readonly StoredComment[],
  reader: PostCache,
): Verified[] {
  const all = verifications
    .filter((entry): entry is Verified => entry.evidence !== null)
    .sort(comparePositions);
  const isShown = ({ post, digest }: Verified): boolean => {
    const comment = visibleComment(comments, post);
    // The words of a discussion that is gone are wiped, which retracts nothing.
    if (!comment?.text) return comment !== undefined;
    return reader.read(comment, 'comment').verifyBlocks.some(({ text }) => sha256(text) === digest);
  };
  return all
    .filter(
      (entry, index) =>
        !all
          .slice(index + 1)
          .some((later) => later.revision === entry.revision && samePerson(later.by, entry.by)),
    )
    .flatMap((entry) => {
      if (isShown(entry)) return entry;
      return entry.evidence.verdict === 'Fail'
        ? { ...entry, evidence: { ...entry.evidence, build: null, environment: null } }
        : [];
    });
}

/** Only what counts for a gate, for one revision. */
export interface Support {
  reviewers: Person[];
  verifiers: Person[];
  failed: boolean;
  openFindings: number;
}

export function supportFor(
  { revision, fields }: { revision: number; fields: DraftFields },
  { standing, verifications }: { standing: Standing; verifications: readonly Verified[] },
  config: Config,
): Support {
  const records = verifications.filter(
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
