import { UsageError } from '../../contract/error.ts';
import type { Found, LeftOut } from '../../contract/published/lookup.schema.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { accessOf, missingDoors } from '../draft/access.ts';
import { corpusOf } from '../text/search/corpus.ts';
import { correct } from '../text/search/correct.ts';
import { joinIndexes } from '../text/search/join.ts';
import type { TermIndex } from '../text/search/postings.ts';
import { parseQuery, type Query, termsOfQuery } from '../text/search/query.ts';
import { builtinKey } from './claim.ts';
import { type Picked, pickFrom } from './pick.ts';
import { summarize } from './present.ts';
import type { Skill } from './skill.ts';
import type { Stock } from './stock.ts';
import { accessIn, type MarketHead } from './view.ts';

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

/** Asked only for the markets that are searched. */
type StockOf = (view: MarketHead) => Promise<Stock>;

export type Finder = (query: string, options: FindOptions, stockOf: StockOf) => Promise<Found>;

/** A skill, and the market by whose catalogue it is judged. */
interface Shelved<Item> {
  item: Item;
  view: MarketHead;
}

interface Stocked {
  view: MarketHead;
  stock: Stock;
}

export const isWithinDoors = (access: Access, doors: readonly string[]): boolean =>
  access.known && missingDoors(access, doors).length === 0;

const leftOutOf = (
  { item, view }: Shelved<{ id: string }>,
  access: Access,
  doors: readonly string[],
): LeftOut => ({
  id: item.id,
  market: view.name,
  missingDoors: missingDoors(access, doors),
  unknownCallers: access.unknownCallers,
});

export function checkQuery(query: string, { limit = DEFAULT_LIMIT }: FindOptions): void {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new UsageError(`The query is longer than ${MAX_QUERY_LENGTH} characters. Give a few key words.`);
  }
  if (parseQuery(query).words.length === 0)
    throw new UsageError('The query has no word in it. Give a few key words.');
  if (!Number.isInteger(limit) || limit < 1) throw new UsageError('The limit must be a whole number from 1.');
}

/** The skills of several markets in one row: by tier, then by market. That order settles a tie. */
function lineUp(markets: readonly Stocked[]): { owners: number[]; positions: number[]; places: number[][] } {
  const owners: number[] = [];
  const positions: number[] = [];
  const places = markets.map((): number[] => []);
  for (const tier of markets[0]?.stock.outline.tierCounts.keys() ?? []) {
    for (const [owner, { stock }] of markets.entries()) {
      const own = places[owner] as number[];
      for (let left = stock.outline.tierCounts[tier] ?? 0; left > 0; left--) {
        positions.push(own.length);
        own.push(owners.push(owner) - 1);
      }
    }
  }
  return { owners, positions, places };
}

/** All markets share one index, as scores from separate ones cannot be compared. */
async function indexOver(markets: readonly Stocked[], places: number[][], query: Query): Promise<TermIndex> {
  const terms = termsOfQuery(query);
  const [only, ...others] = markets;
  if (only && others.length === 0) return only.stock.indexFor(terms);
  const parts = markets.map(async ({ stock }, at) => {
    const [index, lengths] = await Promise.all([stock.indexFor(terms), stock.lengths()]);
    return { index, lengths, places: places[at] ?? [] };
  });
  return joinIndexes(await Promise.all(parts), query);
}

