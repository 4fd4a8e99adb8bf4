// Whether a person could have seen what their command would take effect on.
import type { StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person } from '../../contract/thread.ts';
import { revisionName } from '../ledger/identity.ts';
import { samePerson } from '../ledger/people.ts';
import {
  comparePositions,
  editedSince,
  isAfter,
  lastWritten,
  positionOf,
  secondsBetween,
} from '../ledger/position.ts';
import { isAmendment, type Posts } from '../thread/revision/sources.ts';
import type { CommandContext, LedgerUpdate, Refused, Revision } from './ledger-update.ts';

export const isPinned = ({ pinnable }: LedgerUpdate, named: number | null): boolean =>
  named !== null && pinnable.has(named);

/** The revision as it stood at the comment, unless the command names another. */
export function revisionNamed({ update, comment }: CommandContext, named: number | null): Revision | Refused {
  const { adoptionsChangedAt, restartedAt } = update.standing;
  if (restartedAt && !isAfter(positionOf(comment), restartedAt)) return { reason: 'before-restart' };
  if (adoptionsChangedAt && isAfter(adoptionsChangedAt, positionOf(comment)))
    return { reason: 'newer-command' };
  const atHand = update.revisionOf(update.postsUpTo(comment));
  return named === null || named === atHand.revision
    ? atHand
    : { reason: 'other-revision', details: [revisionName(named)] };
}

/** As `revisionNamed`, but also refused if the text may have changed out of the commander's sight. */
export function revisionSeen(context: CommandContext, named: number | null): Revision | Refused {
  const { update, comment } = context;
  const atHand = revisionNamed(context, named);
  if ('reason' in atHand || isPinned(update, named)) return atHand;
  const { previous, intake } = update.input;
  const restsOn = postsOfOriginator(update.postsUpTo(comment)).filter((post) => post !== comment);
  if (restsOn.some((post) => editedSince(post, comment.createdAt))) return { reason: 'edited-since' };
  if (previous && changedWithoutDate(previous, intake)) return { reason: 'undated-change' };
  return update.adoptionRefused ? { reason: 'after-refused-adoption' } : atHand;
}

/** Remarks count too: an edit may have taken an amendment out of one. */
const postsOfOriginator = ({ body, comments }: Posts): StoredPost[] => [
  body,
  ...comments.filter((post) => isAmendment(post) || (!post.hidden && samePerson(post.author, body.author))),
];

export const rewrittenWithoutDate = (before: StoredPost, now: StoredPost): boolean =>
  before.hash !== now.hash && before.lastEditedAt === now.lastEditedAt;

export function changedWithoutDate(previous: ThreadRecord, now: Posts): boolean {
  if (previous.source === 'unread') return false;
  if (previous.title.hash !== now.title.hash || rewrittenWithoutDate(previous.body, now.body)) return true;
  const current = new Map(now.comments.map((comment) => [comment.id, comment]));
  return previous.comments.some((before) => {
    const after = current.get(before.id);
    if (!after) return isAmendment(before);
    const matters = before.role === 'amendment' || after.role === 'amendment';
    return matters && (before.hidden !== after.hidden || rewrittenWithoutDate(before, after));
  });
}

/** A page that was open for this long may not show the latest change. */
const RECENT_SECONDS = 600;

/** A revision that no earlier run recorded has been in no Forge comment, so only its own author surely knows it. */
export function changedJustBefore(
  { update, comment, by }: CommandContext,
  { revision, material }: Revision,
): Refused | null {
  const { pinnable, standing, input } = update;
  if (pinnable.size === 0 || pinnable.has(revision)) return null;
  const shown = standing.revisions.find((entry) => entry.revision === input.previous?.revision)?.sources;
  const adoptionOf = (post: StoredPost): { by: Person | null; at: string } | undefined =>
    [...standing.adoptions.values()].find(({ effect }) => input.objects.post(effect.frozen) === post);
  const changes = [material.body, ...material.amendments]
    .filter((post) => !(post === material.body ? [shown?.body] : shown?.amendments)?.includes(post.hash))
    .map(
      (post) =>
        adoptionOf(post) ?? { by: post.lastEditedAt ? post.editor : post.author, at: lastWritten(post) },
    );
  const isRecent = (at: string): boolean => secondsBetween(at, comment.createdAt) < RECENT_SECONDS;
  return changes.some((change) => !samePerson(change.by, by) && isRecent(change.at))
    ? { reason: 'recent-change' }
    : null;
}

/** Blocking and declining are overtaken only by a maintainer, or an author's withdrawal would undo one that had to wait. */
export function overtaken({ update, comment }: CommandContext, isRuling: boolean = false): Refused | null {
  const newest = isRuling ? update.standing.tierRuledAt : update.standing.tierSetAt;
  return newest && isAfter(newest, positionOf(comment)) ? { reason: 'newer-command' } : null;
}

/** What became of a takedown before the record was lost is in the restart. The one that set the status brings its reason back. */
export function judgedBeforeLoss({ update, comment }: CommandContext): Refused | null {
  const { lostUpTo, tierSetAt, status } = update.standing;
  const place = positionOf(comment);
  const isNew = !lostUpTo || isAfter(place, lostUpTo) || lastWritten(comment) > lostUpTo.at;
  const setTheStatus =
    (status === 'blocked' || status === 'declined') && tierSetAt && comparePositions(place, tierSetAt) === 0;
  return isNew || setTheStatus ? null : { reason: 'before-restart' };
}

/** An earlier run took only this comment's takedown, and an acceptance beside that must not undo it now. */
export const takenDownEarlier = ({ update, comment }: CommandContext): Refused | null =>
  update.input.previous?.ledger.some(
    (entry) => entry.kind === 'command' && entry.post === comment.id && entry.effect?.type === 'takedown',
  )
    ? { reason: 'newer-command' }
    : null;
