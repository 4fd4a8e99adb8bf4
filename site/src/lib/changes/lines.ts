import { diffArrays } from 'diff';
import { MAX_EDITS } from '../limits.ts';

export type Line =
  { change: 'added' | 'removed' | 'kept'; text: string } | { change: 'skipped'; count: number };

/** Unchanged lines that are shown on each side of a change. */
const CONTEXT = 3;

function abridged(kept: string[], isFirst: boolean, isLast: boolean): Line[] {
  const [head, tail] = [isFirst ? 0 : CONTEXT, isLast ? 0 : CONTEXT];
  const lines = (texts: string[]): Line[] => texts.map((text) => ({ change: 'kept', text }));
  const count = kept.length - head - tail;
  if (count <= 1) return lines(kept);
  return [...lines(kept.slice(0, head)), { change: 'skipped', count }, ...lines(kept.slice(head + count))];
}

/** Empty if nothing differs. */
export function compareLines(before: string[], after: string[]): Line[] {
  const runs = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  if (!runs.some(({ added, removed }) => added || removed)) return [];
  return runs.flatMap(({ value, added, removed }, at) =>
    added || removed
      ? value.map((text): Line => ({ change: added ? 'added' : 'removed', text }))
      : abridged(value, at === 0, at === runs.length - 1),
  );
}
