// Whether a person could have seen what their command would take effect on.
import type { StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import { revisionName } from '../identity.ts';
import { samePerson } from '../people.ts';
import { editedSince, isAfter, positionOf } from '../position.ts';
import { isAmendment, type Posts } from '../revision/sources.ts';
import type { Hearing, Occasion, Refused, Revision } from './hearing.ts';

export const isPinned = ({ pinnable }: Hearing, named: number | null): boolean =>
  named !== null && pinnable.has(named);

/** The revision as it stood at the comment, unless the command names another. */
export function revisionNamed({ hearing, comment }: Occasion, named: number | null): Revision | Refused {
  const { adoptionsChangedAt } = hearing.standing;
  if (adoptionsChangedAt && isAfter(adoptionsChangedAt, positionOf(comment)))
    return { reason: 'newer-command' };
  const atHand = hearing.revisionOf(hearing.postsUpTo(comment));
  return named === null || named === atHand.revision
    ? atHand
    : { reason: 'other-revision', details: [revisionName(named)] };
}

/** As `revisionNamed`, but also refused if the text may have changed out of the commander's sight. */
export function revisionSeen(occasion: Occasion, named: number | null): Revision | Refused {
  const { hearing, comment } = occasion;
  const atHand = revisionNamed(occasion, named);
  if ('reason' in atHand || isPinned(hearing, named)) return atHand;
  const { previous, intake } = hearing.input;
  const restsOn = postsOfOriginator(hearing.postsUpTo(comment)).filter((post) => post !== comment);
  if (restsOn.some((post) => editedSince(post, comment.createdAt))) return { reason: 'edited-since' };
  if (previous && changedWithoutDate(previous, intake)) return { reason: 'undated-change' };
  return hearing.adoptionRefused ? { reason: 'after-refused-adoption' } : atHand;
}

/** Remarks count too: an edit may have taken an amendment out of one. */
const postsOfOriginator = ({ body, comments }: Posts): StoredPost[] => [
  body,
  ...comments.filter((post) => isAmendment(post) || (!post.hidden && samePerson(post.author, body.author))),
];

export const rewrittenWithoutDate = (before: StoredPost, now: StoredPost): boolean =>
  before.hash !== now.hash && before.lastEditedAt === now.lastEditedAt;

function changedWithoutDate(previous: ThreadRecord, now: Posts): boolean {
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

export function overtaken({ hearing, comment }: Occasion): Refused | null {
  const { tierSetAt } = hearing.standing;
  return tierSetAt && isAfter(tierSetAt, positionOf(comment)) ? { reason: 'newer-command' } : null;
}
