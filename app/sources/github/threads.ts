import { type Leads, type PresentAnswer, ReserveError, type ThreadAnswer } from '../source.ts';
import { abridged } from './abridged.ts';
import { inFamilies } from './families.ts';
import { glance } from './glance.ts';
import { type Comments, commentsIn, hasChanged, type ListedDiscussion, Lookups } from './lookups.ts';
import { itemsOf, nextOf, toThread } from './nodes.ts';
import { MORE_COMMENTS, MORE_REPLIES } from './queries.ts';
import type { Session } from './session.ts';
import { Gathered, MAX_POSTS } from './size.ts';

const MAX_READINGS = 4;
/** A thread of more posts is read twice at most. */
const DEAR_THREAD = 500;
/** Comments whose threads are completed together. What the reserve cuts short is lost, so it must not be much. */
export const COMMENTS_A_SHARE = 2000;

/** A thread that is being read. It is `torn` if it changed between two of its requests. */
interface PartialThread {
  node: ListedDiscussion;
  gathered: Gathered;
  /** As many as its lists have announced so far. */
  posts: number;
  torn: boolean;
  /** Its last reading goes on to the end even so. */
  isLastReading: boolean;
}

type Parent = { id: string; lastEditedAt: string | null | undefined; partial: PartialThread };

const goesOn = ({ posts, torn, isLastReading }: PartialThread): boolean =>
  posts <= MAX_POSTS && (!torn || isLastReading);

export const commentCount = (nodes: readonly ListedDiscussion[]): number =>
  nodes.reduce((sum, { comments }) => sum + comments.totalCount, 0);

/** In order. There is always at least one. */
export function inShares(nodes: readonly ListedDiscussion[]): ListedDiscussion[][] {
  const shares: ListedDiscussion[][] = [];
  let share: ListedDiscussion[] = [];
  for (const node of nodes) {
    if (share.length > 0 && commentCount([...share, node]) > COMMENTS_A_SHARE) {
      shares.push(share);
      share = [];
    }
    share.push(node);
  }
  return [...shares, share];
}

function inOrder(numbers: readonly number[], answers: PresentAnswer[]): ThreadAnswer[] {
  const found = new Map(answers.map((answer) => [answer.number, answer]));
  return numbers.map((number) => found.get(number) ?? { number, status: 'gone' });
}

/** Reads whole threads in two passes: discussions with their comments, then the replies of all at once. */
export class ThreadReader {
  readonly #lookups: Lookups;

  constructor(session: Session) {
    this.#lookups = new Lookups(session);
  }

  async read(numbers: readonly number[], leads: Leads = {}): Promise<ThreadAnswer[]> {
    const answers: PresentAnswer[] = [];
    const unknown = numbers.filter((number) => !leads.recollections?.has(number));
    try {
      for (const share of inShares(await this.#lookups.discussions(unknown, 'first')))
        answers.push(...(await this.complete(share, leads)));
      for (const number of new Set(numbers))
        if (leads.recollections?.has(number)) answers.push(...(await this.#readNews(number, leads)));
    } catch (error) {
      if (error instanceof ReserveError) error.answers = answers;
      throw error;
    }
    return inOrder(numbers, answers);
  }

  async glance(numbers: readonly number[], leads?: Leads): Promise<ThreadAnswer[]> {
    return inOrder(numbers, await glance(this.#lookups, numbers, leads));
  }

  /**
   * Adds what a listing left out. A torn thread is read afresh, or a command from the second pass could
   * accept text from the first that had been replaced before the command was written.
   */
  async complete(nodes: ListedDiscussion[], leads: Leads = {}): Promise<PresentAnswer[]> {
    const answers = new Map<number, PresentAnswer>();
    const dear = new Set<number>();
    const overlong: number[] = [];
    for (let reading = 1, left = nodes; left.length > 0; reading++) {
      const partials = left.map(
        (node): PartialThread => ({
          node,
          gathered: new Gathered(),
          posts: node.comments.totalCount,
          torn: false,
          isLastReading: reading === MAX_READINGS || dear.has(node.number),
        }),
      );
      await this.#addComments(partials);
      const again: number[] = [];
      for (const partial of partials) {
        const { number } = partial.node;
        if (partial.posts > DEAR_THREAD) dear.add(number);
        if (goesOn(partial)) answers.set(number, answerOf(partial));
        else (partial.posts > MAX_POSTS ? overlong : again).push(number);
      }
      left = await this.#lookups.discussions(again, 'first');
    }
    for (const { number, thread } of await glance(this.#lookups, overlong, leads))
      answers.set(number, { number, status: 'part', thread, why: 'too-large' });
    return nodes.flatMap(({ number }) => answers.get(number) ?? []);
  }

  async #readNews(number: number, leads: Leads, isLastReading = false): Promise<PresentAnswer[]> {
    const recollection = leads.recollections?.get(number);
    const [node] = await this.#lookups.discussions([number], 'last');
    if (!node || !recollection) return [];
    const answer = await abridged(this.#lookups, node, recollection, leads.comments?.get(number) ?? []);
    if (!answer) return this.complete(await this.#lookups.discussions([number], 'first'), leads);
    const isTorn = answer.status === 'part' && answer.why === 'changing';
    return isTorn && !isLastReading ? this.#readNews(number, leads, true) : [answer];
  }

  async #addComments(partials: PartialThread[]): Promise<void> {
    const parents: Parent[] = [];
    for (const partial of partials) {
      const take = (page: Comments): void => {
        parents.push(...itemsOf(page).map(({ id, lastEditedAt }) => ({ id, lastEditedAt, partial })));
        partial.gathered.add(commentsIn(page, null));
      };
      const { id, comments } = partial.node;
      take(comments);
      await this.#toTheEnd(partial, MORE_COMMENTS, id, nextOf(comments), take);
    }

    const unfinished: (Parent & { after: string })[] = [];
    await this.#lookups.replies(
      parents.filter(({ partial }) => goesOn(partial)),
      'first',
      (parent, found) => {
        const { partial } = parent;
        partial.torn ||= hasChanged(partial.node, found) || found?.lastEditedAt !== parent.lastEditedAt;
        if (!found) return;
        partial.posts += found.replies.totalCount;
        partial.gathered.add(commentsIn(found.replies, parent.id));
        const after = nextOf(found.replies);
        if (after !== null) unfinished.push({ ...parent, after });
      },
      ({ partial }) => goesOn(partial),
    );
    for (const { partial, id, after } of unfinished)
      await this.#toTheEnd(partial, MORE_REPLIES, id, after, (page) =>
        partial.gathered.add(commentsIn(page, id)),
      );
  }

  /** A list that grows as fast as it is read ends at the limit on posts. */
  async #toTheEnd(
    partial: PartialThread,
    query: string,
    id: string,
    start: string | null,
    take: (page: Comments) => void,
  ): Promise<void> {
    for (let after = start, taken = 0; after !== null && goesOn(partial); ) {
      const later = await this.#lookups.page(query, id, after);
      partial.torn ||= hasChanged(partial.node, later);
      if (!later) return;
      take(later.page);
      taken += itemsOf(later.page).length;
      partial.posts = Math.max(partial.posts, taken);
      after = nextOf(later.page);
    }
  }
}

function answerOf({ node, gathered, torn }: PartialThread): PresentAnswer {
  const { number } = node;
  const thread = toThread(node, inFamilies(gathered.finish()));
  if (gathered.isThinned) return { number, status: 'part', thread, why: 'too-large', listsAll: !torn };
  return torn ? { number, status: 'part', thread, why: 'changing' } : { number, status: 'read', thread };
}
