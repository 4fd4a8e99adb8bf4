import type { Comment, Thread } from '../../contract/thread.ts';
import { FORGE_MARKER } from '../../market/comment/markers.ts';
import type { Reply } from '../../market/comment/replies.ts';
import { type CommentWriter, ForbiddenError } from '../sources/source.ts';
import type { SyncReport } from './types.ts';

/** All that a run has to write in one thread. */
export interface ThreadWrites {
  thread: Thread;
  /** Null when the Forge comment is already right. */
  text: string | null;
  existing: Comment | undefined;
  /** False if an earlier account of the Forge wrote it, whose comments this one may be unable to edit. */
  ownsExisting: boolean;
  /** Forge comments to delete: left by runs that raced, or showing an erased skill. */
  surplus: Comment[];
  replies: Reply[];
  urgent: boolean;
  isTakedown: boolean;
}

export const sizeOf = ({ text, replies }: ThreadWrites): number => Number(text !== null) + replies.length;

/** Deleting and writing do not wait for each other to succeed: a locked thread refuses only the second. */
export async function deliver(
  writes: ThreadWrites,
  writer: CommentWriter,
  result: SyncReport['comments'],
): Promise<void> {
  try {
    await write(writes, writer, result);
  } finally {
    for (const { id } of writes.surplus) await writer.remove(id);
  }
}

async function write(
  writes: ThreadWrites,
  writer: CommentWriter,
  result: SyncReport['comments'],
): Promise<void> {
  const { thread, text, existing } = writes;
  // Replies are one level deep, so an answer to a reply goes under its parent.
  const replies = writes.replies.map(({ marker, text, post }) => ({
    marker,
    text,
    replyToId: thread.comments.find(({ id }) => id === post)?.parentId ?? post,
  }));
  const done = (kind: 'written' | 'replies'): void => {
    result[kind]++;
    result.owed--;
  };
  const [first] = replies;
  const along = first && existing && text !== null ? { commentId: existing.id, text } : undefined;
  const sent = first && along && (await writer.add(thread, { ...first, along }));
  if (sent) done('replies');
  if (text !== null) {
    if (!sent?.updatedAlong) await writeForgeComment(writes, text, writer);
    done('written');
  }
  for (const reply of replies.slice(sent ? 1 : 0)) {
    await writer.add(thread, reply);
    done('replies');
  }
}

async function writeForgeComment(
  { thread, existing, ownsExisting }: ThreadWrites,
  text: string,
  writer: CommentWriter,
): Promise<void> {
  try {
    if (existing) return await writer.update(existing.id, text);
  } catch (error) {
    if (ownsExisting || !(error instanceof ForbiddenError)) throw error;
  }
  await writer.add(thread, { marker: FORGE_MARKER, text });
}
