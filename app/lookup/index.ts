import type { Found, ShownSkill } from '../../contract/published/lookup.schema.ts';
import type { Language } from '../../contract/terms.ts';
import type { FindOptions } from '../../market/lookup/find.ts';
import { searchIn } from './search.ts';
import { type ShowOptions, showIn } from './show.ts';
import { type MarketOptions, openSources, type Sources } from './sources.ts';

export type { Found, ShownSkill } from '../../contract/published/lookup.schema.ts';
export type { FindOptions } from '../../market/lookup/find.ts';
export type { ShowOptions } from './show.ts';
export type { MarketOptions } from './sources.ts';

/** Every call first checks that the market is unchanged, so a skill that was since blocked is never served. */
export interface Market {
  language: Language;
  search(query: string, options?: FindOptions): Promise<Found>;
  /** By id, ASCII name or discussion number, with `@N` for a version. A snapshot's digest is checked. */
  show(reference: string, options?: ShowOptions): Promise<ShownSkill>;
}

export const marketOf = (sources: Sources): Market => ({
  language: sources.language,
  search: searchIn(sources),
  show: (reference, options) => showIn(sources, reference, options),
});

/** Opens the market in a folder or at a URL, or several as one. Throws a ForgeError if none can be read. */
export const openMarket = async (
  locations: string | readonly string[],
  options: MarketOptions = {},
): Promise<Market> => marketOf(await openSources(locations, options));
