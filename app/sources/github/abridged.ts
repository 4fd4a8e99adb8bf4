// Reads of a long thread only what is new, and takes the rest from what the store recalls.
import { isDeepStrictEqual } from 'node:util';
import { bearsItsTime, type Comment } from '../../../contract/thread.ts';
import type { PresentAnswer, Recollection } from '../source.ts';
import { byAge, familyOf, inFamilies, likeliestParents } from './families.ts';
import { type Comments, commentsIn, hasChanged, type ListedDiscussion, type Lookups } from './lookups.ts';
import { itemsOf, type StateNode, toState, toThread } from './nodes.ts';
import { MAX_PAGE } from './pager.ts';
import { isTooLarge, MAX_POSTS } from './size.ts';

/** Old comments whose replies are read, however many new ones there are. */
const LEAST_OLD_PARENTS = 45;
/** Past this, reading the thread whole is no dearer, and holds less at a time. */
const MAX_CHANGED = 300;

/** `node` comes with its last page of comments. Null if the thread must be read whole. */
export async function abridged(
  lookups: Lookups,
  node: ListedDiscussion,
  recollection: Recollection,
  led: readonly string[],
): Promise<PresentAnswer | null> {
  const known = new Set([...recollection.comments.map(({ id }) => id), ...recollection.others]);
  const overlaps = (list: Comments): boolean =>
    itemsOf(list).length === list.totalCount || itemsOf(list).some(({ id }) => known.has(id));
  if (node.comments.totalCount > MAX_POSTS || !overlaps(node.comments)) return null;

  const comments = await asTheyAreNow(lookups, node, recollection, led);
  if (!comments) return null;
  let isTorn = false;
  let hasGap = false;
  await lookups.replies(parentsToRead([...comments.values()], known, led), 'last', ({ id }, found) => {
    isTorn ||= hasChanged(node, found) || (found?.lastEditedAt ?? null) !== comments.get(id)?.lastEditedAt;
    if (!found) return;
    hasGap ||= !overlaps(found.replies);
    for (const reply of commentsIn(found.replies, id)) comments.set(reply.id, reply);
  });

  const { number } = node;
  const thread = toThread(node, inFamilies([...comments.values()].sort(byAge)));
  if (hasGap) return null;
  if (isTooLarge(thread.comments)) return { number, status: 'part', thread, why: 'too-large' };
  if (isTorn) return { number, status: 'part', thread, why: 'changing' };
  const parents = thread.comments.filter(({ parentId }) => parentId === null);
  // A deletion leaves no time behind, so the event's word is taken for it.
  const isExplained =
    thread.updatedAt === recollection.updatedAt ||
    bearsItsTime(thread) ||
    led.some((id) => comments.get(id)?.deleted ?? true);
  return isExplained && parents.length === node.comments.totalCount
    ? { number, status: 'read', thread, abridged: true }
    : null;
}

/** The last page, the led comments and all that were known, by id. Null if too many have changed. */
async function asTheyAreNow(
  lookups: Lookups,
  node: ListedDiscussion,
  recollection: Recollection,
  led: readonly string[],
): Promise<Map<string, Comment> | null> {
  const comments = new Map(commentsIn(node.comments, null).map((comment) => [comment.id, comment]));
  const recalled = new Map(
    recollection.comments.flatMap((comment) => (comments.has(comment.id) ? [] : [[comment.id, comment]])),
  );
  const changed: string[] = [];
  for (const state of await lookups.states([...recalled.keys()])) {
    const comment = recalled.get(state.id);
    if (comment && isUnchanged(comment, state, node)) comments.set(comment.id, comment);
    else changed.push(state.id);
  }
  if (changed.length > MAX_CHANGED) return null;
  const onLastPage = new Set(itemsOf(node.comments).map(({ id }) => id));
  const wanted = [...changed, ...recollection.others, ...led].filter((id) => !onLastPage.has(id));
  for (const { comment, home } of await lookups.comments(wanted)) {
    if ((home ?? node.id) === node.id) comments.set(comment.id, comment);
  }
  return comments;
}

/** A renamed repository changes every address. A text that the store withheld is no text to give back. */
const isUnchanged = (comment: Comment, state: StateNode, { url }: ListedDiscussion): boolean =>
  isDeepStrictEqual(comment, { ...comment, ...toState(state) }) &&
  comment.url.startsWith(url) &&
  (comment.hidden || comment.text !== '');

function parentsToRead(comments: Comment[], known: Set<string>, led: readonly string[]): { id: string }[] {
  const certain = new Set(comments.filter(({ id }) => !known.has(id) || led.includes(id)).map(familyOf));
  const likely = likeliestParents(comments, led).filter((id) => !certain.has(id));
  const room = Math.max(MAX_PAGE - certain.size, LEAST_OLD_PARENTS);
  return [...certain, ...likely.slice(0, room)].map((id) => ({ id }));
}
