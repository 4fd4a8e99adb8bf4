import { UsageError } from '../../contract/error.ts';
import type { Found, LeftOut } from '../../contract/published/lookup.schema.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import type { Tier } from '../../contract/terms.ts';
import { accessOf, missingDoors } from '../draft/access.ts';
import { skillDocument } from '../publish/search-documents.ts';
import { createSearch, type SearchDoc } from '../text/search/index.ts';
import { wordsOf } from '../text/search/terms.ts';
import { summarize } from './present.ts';
import type { Skill } from './skill.ts';
import { accessIn, type MarketView } from './view.ts';

export const MAX_QUERY_LENGTH = 1000;
export const DEFAULT_LIMIT = 10;

export interface FindOptions {
  /** Search the market even when a builtin skill matches every word. */
  all?: boolean | undefined;
  /** The permissions that the user holds. A skill that needs another, or does not say, is left out. */
  doors?: readonly string[] | undefined;
  /** Of each list. */
  limit?: number | undefined;
}

export type Finder = (query: string, options?: FindOptions) => Promise<Found>;

/** By id, the words of each accepted skill's text. */
export type DocumentWords = Record<string, string>;

/** The tiers that are offered, in the order that settles a tie. */
const OFFERED: Tier[] = ['marketCurated', 'marketRunnable', 'builtinCandidate', 'marketDraft'];

interface Shelf<Item> {
  items: Item[];
  documentOf(item: Item): SearchDoc;
  accessOf(item: Item): Access;
}

interface Picked<Item> {
  items: Item[];
  matchesEveryWord: boolean;
  leftOut: LeftOut[];
}

function createPicker<Item>(shelf: Shelf<Item>): (query: string, options: FindOptions) => Picked<Item> {
  // Search reads only text, so `item` rides along unread.
  const docs = shelf.items.map((item) => ({ ...shelf.documentOf(item), item }));
  const { search } = createSearch(docs);
  return (query, { doors, limit = DEFAULT_LIMIT }) => {
    const isOpen = ({ item }: { item: Item }): boolean => {
      const access = shelf.accessOf(item);
      return access.known && missingDoors(access, doors ?? []).length === 0;
    };
    const { hits, matched } = search(query, { limit, filter: doors && isOpen });
    const matchesEveryWord = matched === 'all';
    const leftOut =
      doors &&
      search(query, { limit, filter: (doc) => !isOpen(doc), everyWord: matchesEveryWord }).hits.map(
        ({ doc }) => {
          const access = shelf.accessOf(doc.item);
          return {
            id: doc.id,
            missingDoors: missingDoors(access, doors),
            unknownCallers: access.unknownCallers,
          };
        },
      );
    return { items: hits.map(({ doc }) => doc.item), matchesEveryWord, leftOut: leftOut ?? [] };
  };
}

const builtinShelf = ({ builtins }: MarketView): Shelf<CatalogEntry> => ({
  items: [...builtins.values()],
  documentOf: ({ effect: _effect, doors: _doors, ...text }) => text,
  accessOf: ({ id }) => accessOf([{ engine: id }], builtins),
});

const marketShelf = (view: MarketView, words: DocumentWords): Shelf<Skill> => ({
  items: OFFERED.flatMap((tier) => view.skills.filter((skill) => skill.trustTier === tier)),
  documentOf: (skill) => skillDocument(skill, words[skill.id]),
  accessOf: (skill) => accessIn(view, skill),
});

export function checkQuery(query: string, { limit = DEFAULT_LIMIT }: FindOptions): void {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new UsageError(`The query is longer than ${MAX_QUERY_LENGTH} characters. Give a few key words.`);
  }
  if (wordsOf(query).length === 0) throw new UsageError('The query has no word in it. Give a few key words.');
  if (!Number.isInteger(limit) || limit < 1) throw new UsageError('The limit must be a whole number from 1.');
}

/** Builtin first. Each index is built when a search first needs it. */
export function createFinder(view: MarketView, loadWords: () => Promise<DocumentWords>): Finder {
  const pickBuiltin = createPicker(builtinShelf(view));
  let pickMarket: ReturnType<typeof createPicker<Skill>> | undefined;
  return async (query, options = {}) => {
    const builtin = pickBuiltin(query, options);
    const goesOn = options.all || !builtin.matchesEveryWord;
    if (goesOn) pickMarket ??= createPicker(marketShelf(view, await loadWords()));
    const market = goesOn ? pickMarket?.(query, options) : undefined;
    return {
      builtin: builtin.items.map((entry) => ({
        kind: 'builtin',
        ...entry,
        matchesEveryWord: builtin.matchesEveryWord,
      })),
      market:
        market?.items.map((skill) => ({
          ...summarize(skill, view),
          matchesEveryWord: market.matchesEveryWord,
        })) ?? [],
      marketSearched: market !== undefined,
      ...(options.doors && { leftOut: [...builtin.leftOut, ...(market?.leftOut ?? [])] }),
    };
  };
}