async function findSkills(
  markets: readonly Stocked[],
  query: Query,
  { doors, limit = DEFAULT_LIMIT }: FindOptions,
): Promise<Pick<Found, 'market'> & { leftOut: LeftOut[] }> {
  const { owners, positions, places } = lineUp(markets);
  const [index, accesses] = await Promise.all([
    indexOver(markets, places, query),
    Promise.all(doors ? markets.map(({ stock }) => stock.accesses()) : []),
  ]);
  const deprecated = new Set(
    markets.flatMap(({ stock }, at) => stock.outline.deprecated.map((position) => places[at]?.[position])),
  );
  const accessAt = (at: number): Access =>
    accesses[owners[at] as number]?.(positions[at] as number) as Access;
  const picked = pickFrom(index, query, {
    limit,
    isOpen: doors && ((at) => isWithinDoors(accessAt(at), doors)),
    ranksLast: (at) => deprecated.has(at),
  });
  const load = async (at: number): Promise<Shelved<Skill>> => {
    const { view, stock } = markets[owners[at] as number] as Stocked;
    return { item: await stock.skillAt(positions[at] as number), view };
  };
  const [offered, closed] = await Promise.all([
    Promise.all(picked.offered.map(load)),
    Promise.all(picked.closed.map(load)),
  ]);
  const { matchesEveryWord } = picked;
  return {
    market: offered.map(({ item, view }) => ({ ...summarize(item, view), matchesEveryWord })),
    leftOut: closed.map((skill) => leftOutOf(skill, accessIn(skill.view, skill.item), doors ?? [])),
  };
}

const accessOfBuiltin = ({ item, view }: Shelved<CatalogEntry>): Access =>
  accessOf([{ engine: item.id }], view.builtins);

/** Builtin first. */
export function createFinder(views: readonly MarketHead[]): Finder {
  const builtins = views.flatMap((view) => [...view.builtins.values()].map((item) => ({ item, view })));
  const builtinAt = (at: number): Shelved<CatalogEntry> => builtins[at] as Shelved<CatalogEntry>;
  const catalogue = corpusOf(builtins.map(({ item: { effect: _effect, doors: _doors, ...text } }) => text));
  // Several markets may publish one catalogue, whose entries are listed once.
  const firsts = new Set(
    new Map(builtins.map(({ item }, at) => [builtinKey(item), at] as const).reverse()).values(),
  );

  async function find(query: Query, options: FindOptions, stockOf: StockOf): Promise<Found> {
    const { all, doors, limit = DEFAULT_LIMIT } = options;
    const index = await catalogue.indexFor(termsOfQuery(query));
    const pickBuiltins = (isWanted: (at: number) => boolean): Picked =>
      pickFrom(index, query, {
        limit,
        isWanted,
        isOpen: doors && ((at) => isWithinDoors(accessOfBuiltin(builtinAt(at)), doors)),
      });
    const { offered, closed, matchesEveryWord } = pickBuiltins((at) => firsts.has(at));
    // A builtin skill answers for its own market only, so that no market can hide another.
    const searched = views.filter(
      (view) => all || !pickBuiltins((at) => builtinAt(at).view === view).matchesEveryWord,
    );
    const stocked = await Promise.all(searched.map(async (view) => ({ view, stock: await stockOf(view) })));
    const { market, leftOut } = await findSkills(stocked, query, options);
    const notSearched = views.filter((view) => !searched.includes(view)).map(({ name }) => name);
    const builtinsLeftOut = closed
      .map(builtinAt)
      .map((builtin) => leftOutOf(builtin, accessOfBuiltin(builtin), doors ?? []));
    return {
      builtin: offered
        .map(builtinAt)
        .map(({ item, view }) => ({ kind: 'builtin', ...item, market: view.name, matchesEveryWord })),
      market,
      marketSearched: notSearched.length === 0,
      ...(notSearched.length > 0 && { notSearched }),
      ...(doors && { leftOut: [...builtinsLeftOut, ...leftOut] }),
    };
  }

  return async (text, options, stockOf) => {
    const typed = parseQuery(text);
    const found = await find(typed, options, stockOf);
    if ([...found.builtin, ...found.market].some(({ matchesEveryWord }) => matchesEveryWord)) return found;
    const meant = await correct(typed, [catalogue, ...(await Promise.all(views.map(stockOf)))]);
    return meant ? { ...(await find(meant, options, stockOf)), corrected: meant.text } : found;
  };
}
