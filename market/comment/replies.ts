// Editing the Forge comment notifies no one, so the few things that must be noticed get a short reply.

import type { CommandEntry, Fact, LedgerEntry } from '../../contract/store/ledger.schema.ts';
import type { Tier } from '../../contract/terms.ts';
import { MAX_REPLIES_A_DAY } from '../decide/strangers.ts';
import { revisionName } from '../ledger/identity.ts';
import { samePerson } from '../ledger/people.ts';
import { secondsBetween } from '../ledger/position.ts';
import { tierAfter } from '../ledger/standing.ts';
import { code, paragraphs } from '../text/markdown/builder.ts';
import type { View } from '../thread/view.ts';
import { replyMarker } from './markers.ts';
import { type Judged, nameOf, whyRefused } from './outcomes.ts';
import { commandText, type Page, pageOf, successorLink } from './page.ts';

export interface Reply {
  marker: string;
  text: string;
  /** The comment that it answers. */
  post: string;
  toStranger: boolean;
}

const DAY_SECONDS = 86_400;
const MAX_LINES = 5;

function tierSetBy(entry: Fact): Tier | null {
  const effect = 'effect' in entry ? entry.effect : null;
  return effect?.type === 'accept' || effect?.type === 'takedown' ? tierAfter(effect) : null;
}

const versionOf = (entry: Fact): number | null =>
  'effect' in entry && entry.effect?.type === 'accept' ? entry.effect.version : null;

/** For the entries that this run committed: one reply for each comment that needs one. */
export function repliesTo(
  entries: readonly LedgerEntry[],
  view: View,
  forgeCommentId: string | undefined,
): Reply[] {
  if (entries.length === 0) return [];
  const page = pageOf(view, { items: MAX_LINES, characters: 200 });
  const byComment = new Map<string, { first: Judged; lines: Set<string> }>();
  let tier = view.record.ledger.slice(0, -entries.length).map(tierSetBy).findLast(Boolean) ?? 'marketDraft';
  const versions = new Set(view.record.ledger.slice(0, -entries.length).map(versionOf));
  for (const entry of entries) {
    if (entry.kind === 'command' || entry.kind === 'verification') {
      // A new version is news even at the tier that the skill had.
      const line = lineFor(page, entry, versions.has(versionOf(entry)) || !versionOf(entry) ? tier : null);
      const reply = byComment.get(entry.post) ?? { first: entry, lines: new Set() };
      if (line) byComment.set(entry.post, { ...reply, lines: reply.lines.add(line) });
    }
    tier = tierSetBy(entry) ?? tier;
    versions.add(versionOf(entry));
  }

  const answered = strangersAnswered(view, entries.length);
  const replies = [...byComment].flatMap(([post, { first, lines }]) => {
    const toStranger = isByStranger(first, view);
    const key = `${first.key.slice(0, 16)}-${first.at}`;
    return toStranger && !answered.has(post)
      ? []
      : { ...replyOf(key, [...lines].slice(0, MAX_LINES), post), toStranger };
  });
  // A Forge comment that is only now being posted notifies by itself.
  const becameComplete =
    view.tier === 'marketDraft' &&
    view.status !== 'declined' &&
    entries.some(({ kind }) => kind === 'complete');
  if (!becameComplete || !forgeCommentId) return replies;
  const accept = code(commandText(view.missingGrounds.length > 0 ? 'runnable' : 'curated', page.revision));
  return [...replies, replyOf('complete', [page.words.reply.complete(accept)], forgeCommentId)];
}

const isByStranger = ({ maintainer, by }: Judged, { record }: View): boolean =>
  !maintainer && !samePerson(by, record.body.author);

/**
 * The comments of strangers that get a reply. Only a refusal does, so the ledger tells which earlier ones did.
 * Those among its last `added` entries are all answered now, whenever they were written.
 */
function strangersAnswered(view: View, added: number): Set<string> {
  const { ledger } = view.record;
  const answered: { entry: Judged; isNew: boolean }[] = [];
  const refused = new Set<string>();
  for (const [index, entry] of ledger.entries()) {
    if (!('outcome' in entry) || entry.outcome === 'applied' || entry.outcome === 'unauthorised') continue;
    if (!isByStranger(entry, view)) continue;
    const isNew = index >= ledger.length - added;
    // An edit gets no reply, or each would draw another.
    const isEdit = refused.has(entry.post);
    refused.add(entry.post);
    const sameDay = answered.filter(
      (earlier) =>
        samePerson(earlier.entry.by, entry.by) &&
        (earlier.isNew || secondsBetween(earlier.entry.at, entry.at) < DAY_SECONDS),
    );
    if (!isEdit && sameDay.length < MAX_REPLIES_A_DAY) answered.push({ entry, isNew });
  }
  return new Set(answered.flatMap(({ entry, isNew }) => (isNew ? entry.post : [])));
}

function replyOf(key: string, lines: string[], post: string): Reply {
  const marker = replyMarker(key);
  return { marker, text: `${marker}\n${paragraphs(...lines)}`, post, toStranger: false };
}

function lineFor(page: Page, entry: Judged, tierBefore: Tier | null): string | null {
  const { reply, refusal } = page.words;
  if (entry.outcome === 'unauthorised') return null;
  if (entry.outcome !== 'applied')
    return `${reply.refused(nameOf(entry), refusal[entry.outcome])} ${whyRefused(page, entry)}`;
  return entry.kind === 'command' ? tierChange(page, entry, tierBefore) : null;
}

function tierChange(page: Page, entry: CommandEntry, before: Tier | null): string | null {
  const { words, view } = page;
  const { effect, revision } = entry;
  const tier = tierSetBy(entry);
  if (effect?.type === 'allow') return view.tier === 'marketDraft' ? words.reply.allowed : null;
  if (effect?.type === 'deprecate') return words.deprecated.says(successorLink(page, effect.successor));
  if (effect?.type === 'decline') return words.declined.says(successorLink(page, effect.successor));
  if (effect?.type === 'yank') return words.reply.yanked(effect.version);
  if (effect?.type === 'takedown' && effect.status === 'erased') return words.reply.erased;
  if (tier === null || tier === before) return null;
  if (effect?.type !== 'accept') return tier === 'blocked' ? words.reply.blocked : words.notes.withdrawn;
  return view.delisted
    ? words.next.relist
    : words.reply.accepted(words.tier[tier], revisionName(revision ?? 0), effect.version);
}
