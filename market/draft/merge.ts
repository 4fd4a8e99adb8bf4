import { LIST_FIELDS } from '../../contract/fields.ts';
import type { Extraction, ItemField } from './types.ts';

export interface Merged {
  lists: Record<ItemField, string[]>;
  /** For each item, the index of the post that it came from. */
  posts: Record<ItemField, number[]>;
}

const ITEM_FIELDS: ItemField[] = [...LIST_FIELDS, 'tags', 'openQuestions'];

export const sameness = (item: string): string => item.toLowerCase().replace(/[\s`]+|\.$/g, '');

function mergeField(extractions: Extraction[], field: ItemField): [item: string, post: number][] {
  const given = extractions.map(({ lists }, post) =>
    (lists?.[field] ?? []).map((item): [string, number] => [item, post]),
  );
  if (field === 'procedure') return given.findLast((items) => items.length > 0) ?? [];
  const firsts = new Map<string, [string, number]>();
  for (const entry of given.flat()) {
    const key = sameness(entry[0]);
    if (!firsts.has(key)) firsts.set(key, entry);
  }
  return [...firsts.values()];
}

/** Later posts add their items, once each. A procedure replaces the one before. */
export function mergeLists(extractions: Extraction[]): Merged {
  const merged = { lists: {}, posts: {} } as Merged;
  for (const field of ITEM_FIELDS) {
    const entries = mergeField(extractions, field);
    merged.lists[field] = entries.map(([item]) => item);
    merged.posts[field] = entries.map(([, post]) => post);
  }
  return merged;
}
