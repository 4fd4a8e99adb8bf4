// Each request that reads a part of a thread, at a size that GitHub manages to answer.
import type { Comment } from '../../../contract/thread.ts';
import { type GraphqlFault, whole } from './failures.ts';
import {
  type CommentNode,
  type Connection,
  type DiscussionNode,
  itemsOf,
  nextOf,
  type StateNode,
  toComment,
} from './nodes.ts';
import { MAX_PAGE, Pager } from './pager.ts';
import { commentsQuery, type Ends, LAST_REPLIES, REPLIES, statesQuery, threadsQuery } from './queries.ts';
import type { Session } from './session.ts';

export const THREADS_A_REQUEST = 50;
/** In lists of a hundred ids. Such lists cost no points, so only their weight limits them. */
const STATE_LISTS = 50;
const COMMENT_LISTS = 3;

export type Comments = Connection<CommentNode> & { totalCount: number };
export type ListedDiscussion = DiscussionNode & { comments: Comments; latest?: Comments };
type Version = Pick<DiscussionNode, 'title' | 'updatedAt' | 'lastEditedAt'>;
type Later = { discussion?: Version | null };
export type RepliesNode = Later & Pick<CommentNode, 'lastEditedAt'> & { replies: Comments };
type PageNode = Later & Partial<Version> & { page: Comments };
type Placed = { replyTo?: { id: string } | null; discussion?: { id: string } | null };

/** Below ten parents a page, the weight must be in their own lists, so those shrink too. */
export const innerSize = (size: number): number => Math.min(MAX_PAGE, size * 10);

/** The error that comes with a null at that depth when the thing is gone. */
const goneAt =
  (depth: number) =>
  ({ type, path }: GraphqlFault): boolean =>
    type === 'NOT_FOUND' && (path?.length ?? depth) === depth;

/** A comment's `discussion` may be null, so a server that cannot give it has still answered whole. */
const isGoneOrLacksParent = (fault: GraphqlFault): boolean =>
  goneAt(2)(fault) || (!fault.type && fault.path?.[2] === 'discussion');

const versionOf = ({ title, updatedAt, lastEditedAt }: Partial<Version>): string =>
  `${updatedAt} ${lastEditedAt} ${title}`;

/** `later` is what a later request found of one of the thread's posts: null if it is gone. */
export const hasChanged = (node: DiscussionNode, later: (Later & Partial<Version>) | null): boolean =>
  !later || versionOf(later.discussion ?? (later.updatedAt ? later : node)) !== versionOf(node);

function checked(connection: Comments): Comments {
  itemsOf(whole(connection));
  nextOf(connection);
  return connection;
}

/** Throws, while the request can still be repeated, if a part of the discussion is missing. */
export const checkedDiscussion = (node: ListedDiscussion): ListedDiscussion => ({
  ...node,
  comments: checked(node.comments),
  ...(node.latest !== undefined && { latest: checked(node.latest) }),
});

export const commentsIn = (list: Comments, parentId: string | null): Comment[] =>
  itemsOf(list).map((node) => toComment(node, parentId));

export class Lookups {
  readonly #session: Session;
  readonly #discussions: Pager;
  readonly #replies: Pager;
  readonly #overflow: Pager;
  readonly #states: Pager;
  readonly #comments: Pager;

  constructor(session: Session) {
    this.#session = session;
    this.#discussions = new Pager(session.retries, THREADS_A_REQUEST);
    this.#replies = new Pager(session.retries);
    this.#overflow = new Pager(session.retries);
    this.#states = new Pager(session.retries, STATE_LISTS * MAX_PAGE);
    this.#comments = new Pager(session.retries, COMMENT_LISTS * MAX_PAGE);
  }

