// What the build and the browser agree on. A skill is known by its position in the search files.
import type { SearchEntry } from '../../../contract/published/search.schema.ts';

export const FACETS = ['tier', 'tag', 'caller', 'contributor'] as const;
export type Facet = (typeof FACETS)[number];

/** `best` is relevance in a search, and the default order otherwise. */
export const SORTS = ['best', 'updated', 'newest', 'upvotes', 'title'] as const;
export type Sort = (typeof SORTS)[number];

export const PAGE_SIZE = 24;
/** Hits are scattered, so a small file wastes less. */
export const CARDS_PER_FILE = 8;

/** The most used value first. */
export type FacetFile = [value: string, positions: number[]][];

/** The one file that keeps its address. */
export interface BrowseEntry {
  /** Holds the `BROWSE_FILES`, and is named by their content. */
  folder: string;
  search: SearchEntry;
}

export const BROWSE_FILES = {
  facet: (facet: Facet): string => `by-${facet}.json`,
  order: (sort: Sort): string => `order-${sort}.json`,
  cards: (position: number): string => `cards/${Math.floor(position / CARDS_PER_FILE)}.json`,
};
