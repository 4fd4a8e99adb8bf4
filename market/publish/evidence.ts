// The parts of an entry that say who did what.

import { PATHS } from '../../contract/published/publication.ts';
import type { Entry, RecalledVersion, Snapshot, VersionInfo } from '../../contract/published/skill.schema.ts';
import { compareText } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';
import { revisionName } from '../ledger/identity.ts';
import { authorName, type LoginOf } from '../ledger/people.ts';
import { comparePositions } from '../ledger/position.ts';
import { wordsAt } from '../ledger/words.ts';
import { reviewCounts, verificationCounts } from '../thread/grounds.ts';
import { rulesBrokenBy } from '../thread/import-screening.ts';
import type { View } from '../thread/view.ts';

export type SnapshotOf = (hash: string) => Snapshot;

type Evidence = Pick<Entry, 'suggestions' | 'openFindings' | 'reviews' | 'verifications' | 'rebuilds'>;

/** Suggestions that can still be adopted or dropped. */
export const liveSuggestions = ({ standing, record }: View): View['standing']['suggestions'] =>
  standing.suggestions.filter(
    ({ number, post }) =>
      standing.adoptions.has(number) ||
      record.comments.some(({ id, role, hidden }) => id === post && role === 'suggestion' && !hidden),
  );

/** Every agent downloads the index, and an originator has no limit in their own thread. */
export const MAX_LISTED = 100;

/** Saying so again makes no second review, unless only that one counts. */
export const distinctReviews = ({ standing }: View): View['standing']['reviews'] =>
  [
    ...new Map(
      standing.reviews
        .toReversed()
        .map((entry) => [`${entry.by?.login} ${entry.revision} ${entry.maintainer}`, entry]),
    ).values(),
  ].sort(comparePositions);

export function evidenceOf(view: View, loginOf: LoginOf): Evidence {
  const { standing, reader } = view;
  const { config } = reader.rules;
  const shown = (hash: string | null): string | null =>
    view.tier === 'blocked' ? null : wordsAt(view.record, hash);
  const deed = ({
    by,
    at,
    url,
  }: {
    by: Person | null;
    at: string;
    url: string;
  }): Pick<Evidence['reviews'][number], 'login' | 'at' | 'url'> => ({
    login: by ? loginOf(by) : authorName(by),
    at,
    url,
  });
  return {
    suggestions: liveSuggestions(view)
      .filter(({ number }, at, all) => at >= all.length - MAX_LISTED || standing.adoptions.has(number))
      .map((entry) => ({
        number: entry.number,
        ...deed(entry),
        adopted: standing.adoptions.has(entry.number),
      })),
    openFindings: [...standing.openFindings].slice(0, MAX_LISTED).map(([number, entry]) => ({
      number,
      kind: entry.effect.kind,
      text: shown(entry.effect.text),
      ...deed(entry),
    })),
    reviews: distinctReviews(view).map((entry) => ({
      ...deed(entry),
      revision: revisionName(entry.revision ?? 0),
      counts: reviewCounts(entry, config),
    })),
    verifications: view.verifications.map((entry) => ({
      ...deed(entry),
      revision: revisionName(entry.revision ?? 0),
      verdict: entry.evidence.verdict,
      build: shown(entry.evidence.build),
      environment: shown(entry.evidence.environment),
      counts: verificationCounts(entry, config),
    })),
    rebuilds: view.rebuilds
      .slice(-MAX_LISTED)
      .flatMap(({ verdict: { type, pack, tests }, ...entry }) =>
        pack && view.tier !== 'blocked' ? { ...deed(entry), type, pack, tests } : [],
      ),
  };
}

const publishedVersions = (view: View, snapshotOf: SnapshotOf): View['standing']['versions'] =>
  view.standing.versions.filter(
    ({ published, imported, snapshot }) =>
      view.snapshot && published && (!imported || rulesBrokenBy(snapshotOf(snapshot)).length === 0),
  );

export function recalledVersionsOf(view: View, snapshotOf: SnapshotOf): RecalledVersion[] {
  const { issued, yanked, recallReasons } = view.standing;
  const published = new Set(publishedVersions(view, snapshotOf).map(({ version }) => version));
  return [...issued]
    .filter((version) => !published.has(version))
    .sort((a, b) => a - b)
    .map((version) => ({
      version,
      status: yanked.has(version) ? 'yanked' : 'recalled',
      reason: wordsAt(view.record, recallReasons.get(version) ?? null),
    }));
}

export function versionsOf(
  view: View,
  evidence: Evidence,
  snapshotOf: SnapshotOf,
  loginOf: LoginOf,
): VersionInfo[] {
  return publishedVersions(view, snapshotOf).map(({ version, revisions, tier, snapshot, url, by }) => {
    const names = revisions.map(revisionName);
    const whoOf = (deeds: { login: string; revision: string; counts: boolean }[]): string[] =>
      [
        ...new Set(
          deeds
            .filter(({ revision, counts }) => counts && names.includes(revision))
            .map(({ login }) => login),
        ),
      ].sort(compareText);
    const { revision, acceptedAt, acceptedBy } = snapshotOf(snapshot);
    return {
      version,
      revision,
      revisions: [...new Set(names)],
      trustTier: tier,
      path: PATHS.version(view.record.id, version),
      digest: snapshot,
      acceptedAt,
      acceptedBy: by ? loginOf(by) : acceptedBy,
      acceptanceUrl: url,
      reviewers: whoOf(evidence.reviews),
      verifiers: whoOf(evidence.verifications.filter(({ verdict }) => verdict === 'Pass')),
    };
  });
}