  /** Those that exist, each with a page of comments from the given ends. */
  async discussions(numbers: readonly number[], ends: Ends): Promise<ListedDiscussion[]> {
    // GraphQL's Int has 32 bits, so no discussion has a larger number.
    const possible = [...new Set(numbers)].filter((number) => number < 2 ** 31);
    const nodes = await this.#discussions.batches(possible, async (batch, size) => {
      const named = Object.fromEntries(batch.map((number, index) => [`n${index}`, number]));
      const names = Object.keys(named);
      const { repository } = await this.#session.transport.graphql<{
        repository: Record<string, ListedDiscussion | null> | null;
      }>(
        threadsQuery(names, ends),
        { ...this.#session.repository, ...named, inner: innerSize(size) },
        goneAt(2),
      );
      return names
        .map((name) => whole(repository)[name])
        .map((node) => (node === null ? null : checkedDiscussion(whole(node))));
    });
    return nodes.filter((node) => node !== null);
  }

  /** Hands over a page of each parent's replies as it arrives, or null if the parent is gone. */
  async replies<Parent extends { id: string }>(
    parents: readonly Parent[],
    end: 'first' | 'last',
    take: (parent: Parent, found: RepliesNode | null) => void,
    isWanted: (parent: Parent) => boolean = () => true,
  ): Promise<void> {
    await this.#replies.batches(parents, async (batch, size) => {
      const wanted = batch.filter(isWanted);
      if (wanted.length === 0) return batch;
      const { nodes } = await this.#session.transport.graphql<{ nodes: (RepliesNode | null)[] }>(
        end === 'first' ? REPLIES : LAST_REPLIES,
        { ids: wanted.map(({ id }) => id), inner: innerSize(size) },
        isGoneOrLacksParent,
      );
      const found = wanted
        .map((_, index) => whole(nodes)[index])
        .map((node) => (node === null ? null : { ...whole(node), replies: checked(whole(node).replies) }));
      for (const [index, parent] of wanted.entries()) take(parent, found[index] ?? null);
      return batch;
    });
  }

  /** A further page of a discussion's comments or of a comment's replies. Null if that is gone. */
  page(query: string, id: string, after: string): Promise<PageNode | null> {
    return this.#overflow.page(async (size) => {
      const { node } = await this.#session.transport.graphql<{ node: PageNode | null }>(
        query,
        { id, after, size },
        goneAt(1),
      );
      return node === null ? null : { ...node, page: checked(whole(node).page) };
    });
  }

  /** Of the comments that still exist, all but the text. */
  states(ids: readonly string[]): Promise<(StateNode & Placed)[]> {
    return this.#byId(this.#states, statesQuery, ids);
  }

  /** The comments that still exist, with their discussion's id if GitHub gives it. */
  async comments(ids: readonly string[]): Promise<{ comment: Comment; home: string | undefined }[]> {
    const nodes = await this.#byId<CommentNode & Placed>(this.#comments, commentsQuery, ids);
    return nodes.map((node) => ({
      comment: toComment(node, node.replyTo?.id ?? null),
      home: node.discussion?.id,
    }));
  }

  async #byId<Node extends { id: string }>(
    pager: Pager,
    query: (names: string[]) => string,
    ids: readonly string[],
  ): Promise<Node[]> {
    const nodes = await pager.batches([...new Set(ids)], async (batch) => {
      const lists = Array.from({ length: Math.ceil(batch.length / MAX_PAGE) }, (_, at) => ({
        name: `ids${at}`,
        ids: batch.slice(at * MAX_PAGE, (at + 1) * MAX_PAGE),
      }));
      const data = await this.#session.transport.graphql<Record<string, (Node | null)[] | null>>(
        query(lists.map(({ name }) => name)),
        Object.fromEntries(lists.map((list) => [list.name, list.ids])),
        isGoneOrLacksParent,
      );
      return lists.flatMap((list) =>
        list.ids
          .map((_, at) => whole(data[list.name])[at])
          .map((node) => (node === null ? null : whole(node))),
      );
    });
    // Anything but a comment is answered with no fields.
    return nodes.filter((node): node is Node => Boolean(node?.id));
  }
}
