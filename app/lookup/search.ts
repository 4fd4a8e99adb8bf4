import type { Found } from '../../contract/published/lookup.schema.ts';
import { checkQuery, createFinder, type Finder, type FindOptions } from '../../market/lookup/find.ts';
import type { MarketHead } from '../../market/lookup/view.ts';
import type { Opened } from './source.ts';
import { askMarkets, type Sources } from './sources.ts';

/** Keeps the index of builtins for as long as the same markets answer, unchanged. */
export function searchIn({ all }: Sources): (query: string, options?: FindOptions) => Promise<Found> {
  let last: { views: MarketHead[]; finder: Finder } | undefined;

  function finderOf(views: MarketHead[]): Finder {
    if (last?.views.length !== views.length || last.views.some((view, at) => view !== views[at])) {
      last = { views, finder: createFinder(views) };
    }
    return last.finder;
  }

  return async (query, options = {}) => {
    checkQuery(query, options);
    return askMarkets(all, async ({ values, unavailable }) => {
      const views = values.map(({ view }) => view);
      const found = await finderOf(views)(query, options, (view) =>
        (values[views.indexOf(view)] as Opened).stock(),
      );
      return { ...found, ...(unavailable.length > 0 && { unavailable }) };
    });
  };
}
