// As much of some threads as a few points buy.
import type { Comment } from '../../../contract/thread.ts';
import type { Leads, PresentAnswer } from '../source.ts';
import { byAge, inFamilies, inTurns, isMarked, likeliestParents } from './families.ts';
import { commentsIn, hasChanged, type ListedDiscussion, type Lookups, THREADS_A_REQUEST } from './lookups.ts';
import { toThread } from './nodes.ts';
import { MAX_PAGE } from './pager.ts';
import { isTooLarge } from './size.ts';

/** Two points' worth, shared by the threads of one request. */
const PARENTS = 2 * MAX_PAGE;

interface Glimpse {
  node: ListedDiscussion;
  led: readonly string[];
  comments: Map<string, Comment>;
  /** Top-level comments that were seen unchanged with all their replies. */
  covered: number;
}

/** Those that are gone are left out. */
export async function glance(
  lookups: Lookups,
  numbers: readonly number[],
  leads: Leads = {},
): Promise<PresentAnswer[]> {
  const answers: PresentAnswer[] = [];
  for (let start = 0; start < numbers.length; start += THREADS_A_REQUEST) {
    const nodes = await lookups.discussions(numbers.slice(start, start + THREADS_A_REQUEST), 'both');
    const glimpses = nodes.map((node): Glimpse => {
      const ends = [node.comments, node.latest ?? node.comments].flatMap((list) => commentsIn(list, null));
      const comments = new Map(ends.map((comment) => [comment.id, comment]));
      return { node, led: leads.comments?.get(node.number) ?? [], comments, covered: 0 };
    });
    await addNamed(lookups, glimpses, leads);
    await addReplies(lookups, glimpses);
    answers.push(...glimpses.map(answerOf));
  }
  return answers;
}

/** Led comments with their parents, and the Forge comment if it may lie between the two pages. */
async function addNamed(lookups: Lookups, glimpses: Glimpse[], { recollections }: Leads): Promise<void> {
  async function add(idsOf: (glimpse: Glimpse) => readonly string[]): Promise<void> {
    const asked = new Map(
      glimpses.flatMap((glimpse) =>
        idsOf(glimpse).flatMap((id) => (glimpse.comments.has(id) ? [] : [[id, glimpse] as const])),
      ),
    );
    for (const { comment, home } of await lookups.comments([...asked.keys()])) {
      const glimpse = asked.get(comment.id);
      if (glimpse && (home ?? glimpse.node.id) === glimpse.node.id) glimpse.comments.set(comment.id, comment);
    }
  }

  const othersOf = ({ node, comments }: Glimpse): string[] =>
    comments.size >= node.comments.totalCount ||
    [...comments.values()].some((comment) => isMarked(comment) && comment.author?.bot)
      ? []
      : (recollections?.get(node.number)?.others ?? []);
  const states = await lookups.states(glimpses.flatMap(othersOf));
  const topLevel = new Set(states.flatMap(({ id, replyTo, deletedAt }) => (replyTo || deletedAt ? [] : id)));
  await add((glimpse) => [
    ...glimpse.led,
    ...othersOf(glimpse)
      .filter((id) => topLevel.has(id))
      .slice(0, MAX_PAGE),
  ]);
  await add(({ comments }) => [...comments.values()].flatMap(({ parentId }) => parentId ?? []));
}

async function addReplies(lookups: Lookups, glimpses: Glimpse[]): Promise<void> {
  const parentsOf = (glimpse: Glimpse): { id: string; glimpse: Glimpse }[] => {
    const ids = likeliestParents([...glimpse.comments.values()], glimpse.led);
    const canBeCovered = glimpse.node.comments.totalCount <= PARENTS;
    return ids.slice(0, canBeCovered ? PARENTS : MAX_PAGE).map((id) => ({ id, glimpse }));
  };
  await lookups.replies(
    inTurns(glimpses.map(parentsOf)).slice(0, PARENTS),
    'last',
    ({ id, glimpse }, found) => {
      if (!found) return;
      const replies = commentsIn(found.replies, id);
      for (const reply of replies) glimpse.comments.set(reply.id, reply);
      const isSame =
        !hasChanged(glimpse.node, found) &&
        (found.lastEditedAt ?? null) === glimpse.comments.get(id)?.lastEditedAt;
      if (isSame && replies.length === found.replies.totalCount) glimpse.covered++;
    },
  );
}

function answerOf({ node, comments, covered }: Glimpse): PresentAnswer {
  const { number } = node;
  const thread = toThread(node, inFamilies([...comments.values()].sort(byAge)));
  const parents = thread.comments.filter(({ parentId }) => parentId === null).length;
  return covered === node.comments.totalCount && covered === parents && !isTooLarge(thread.comments)
    ? { number, status: 'read', thread }
    : { number, status: 'part', thread, why: 'glance' };
}
