import type { StoredComment, StoredPost } from '../../contract/store/record.schema.ts';
import { compareText } from '../../contract/text.ts';

/** A place in a thread. Times are whole seconds, so `order` (the comment's databaseId) breaks ties. */
export interface Position {
  at: string;
  order: number;
}

export const positionOf = (comment: StoredComment): Position => ({
  at: comment.createdAt,
  order: comment.order,
});

export const comparePositions = (a: Position, b: Position): number =>
  compareText(a.at, b.at) || a.order - b.order;

export const isAfter = (a: Position, b: Position): boolean => comparePositions(a, b) > 0;

/** After every comment of that second. */
export const endOfSecond = (at: string): Position => ({ at, order: Number.MAX_SAFE_INTEGER });

export const lastWritten = (post: StoredPost): string => post.lastEditedAt ?? post.createdAt;

export const editedSince = (post: StoredPost, at: string): boolean =>
  post.lastEditedAt !== null && post.lastEditedAt >= at;

export const newest = (first: string, others: readonly string[]): string =>
  others.reduce((a, b) => (compareText(b, a) > 0 ? b : a), first);

export const visibleComment = (comments: readonly StoredComment[], id: string): StoredComment | undefined =>
  comments.find((comment) => comment.id === id && !comment.hidden);

// biome-ignore lint/style/noRestrictedGlobals: it reads a time that is given, and no clock
const secondsOf = (at: string): number => Date.parse(at) / 1000;

export const secondsBetween = (earlier: string, later: string): number =>
  secondsOf(later) - secondsOf(earlier);

/** Only its place, so that the result can be stored. */
export function laterOf(a: Position | null, b: Position | null): Position | null {
  const later = a && b ? (isAfter(b, a) ? b : a) : (a ?? b);
  return later && { at: later.at, order: later.order };
}
