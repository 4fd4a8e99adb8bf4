// Fills in what an export left out, in a way that gives the same result for the next export too.
import type { ExportedComment, ExportedDiscussion, Listed } from '../../contract/imports/export.schema.ts';
import { itemsIn } from '../../contract/imports/export-parse.ts';
import { compareText, sha256 } from '../../contract/text.ts';
import type { Comment, Thread } from '../../contract/thread.ts';
import { type ActorNode, type PostNode, toComment, toThread } from './github/nodes.ts';
import { wholeSeconds } from './github/time.ts';

const UNDATED = wholeSeconds(0);

export function exportedThread(discussion: ExportedDiscussion, repositoryUrl: string): Thread {
  const { number, title, category, locked, upvoteCount } = discussion;
  const body = filledPost(discussion, {
    id: `D_${number}`,
    url: `${repositoryUrl}/discussions/${number}`,
    createdAt: UNDATED,
  });
  const comments = filledComments(discussion.comments, body, null);
  const times = [body, ...comments].map(({ createdAt, lastEditedAt }) =>
    wholeSeconds(lastEditedAt ?? createdAt),
  );
  const updatedAt = discussion.updatedAt ?? times.sort(compareText).at(-1) ?? UNDATED;
  return toThread({ ...body, number, title, category, locked, upvoteCount, updatedAt }, comments);
}

const filledActor = (actor: ExportedComment['author']): ActorNode | null =>
  actor
    ? {
        login: actor.login,
        __typename: actor.__typename ?? undefined,
        databaseId: actor.databaseId ?? actor.id,
      }
    : null;

const filledPost = (
  post: ExportedComment,
  otherwise: Pick<PostNode, 'id' | 'url' | 'createdAt'>,
): PostNode => ({
  id: String(post.id || otherwise.id),
  url: post.url ?? otherwise.url,
  body: post.body ?? '',
  author: filledActor(post.author),
  editor: filledActor(post.editor),
  createdAt: post.createdAt ?? post.updatedAt ?? otherwise.createdAt,
  lastEditedAt: post.lastEditedAt,
});

function filledComments(
  list: Listed<ExportedComment> | null | undefined,
  parent: PostNode,
  parentId: string | null,
): Comment[] {
  const taken = new Map<string, number>();
  let previous = parent.createdAt;
  return itemsIn(list).flatMap((exported) => {
    const databaseId = exported.databaseId ?? databaseIdIn(exported.url);
    const page = parent.url.replace(/#.*/, '');
    const post = filledPost(exported, {
      id: exported.id ? '' : derivedId(exported, databaseId, parent, taken),
      url: databaseId === null ? page : `${page}#discussioncomment-${databaseId}`,
      // An undated comment keeps its place in the list.
      createdAt: wholeSeconds(Date.parse(previous) + 1000),
    });
    previous = post.createdAt;
    const { isMinimized, deletedAt, replies } = exported;
    const comment = toComment({ ...post, databaseId, isMinimized, deletedAt }, parentId);
    return parentId === null ? [comment, ...filledComments(replies, post, post.id)] : [comment];
  });
}

function databaseIdIn(url: string | null | undefined): number | null {
  const digits = /#discussioncomment-(\d{1,15})$/.exec(url ?? '')?.[1];
  return digits ? Number(digits) : null;
}

export const isDerivedId = (id: string): boolean => /^DC_[0-9a-f]{16}$/.test(id);

/** Never by position alone: when an earlier comment is deleted, a command must not be judged a second time. */
function derivedId(
  comment: ExportedComment,
  databaseId: number | null,
  parent: PostNode,
  taken: Map<string, number>,
): string {
  const written = comment.createdAt ? wholeSeconds(comment.createdAt) : comment.body;
  const key = JSON.stringify([parent.id, databaseId ?? [comment.author?.login, written]]);
  const twins = taken.get(key) ?? 0;
  taken.set(key, twins + 1);
  return `DC_${sha256(`${key}${twins}`).slice(0, 16)}`;
}
