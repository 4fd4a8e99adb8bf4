import { UsageError } from '../../contract/error.ts';
import type { Found, LeftOut } from '../../contract/published/lookup.schema.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import type { Tier } from '../../contract/terms.ts';
import { accessOf, missingDoors } from '../draft/access.ts';
import { skillDocument } from '../publish/search-documents.ts';
import { createSearch, type SearchDoc } from '../text/search/index.ts';
import { wordsOf } from '../text/search/terms.ts';
import { builtinKey } from './claim.ts';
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

export interface Finder {
  /** A builtin skill answers for its own market only, so that no market can hide another. */
  marketsToSearch(query: string, options: FindOptions): MarketView[];
  /** `wordsIn` must know every market that is to be searched. */
  find(query: string, options: FindOptions, wordsIn: (view: MarketView) => DocumentWords | undefined): Found;
}

/** By id, the words of each accepted skill's text. */
export type DocumentWords = Record<string, string>;

/** The tiers that are offered, in the order that settles a tie. */
const OFFERED: Tier[] = ['marketCurated', 'marketRunnable', 'builtinCandidate', 'marketDraft'];

/** A skill, and the market by whose catalogue it is judged. */
interface Shelved<Item> {
  item: Item;
  view: MarketView;
}

interface Shelf<Item> {
  items: Shelved<Item>[];
  documentOf(shelved: Shelved<Item>): SearchDoc;
  accessOf(shelved: Shelved<Item>): Access;
  ranksLast(item: Item): boolean;
}

interface Picked<Item> {
  items: Shelved<Item>[];
  matchesEveryWord: boolean;
  leftOut: LeftOut[];
}

type Picker<Item> = (
  query: string,
  options: FindOptions,
  isWanted: (shelved: Shelved<Item>) => boolean,
) => Picked<Item>;

export const isWithinDoors = (access: Access, doors: readonly string[]): boolean =>
  access.known && missingDoors(access, doors).length === 0;

/** All markets share one index, as scores from separate ones cannot be compared. */
function createPicker<Item>(shelf: Shelf<Item>): Picker<Item> {
  // Search reads only text, so `shelved` rides along unread.
  const { search } = createSearch(shelf.items.map((shelved) => ({ ...shelf.documentOf(shelved), shelved })));
  return (query, { doors, limit = DEFAULT_LIMIT }, isWanted) => {
    const among = (accepts: (shelved: Shelved<Item>) => boolean, everyWord = false) => {
      const filter = ({ shelved }: { shelved: Shelved<Item> }): boolean =>
        isWanted(shelved) && accepts(shelved);
      const { hits, matched } = search(query, { limit, everyWord, filter });
      return { items: hits.map(({ doc }) => doc.shelved), matchesEveryWord: matched === 'all' };
    };
    const isOpen = (shelved: Shelved<Item>): boolean =>
      !doors || isWithinDoors(shelf.accessOf(shelved), doors);
    const { items, matchesEveryWord } = among(isOpen);
    const ranked = (last: boolean): Shelved<Item>[] =>
      among((shelved) => shelf.ranksLast(shelved.item) === last && isOpen(shelved), matchesEveryWord).items;
    const closed = doors ? among((shelved) => !isOpen(shelved), matchesEveryWord).items : [];
    return {
      items: items.some(({ item }) => shelf.ranksLast(item))
        ? [...ranked(false), ...ranked(true)].slice(0, limit)
        : items,
      matchesEveryWord,
      leftOut: closed.map((shelved) => {
        const access = shelf.accessOf(shelved);
        return {
          id: shelf.documentOf(shelved).id,
          market: shelved.view.name,
          missingDoors: missingDoors(access, doors ?? []),
          unknownCallers: access.unknownCallers,
        };
      }),
    };
  };
}

const builtinShelf = (views: readonly MarketView[]): Shelf<CatalogEntry> => ({
  items: views.flatMap((view) => [...view.builtins.values()].map((item) => ({ item, view }))),
  documentOf: ({ item: { effect: _effect, doors: _doors, ...text } }) => text,
  accessOf: ({ item, view }) => accessOf([{ engine: item.id }], view.builtins),
  ranksLast: () => false,
});

const marketShelf = (words: ReadonlyMap<MarketView, DocumentWords>): Shelf<Skill> => ({
  items: OFFERED.flatMap((tier) =>
    [...words.keys()].flatMap((view) =>
      view.skills
        .filter((skill) => skill.trustTier === tier && skill.status !== 'declined')
        .map((item) => ({ item, view })),
    ),
  ),
  documentOf: ({ item, view }) => skillDocument(item, words.get(view)?.[item.id]),
  accessOf: ({ item, view }) => accessIn(view, item),
  ranksLast: ({ status }) => status === 'deprecated',
});

/** Those that an earlier market's catalogue has too. */
function repeatsIn({ items }: Shelf<CatalogEntry>): Set<Shelved<CatalogEntry>> {
  const first = new Map(items.toReversed().map((shelved) => [builtinKey(shelved.item), shelved]));
  return new Set(items.filter((shelved) => first.get(builtinKey(shelved.item)) !== shelved));
}

export function checkQuery(query: string, { limit = DEFAULT_LIMIT }: FindOptions): void {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new UsageError(`The query is longer than ${MAX_QUERY_LENGTH} characters. Give a few key words.`);
  }
  if (wordsOf(query).length === 0) throw new UsageError('The query has no word in it. Give a few key words.');
  if (!Number.isInteger(limit) || limit < 1) throw new UsageError('The limit must be a whole number from 1.');
}

/** Builtin first. Each index is built when a search first needs it. */
export function createFinder(views: readonly MarketView[]): Finder {
  const builtins = builtinShelf(views);
  const repeats = repeatsIn(builtins);
  const pickBuiltin = createPicker(builtins);
  let built: { views: Set<MarketView>; pick: Picker<Skill> } | undefined;

  const marketsToSearch: Finder['marketsToSearch'] = (query, options) =>
    views.filter(
      (view) =>
        options.all || !pickBuiltin(query, options, (shelved) => shelved.view === view).matchesEveryWord,
    );

  const find: Finder['find'] = (query, options, wordsIn) => {
    const builtin = pickBuiltin(query, options, (shelved) => !repeats.has(shelved));
    const searched = marketsToSearch(query, options);
    if (searched.some((view) => !built?.views.has(view))) {
      const words = new Map(
        views.flatMap((view) => (wordsIn(view) ? [[view, wordsIn(view) ?? {}] as const] : [])),
      );
      built = { views: new Set(words.keys()), pick: createPicker(marketShelf(words)) };
    }
    const market =
      searched.length > 0 ? built?.pick(query, options, ({ view }) => searched.includes(view)) : undefined;
    const notSearched = views.filter((view) => !searched.includes(view)).map(({ name }) => name);
    return {
      builtin: builtin.items.map(({ item, view }) => ({
        kind: 'builtin',
        ...item,
        market: view.name,
        matchesEveryWord: builtin.matchesEveryWord,
      })),
      market:
        market?.items.map(({ item, view }) => ({
          ...summarize(item, view),
          matchesEveryWord: market.matchesEveryWord,
        })) ?? [],
      marketSearched: notSearched.length === 0,
      ...(notSearched.length > 0 && { notSearched }),
      ...(options.doors && { leftOut: [...builtin.leftOut, ...(market?.leftOut ?? [])] }),
    };
  };
  return { marketsToSearch, find };
}
