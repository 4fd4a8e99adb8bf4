// What lets an event on a long thread read only what is new.
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Thread } from '../../contract/thread.ts';
import { isForgeText } from '../../market/comment/markers.ts';
import type { Recollection } from '../sources/source.ts';

/** Up to here, reading a thread whole costs no more. */
const LONG_THREAD = 100;

export function lastReadOf({ comments, updatedAt }: Thread, record: ThreadRecord): ThreadRecord['lastRead'] {
  if (comments.length <= LONG_THREAD || record.body.text + record.title.text === '') return undefined;
  const stored = new Set(record.comments.map(({ id }) => id));
  return { updatedAt, others: comments.flatMap(({ id }) => (stored.has(id) ? [] : id)).sort() };
}

/** Whether the next event will see for itself what last moved `updatedAt`. If not, only a stored time spares it a whole reading. */
export const showsLastChange = ({ body, comments, updatedAt }: Thread): boolean =>
  [body, ...comments.filter(({ parentId, text }) => parentId === null || isForgeText(text))].some(
    ({ createdAt, lastEditedAt }) => (lastEditedAt ?? createdAt) === updatedAt,
  );

export const recollectionOf = ({ lastRead, comments }: ThreadRecord): Recollection | undefined =>
  lastRead && {
    ...lastRead,
    comments: comments.map(
      ({ id, url, text, author, editor, createdAt, lastEditedAt, order, parentId, hidden }) => ({
        id,
        url,
        text,
        author,
        editor,
        createdAt,
        lastEditedAt,
        databaseId: order,
        parentId,
        hidden,
        deleted: false,
      }),
    ),
  };
