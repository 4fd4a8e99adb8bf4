// Posts as GraphQL returns them, and as the rules want them.
import type { Comment, Person, Post, Thread } from '../../../contract/thread.ts';
import type { Sighting } from '../source.ts';
import { whole } from './failures.ts';
import { wholeSeconds } from './time.ts';

export interface Connection<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (T | null)[] | null;
}

export interface ActorNode {
  __typename?: string;
  login: string;
  databaseId?: number | string | null;
}

export interface PostNode {
  id: string;
  url: string;
  body: string;
  createdAt: string;
  lastEditedAt?: string | null;
  author?: ActorNode | null;
  editor?: ActorNode | null;
}

export interface CommentNode extends PostNode {
  databaseId?: number | null;
  deletedAt?: string | null;
  isMinimized?: boolean | null;
}

/** What shows whether a comment has changed. */
export type StateNode = Pick<
  CommentNode,
  'id' | 'lastEditedAt' | 'isMinimized' | 'deletedAt' | 'author' | 'editor'
>;

export interface SightingNode {
  number: number;
  title: string;
  updatedAt: string;
  category: { name: string };
}

export interface DiscussionNode extends PostNode, SightingNode {
  locked?: boolean | null;
  upvoteCount?: number | null;
}

export const itemsOf = <T>(connection: Pick<Connection<T>, 'nodes'>): T[] =>
  whole(connection.nodes).map(whole);

/** The cursor of the next page, or null after the last. */
export const nextOf = ({ pageInfo }: Connection<unknown>): string | null =>
  pageInfo.hasNextPage ? whole(pageInfo.endCursor) : null;

const BOT_SUFFIX = /\[bot\]$/i;

export function toPerson(actor: ActorNode | null | undefined): Person | null {
  // GitHub shows every deleted account as the user `ghost`.
  if (!actor || actor.login.toLowerCase() === 'ghost') return null;
  return {
    login: actor.login.replace(BOT_SUFFIX, ''),
    id: actor.databaseId?.toString() ?? null,
    bot: actor.__typename === 'Bot' || BOT_SUFFIX.test(actor.login) || actor.login === 'github-actions',
  };
}

const toPost = (node: PostNode): Post => ({
  id: node.id,
  url: node.url,
  text: node.body,
  author: toPerson(node.author),
  editor: toPerson(node.editor),
  createdAt: wholeSeconds(node.createdAt),
  lastEditedAt: node.lastEditedAt ? wholeSeconds(node.lastEditedAt) : null,
});

export const toState = (
  node: StateNode,
): Pick<Comment, 'author' | 'editor' | 'lastEditedAt' | 'hidden' | 'deleted'> => ({
  author: toPerson(node.author),
  editor: toPerson(node.editor),
  lastEditedAt: node.lastEditedAt ? wholeSeconds(node.lastEditedAt) : null,
  hidden: node.isMinimized ?? false,
  deleted: Boolean(node.deletedAt),
});

export const toComment = (node: CommentNode, parentId: string | null): Comment => ({
  ...toPost(node),
  databaseId: node.databaseId ?? null,
  parentId,
  ...toState(node),
});

export const toSighting = ({ number, title, category, updatedAt }: SightingNode): Sighting => ({
  number,
  title,
  category: category.name,
  updatedAt: wholeSeconds(updatedAt),
});

export const toThread = (node: DiscussionNode, comments: Comment[]): Thread => ({
  ...toSighting(node),
  locked: node.locked ?? false,
  upvotes: node.upvoteCount ?? null,
  body: toPost(node),
  comments,
});
