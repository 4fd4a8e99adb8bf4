import { ForgeError } from '../../../contract/error.ts';
import type { Comment, Thread } from '../../../contract/thread.ts';
import type { ThreadAnswer } from '../source.ts';
import { type GraphqlFault, whole } from './failures.ts';
import {
  type CommentNode,
  type Connection,
  type DiscussionNode,
  itemsOf,
  nextOf,
  toComment,
  toThread,
} from './nodes.ts';
import { MAX_PAGE, Pager } from './pager.ts';
import { MORE_COMMENTS, MORE_REPLIES, REPLIES, threadsQuery } from './queries.ts';
import type { Session } from './session.ts';

const THREADS_A_REQUEST = 50;
const MAX_READINGS = 4;

export type ListedDiscussion = DiscussionNode & { comments: Connection<CommentNode> };
type Version = Pick<DiscussionNode, 'title' | 'updatedAt' | 'lastEditedAt'>;
type Later = { discussion?: Version | null };
type RepliesNode = Later & Pick<CommentNode, 'lastEditedAt'> & { replies: Connection<CommentNode> };
type PageNode = Later & { page: Connection<CommentNode> };

/** A thread that is being read. It is `torn` if it changed between two of its requests. */
interface PartialThread {
  node: ListedDiscussion;
  comments: Comment[];
  torn: boolean;
}

/** Below ten parents a page, the weight must be in their own lists, so those shrink too. */
export const innerSize = (size: number): number => Math.min(MAX_PAGE, size * 10);

/** The error that comes with a null at that depth when the thing is gone. */
const goneAt =
  (depth: number) =>
  ({ type, path }: GraphqlFault): boolean =>
    type === 'NOT_FOUND' && (path?.length ?? depth) === depth;

/** A comment's `discussion` may be null, so a server that cannot give it has still answered whole. */
const lacksParent = ({ type, path }: GraphqlFault): boolean => !type && path?.[2] === 'discussion';

const versionOf = ({ title, updatedAt, lastEditedAt }: Version): string =>
  `${updatedAt} ${lastEditedAt} ${title}`;

/** `later` is what a later request found of one of the thread's posts: null if it is gone. */
const hasChanged = ({ node }: PartialThread, later: Later | null | undefined): boolean =>
  !later || versionOf(later.discussion ?? node) !== versionOf(node);

function checked(connection: Connection<CommentNode>): Connection<CommentNode> {
  itemsOf(whole(connection));
  nextOf(connection);
  return connection;
}

/** Throws, while the request can still be repeated, if a part of the discussion is missing. */
export const checkedDiscussion = (node: ListedDiscussion): ListedDiscussion => ({
  ...node,
  comments: checked(node.comments),
});

/** Reads whole threads in two passes: discussions with their comments, then the replies of all at once. */
export class ThreadReader {
  readonly #session: Session;
  readonly #discussions: Pager;
  readonly #replies: Pager;
  readonly #overflow: Pager;

  constructor(session: Session) {
    this.#session = session;
    this.#discussions = new Pager(session.retries, THREADS_A_REQUEST);
    this.#replies = new Pager(session.retries);
    this.#overflow = new Pager(session.retries);
  }

