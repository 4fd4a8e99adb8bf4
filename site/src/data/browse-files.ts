// What the build and the browser agree on. A skill is known by its position in the default order.
export const FACETS = ['tier', 'tag', 'caller', 'contributor'] as const;
export type Facet = (typeof FACETS)[number];

/** `best` is relevance in a search, and the default order otherwise. */
export const SORTS = ['best', 'updated', 'newest', 'title'] as const;
export type Sort = (typeof SORTS)[number];

export const PAGE_SIZE = 24;
/** Hits are scattered, so a small file wastes less. */
export const CARDS_PER_FILE = 8;

/** The most used value first. */
export type FacetFile = [value: string, positions: number[]][];

export const BROWSE_FILES = {
  shard: (name: string): string => `search/index/${name}`,
  facet: (facet: Facet): string => `search/by-${facet}.json`,
  deprecated: 'search/deprecated.json',
  order: (sort: Sort): string => `search/order-${sort}.json`,
  cards: (position: number): string => `search/cards/${Math.floor(position / CARDS_PER_FILE)}.json`,
};
