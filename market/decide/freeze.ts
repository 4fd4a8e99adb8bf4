// An accepted revision becomes a version: its folder is rendered once, and stored with its snapshot.

import { otherFiles, SKILL_FILE } from '../../contract/package.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { AcceptEffect } from '../../contract/store/ledger.schema.ts';
import { type AcceptedTier, TIER_COMMANDS } from '../../contract/terms.ts';
import { compareText, sha256, toBytes } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';
import type { Folder } from '../folder/folder.ts';
import { listed } from '../folder/inspect.ts';
import { renderSkillFile } from '../folder/render.ts';
import { digestOf } from '../ledger/chain.ts';
import { type Credit, creditLists, creditsOf } from '../ledger/credits.ts';
import { revisionName } from '../ledger/identity.ts';
import { authorName, loginsFrom } from '../ledger/people.ts';
import { positionOf } from '../ledger/position.ts';
import type { Support } from '../thread/grounds.ts';
import { type Content, changedFields } from '../thread/revision/snapshot.ts';
import type { CommandContext, LedgerUpdate, Revision } from './ledger-update.ts';

export interface Accepted {
  tier: AcceptedTier;
  about: Revision;
  content: Content;
  folder: Pick<
    Folder,
    'document' | 'description' | 'powers' | 'files' | 'license' | 'fetched' | 'pastedFiles'
  >;
  support: Support;
}

/** Deciding fetches nothing. Its caller fetches this package, and decides again. */
export class FilesWanted extends Error {
  readonly package: NonNullable<Folder['fetched']>;

  constructor(wanted: NonNullable<Folder['fetched']>) {
    super("A package's files are needed.");
    this.package = wanted;
  }
}

/** The last version, if its tier, its contract and the author's bytes would all stay. */
export function sameAgain(
  { standing, input }: LedgerUpdate,
  { tier, content, folder }: Accepted,
): AcceptEffect | null {
  const last = standing.versions.at(-1);
  if (last?.version !== standing.lastVersion || last.tier !== tier || last.source !== sha256(folder.document))
    return null;
  const snapshot = input.objects.snapshot(last.snapshot);
  const isSame =
    changedFields(snapshot, content).length === 0 &&
    digestOf(otherFiles(snapshot.files)) === digestOf(otherFiles(folder.files));
  return isSame
    ? { type: 'accept', tier, version: last.version, snapshot: last.snapshot, source: last.source }
    : null;
}

/** Stores the files that the store lacks. False if an upload or a link no longer gives those that were reviewed. */
export function storeFiles(
  { standing, input: { objects, refetched } }: LedgerUpdate,
  { folder, content }: Accepted,
): boolean {
  for (const { text } of folder.pastedFiles) objects.add(toBytes(text));
  const last = standing.versions.at(-1);
  const earlier = last && objects.has(last.snapshot) ? objects.snapshot(last.snapshot).files : [];
  const stored = [...content.packs, ...(earlier ?? [])].map((file) => file.sha256);
  const wanted = otherFiles(folder.files).filter((file) => !stored.includes(file.sha256));
  if (!folder.fetched || wanted.length === 0) return true;
  const files = refetched.get(folder.fetched.url);
  if (files === undefined) throw new FilesWanted(folder.fetched);
  const found = wanted.flatMap((file) => files?.get(file.sha256) ?? []);
  if (found.length < wanted.length) return false;
  for (const bytes of found) objects.add(bytes);
  return true;
}

export function freeze(
  { update, comment, by }: CommandContext,
  { tier, about, content, folder, support }: Accepted,
): AcceptEffect {
  const { identity, intake, reader, objects } = update.input;
  const { config, catalog } = reader.rules;
  const posts = update.postsUpTo(comment);
  const loginOf = loginsFrom([posts.body, ...posts.comments].map(({ author }) => author));
  const logins = (people: Person[]): string[] => [...new Set(people.map(loginOf))].sort(compareText);
  const curator: Credit[] =
    tier === 'marketRunnable'
      ? []
      : [{ role: 'curator', person: by, url: comment.url, ...positionOf(comment) }];
  const version = update.standing.lastVersion + 1;
  const facts = {
    schemaVersion: '1',
    snapshotType: 'marketSkill',
    ...identity,
    version,
    revision: revisionName(about.revision),
    trustTier: tier,
    state: TIER_COMMANDS[tier],
    language: intake.language,
    ...content,
    description: folder.description,
    powers: folder.powers,
    license: folder.license ?? config.license,
    assurance: config.assurance,
    reviewers: logins(support.reviewers),
    verifiers: logins(support.verifiers),
    credits: creditLists(
      [...creditsOf({ ...posts, ledger: update.ledger }, update.standing), ...curator],
      loginOf,
    ),
    acceptedBy: by.login,
    acceptedAt: comment.createdAt,
    canonicalUpdatedAt:
      update.standing.revisions.find(({ revision }) => revision === about.revision)?.at ?? about.material.at,
    sourceType: 'githubDiscussion',
    sourceUrl: intake.body.url,
    discussionNumber: intake.number,
    author: authorName(intake.body.author),
    createdAt: intake.body.createdAt,
  } as const;
  const hasBuiltins = catalog !== null;
  const bytes = toBytes(renderSkillFile(folder.document, { ...facts, hasBuiltins }, config.site.url));
  objects.add(bytes);
  const files = folder.files.map((file) => (file.path === SKILL_FILE ? listed({ ...file, bytes }) : file));
  const snapshot = objects.addJson({ ...facts, files } satisfies Snapshot);
  return { type: 'accept', tier, version, snapshot, source: objects.add(toBytes(folder.document)) };
}