  async read(numbers: readonly number[]): Promise<ThreadAnswer[]> {
    const threads = new Map((await this.#fetch(numbers, 1)).map((thread) => [thread.number, thread]));
    return numbers.map((number) => {
      const thread = threads.get(number);
      return thread ? { number, status: 'read', thread } : { number, status: 'gone' };
    });
  }

  /**
   * Adds what a listing left out. A torn thread is read afresh, or a command from the second pass could
   * accept text from the first that had been replaced before the command was written.
   */
  async complete(nodes: ListedDiscussion[], attempt = 1): Promise<Thread[]> {
    const partials = nodes.map((node): PartialThread => ({ node, comments: [], torn: false }));
    await this.#addComments(partials);
    const threads = partials
      .filter(({ torn }) => !torn)
      .map(({ node, comments }) => toThread(node, comments));
    const torn = partials.filter(({ torn }) => torn).map(({ node }) => node.number);
    if (torn.length > 0 && attempt === MAX_READINGS) {
      throw new ForgeError(`Discussion ${torn[0]} kept changing while it was read. Run again in a moment.`);
    }
    return torn.length > 0 ? [...threads, ...(await this.#fetch(torn, attempt + 1))] : threads;
  }

  async #fetch(numbers: readonly number[], attempt: number): Promise<Thread[]> {
    // GraphQL's Int has 32 bits, so no discussion has a larger number.
    const possible = [...new Set(numbers)].filter((number) => number < 2 ** 31);
    const nodes = await this.#discussions.batches(possible, (batch, size) =>
      this.#askDiscussions(batch, size),
    );
    return this.complete(
      nodes.filter((node) => node !== null),
      attempt,
    );
  }

  async #askDiscussions(numbers: number[], size: number): Promise<(ListedDiscussion | null)[]> {
    const named = Object.fromEntries(numbers.map((number, index) => [`n${index}`, number]));
    const names = Object.keys(named);
    const { repository } = await this.#session.transport.graphql<{
      repository: Record<string, ListedDiscussion | null> | null;
    }>(threadsQuery(names), { ...this.#session.repository, ...named, inner: innerSize(size) }, goneAt(2));
    return names
      .map((name) => whole(repository)[name])
      .map((node) => (node === null ? null : checkedDiscussion(whole(node))));
  }

  async #addComments(partials: PartialThread[]): Promise<void> {
    const parents: { partial: PartialThread; parent: CommentNode }[] = [];
    for (const partial of partials) {
      const { id, comments } = partial.node;
      for (const parent of await this.#toTheEnd(partial, MORE_COMMENTS, id, comments))
        parents.push({ partial, parent });
    }
    const ids = parents.map(({ parent }) => parent.id);
    const answers = await this.#replies.batches(ids, (batch, size) => this.#askReplies(batch, size));
    for (const [index, { partial, parent }] of parents.entries()) {
      const answer = answers[index];
      partial.torn ||= hasChanged(partial, answer) || answer?.lastEditedAt !== parent.lastEditedAt;
      if (!answer || partial.torn) continue;
      partial.comments.push(toComment(parent, null));
      for (const reply of await this.#toTheEnd(partial, MORE_REPLIES, parent.id, answer.replies)) {
        partial.comments.push(toComment(reply, parent.id));
      }
    }
  }

  async #askReplies(ids: string[], size: number): Promise<(RepliesNode | null)[]> {
    const { nodes } = await this.#session.transport.graphql<{ nodes: (RepliesNode | null)[] }>(
      REPLIES,
      { ids, inner: innerSize(size) },
      (fault) => goneAt(2)(fault) || lacksParent(fault),
    );
    return ids
      .map((_, index) => whole(nodes)[index])
      .map((node) => (node === null ? null : { ...whole(node), replies: checked(whole(node).replies) }));
  }

  /** The items of `first` and of every page after it. */
  async #toTheEnd(
    partial: PartialThread,
    query: string,
    id: string,
    first: Connection<CommentNode>,
  ): Promise<CommentNode[]> {
    const items = itemsOf(first);
    for (let after = nextOf(first); after !== null; ) {
      const variables = { id, after };
      const later = await this.#overflow.page((size) => this.#askPage(query, { ...variables, size }));
      partial.torn ||= hasChanged(partial, later);
      if (!later || partial.torn) break;
      items.push(...itemsOf(later.page));
      after = nextOf(later.page);
    }
    return items;
  }

  async #askPage(query: string, variables: Record<string, unknown>): Promise<PageNode | null> {
    const { node } = await this.#session.transport.graphql<{ node: PageNode | null }>(
      query,
      variables,
      goneAt(1),
    );
    return node === null ? null : { ...node, page: checked(whole(node).page) };
  }
}
