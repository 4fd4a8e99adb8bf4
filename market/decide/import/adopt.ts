// One discussion of another Forge's market, as a record of ours that no sync has read yet.

import type { DartLabEntry, DartLabItem } from '../../../contract/imports/dartlab.schema.ts';
import type { Snapshot } from '../../../contract/published/skill.schema.ts';
import type { ImportedEntry } from '../../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../../contract/store/record.schema.ts';
import { type GapField, TIER_COMMANDS } from '../../../contract/terms.ts';
import { detectLanguage } from '../../draft/index.ts';
import { chained } from '../../ledger/chain.ts';
import { asciiName, revisionName } from '../../ledger/identity.ts';
import type { Objects } from '../../ledger/objects.ts';
import { authorName } from '../../ledger/people.ts';
import { keepWords } from '../../ledger/words.ts';
import { screen } from '../../text/screening/index.ts';
import { titleWithoutPrefix } from '../../thread/entrance.ts';
import { hashOfText } from '../../thread/parsed-post.ts';
import { draftFieldsOf } from '../../thread/revision/snapshot.ts';
import type { Rules } from '../../thread/rules.ts';
import { blankRecord } from '../../thread/wiping.ts';
import { TRIAGE_WORDS } from '../../words/tables/triage.ts';
import { mergedCredits, personOf } from './credits.ts';
import { acceptedFields } from './fields.ts';
import { gapFieldsOf } from './gates.ts';
import type { Keep, Listing } from './types.ts';

export interface Adopted {
  record: ThreadRecord;
  snapshot: Snapshot | null;
  gaps: GapField[];
}

interface Tools {
  rules: Rules;
  objects: Objects;
  keep: Keep;
}

type Unread = Omit<ThreadRecord, 'ledger'>;
type Decision = Pick<ImportedEntry, 'at' | 'effect'>;

const wholeSeconds = (time: string): string => time.replace(/(?:\.\d+)?(?:Z|\+00:00)$/, 'Z');

export async function adoptListing(listing: Listing, tools: Tools): Promise<Adopted> {
  const { entry, item } = listing;
  const unread = await unreadRecord(listing, tools);
  const snapshot = item && (await snapshotOf(item, unread, tools));
  const gaps = snapshot ? gapFieldsOf(snapshot, tools.rules) : [];
  const imported = chained([], {
    kind: 'imported',
    url: entry.sourceUrl,
    credits: mergedCredits(item?.credits, entry.credits, listing.credits),
    gaps,
    ...(snapshot ? acceptanceOf(snapshot, tools) : withoutSnapshot(entry, unread)),
  });
  return { record: { ...unread, ledger: [imported] }, snapshot, gaps };
}

async function unreadRecord({ entry, item }: Listing, { rules: { config }, keep }: Tools): Promise<Unread> {
  const number = entry.discussionNumber;
  // The accepted title, so that the first sync notices if the thread has another.
  const title = await keep((item ?? entry).title);
  const blank = blankRecord(
    {
      number,
      id: entry.id,
      name: asciiName(screen(title).length > 0 ? '' : titleWithoutPrefix(title, config), number),
    },
    {
      id: '',
      url: entry.sourceUrl,
      author: personOf(entry.author),
      createdAt: wholeSeconds(entry.createdAt),
    },
    config.language === 'auto' ? detectLanguage(`${title}\n${item?.intent ?? ''}`) : config.language,
  );
  return { ...blank, title: { text: title, hash: hashOfText(title) } };
}

async function snapshotOf(item: DartLabItem, record: Unread, { rules, keep }: Tools): Promise<Snapshot> {
  const { id, name, number, language, body } = record;
  return {
    schemaVersion: '1',
    snapshotType: 'marketSkill',
    id,
    name,
    version: item.version,
    revision: revisionName(record.revision),
    trustTier: item.trustTier,
    state: TIER_COMMANDS[item.trustTier],
    language,
    ...draftFieldsOf({
      ...(await acceptedFields(item, keep)),
      unverifiedCallers: !rules.callers.verifies,
      origins: { posts: [body.url], items: {} },
    }),
    packs: [],
    // Its author never saw this repository's licence stated, and nobody reviewed it under `assurance`.
    license: item.license ? await keep(item.license) : null,
    assurance: 'light',
    reviewers: [],
    verifiers: [],
    credits: mergedCredits(item.credits),
    acceptedBy: null,
    acceptedAt: wholeSeconds(item.acceptedAt),
    canonicalUpdatedAt: wholeSeconds(item.canonicalUpdatedAt ?? item.acceptedAt),
    sourceType: 'githubDiscussion',
    sourceUrl: body.url,
    discussionNumber: number,
    author: authorName(body.author),
    createdAt: body.createdAt,
  };
}

const acceptanceOf = (snapshot: Snapshot, { objects }: Tools): Decision => ({
  at: snapshot.acceptedAt,
  effect: {
    type: 'accept',
    tier: snapshot.trustTier,
    version: snapshot.version,
    snapshot: objects.addJson(snapshot),
  },
});

/** An effect makes earlier commands count as judged: none then lifts a block, and a refused one stays refused. */
function withoutSnapshot(
  { trustTier, commandRejected, updatedAt }: DartLabEntry,
  { language, words }: Unread,
): Decision {
  const at = wholeSeconds(updatedAt);
  if (trustTier === 'blocked') {
    return {
      at,
      effect: {
        type: 'takedown',
        status: 'blocked',
        reason: keepWords(words, '', TRIAGE_WORDS[language].blockedBeforeImport),
      },
    };
  }
  return { at, effect: commandRejected ? { type: 'takedown', status: 'withdrawn', reason: null } : null };
}
