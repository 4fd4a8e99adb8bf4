// A top-level comment and its replies: their order, and which are likeliest to have gained one.
import { compareText } from '../../../contract/text.ts';
import type { Comment } from '../../../contract/thread.ts';
import { FORGE_MARKER } from '../../../market/comment/markers.ts';

export const familyOf = ({ id, parentId }: Comment): string => parentId ?? id;

export const byAge = (a: Comment, b: Comment): number =>
  compareText(a.createdAt, b.createdAt) || (a.databaseId ?? 0) - (b.databaseId ?? 0);

/** Each comment followed by its replies, and otherwise in the order given. */
export function inFamilies(comments: readonly Comment[]): Comment[] {
  const families = new Map<string, Comment[]>();
  for (const comment of comments) if (comment.parentId === null) families.set(comment.id, [comment]);
  for (const reply of comments) {
    if (reply.parentId === null) continue;
    const family = families.get(reply.parentId) ?? [];
    family.push(reply);
    families.set(reply.parentId, family);
  }
  return [...families.values()].flat();
}

/** The first of each list, then the second of each, and so on. */
export const inTurns = <T>(lists: readonly (readonly T[])[]): T[] =>
  Array.from({ length: Math.max(0, ...lists.map(({ length }) => length)) }, (_, at) =>
    lists.flatMap((list) => list.slice(at, at + 1)),
  ).flat();

export const isMarked = ({ parentId, text }: Comment): boolean =>
  parentId === null && text.startsWith(FORGE_MARKER);

const touchedAt = ({ createdAt, lastEditedAt }: Comment): string => lastEditedAt ?? createdAt;

/** The ids of all top-level comments, those first under which a new reply is likeliest. */
export function likeliestParents(comments: readonly Comment[], led: readonly string[]): string[] {
  const latest = comments.toSorted((a, b) => compareText(touchedAt(b), touchedAt(a)) || byAge(b, a));
  const families = (test: (comment: Comment) => boolean): string[] => [
    ...new Set(latest.filter(test).map(familyOf)),
  ];
  return [
    ...new Set([
      ...families(({ id }) => led.includes(id)),
      ...inTurns([
        families(isMarked).reverse(),
        families(({ parentId }) => parentId !== null),
        // The Forge answers commands.
        families(({ text }) => /\/market/i.test(text)),
        families(({ parentId }) => parentId === null),
      ]),
    ]),
  ];
}
