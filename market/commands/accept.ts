import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { AcceptEffect } from '../../contract/store/ledger.schema.ts';
import { type AcceptedTier, TIER_COMMANDS } from '../../contract/terms.ts';
import { compareText } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';
import { revisionName } from '../identity.ts';
import { type Credit, creditLists, creditsOf } from '../ledger/credits.ts';
import { authorName, loginsFrom } from '../people.ts';
import { positionOf } from '../position.ts';
import { missingGrounds, type Support, standingVerifications, supportFor } from '../review/grounds.ts';
import { draftOf } from '../revision/draft.ts';
import {
  brokenCallersOf,
  type Content,
  changedFields,
  contentOf,
  publishedPacks,
} from '../revision/snapshot.ts';
import type { Occasion, Revision, Ruling } from './hearing.ts';
import { type CommandRule, maintainers, numberOrNull, REVISION, syntax } from './rule.ts';
import { overtaken, revisionSeen } from './staleness.ts';

export const acceptAs = (tier: AcceptedTier): CommandRule => ({
  usage: '[rN]',
  syntax: syntax(`(?:${REVISION})?`),
  authority: maintainers,
  asksPermission: true,
  judge: (occasion, { revision }) => overtaken(occasion) ?? accept(occasion, tier, numberOrNull(revision)),
});

function accept(occasion: Occasion, tier: AcceptedTier, named: number | null): Ruling {
  const { standing, input } = occasion.hearing;
  const { rules } = input.reader;
  const about = revisionSeen(occasion, named);
  if ('reason' in about) return about;

  const draft = draftOf(about.material, standing, input.reader);
  if (draft.flags.length > 0) return { reason: 'flagged' };
  const frozen = occasion.hearing.frozen(about.revision);
  const gaps = frozen
    ? brokenCallersOf(frozen, rules).map(() => 'executionPlan')
    : draft.gaps.map(({ field }) => field);
  if (gaps.length > 0) return { reason: 'gaps', details: [...new Set(gaps)] };

  const content = contentOf(
    frozen ?? draft.fields,
    frozen?.packs ?? publishedPacks(about.material.packs.packs),
  );
  const verifications = standingVerifications(standing, input.intake.comments, input.reader);
  const support = supportFor({ ...about, fields: content }, { standing, verifications }, rules.config);
  const { assurance } = rules.config;
  const lacking = [
    ...missingGrounds(support, assurance),
    ...(assurance === 'strict' && !named ? ['rN'] : []),
  ];
  if (tier !== 'marketRunnable' && lacking.length > 0) return { reason: 'grounds', details: lacking };

  return {
    about,
    effect: sameAgain(occasion, tier, content) ?? freeze(occasion, { tier, about, content, support }),
  };
}

/** The last version, if neither its content nor its tier would change. */
function sameAgain({ hearing }: Occasion, tier: AcceptedTier, content: Content): AcceptEffect | null {
  const last = hearing.standing.versions.at(-1);
  if (last?.tier !== tier) return null;
  const changed = changedFields(hearing.input.objects.snapshot(last.snapshot), content);
  return changed.length === 0
    ? { type: 'accept', tier, version: last.version, snapshot: last.snapshot }
    : null;
}

interface Accepted {
  tier: AcceptedTier;
  about: Revision;
  content: Content;
  support: Support;
}

function freeze(
  { hearing, comment, by }: Occasion,
  { tier, about, content, support }: Accepted,
): AcceptEffect {
  const { identity, intake, reader, objects } = hearing.input;
  const { config } = reader.rules;
  const posts = hearing.postsUpTo(comment);
  const loginOf = loginsFrom([posts.body, ...posts.comments].map(({ author }) => author));
  const logins = (people: Person[]): string[] => [...new Set(people.map(loginOf))].sort(compareText);
  const curator: Credit[] =
    tier === 'marketRunnable'
      ? []
      : [{ role: 'curator', person: by, url: comment.url, ...positionOf(comment) }];
  const version = (hearing.standing.versions.at(-1)?.version ?? 0) + 1;
  const snapshot: Snapshot = {
    schemaVersion: '1',
    snapshotType: 'marketSkill',
    ...identity,
    version,
    revision: revisionName(about.revision),
    trustTier: tier,
    state: TIER_COMMANDS[tier],
    language: intake.language,
    ...content,
    license: config.license,
    assurance: config.assurance,
    reviewers: logins(support.reviewers),
    verifiers: logins(support.verifiers),
    credits: creditLists(
      [...creditsOf({ ...posts, ledger: hearing.ledger }, hearing.standing), ...curator],
      loginOf,
    ),
    acceptedBy: by.login,
    acceptedAt: comment.createdAt,
    canonicalUpdatedAt:
      hearing.standing.revisions.find(({ revision }) => revision === about.revision)?.at ?? about.material.at,
    sourceType: 'githubDiscussion',
    sourceUrl: intake.body.url,
    discussionNumber: intake.number,
    author: authorName(intake.body.author),
    createdAt: intake.body.createdAt,
  };
  return { type: 'accept', tier, version, snapshot: objects.addJson(snapshot) };
}
