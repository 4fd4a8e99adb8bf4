import type { Found } from '../../contract/published/lookup.schema.ts';
import {
  checkQuery,
  createFinder,
  type DocumentWords,
  type Finder,
  type FindOptions,
} from '../../market/lookup/find.ts';
import type { MarketView } from '../../market/lookup/view.ts';
import { loadWords } from './load.ts';
import { gather, type Reading, readAll, type Sources } from './sources.ts';

/** Keeps the index for as long as the same markets answer, unchanged. */
export function searchIn({ all }: Sources): (query: string, options?: FindOptions) => Promise<Found> {
  const words = new WeakMap<MarketView, DocumentWords>();
  let last: { views: MarketView[]; finder: Finder } | undefined;

  function finderOf(readings: Reading[]): Finder {
    const views = readings.map(({ view }) => view);
    if (last?.views.length !== views.length || last.views.some((view, at) => view !== views[at])) {
      last = { views, finder: createFinder(views) };
    }
    return last.finder;
  }

  return async (query, options = {}) => {
    checkQuery(query, options);
    const read = await readAll(all);
    const wanted = finderOf(read.values).marketsToSearch(query, options);
    const { values, unavailable } = await gather(
      read.values,
      ({ view }) => view.name,
      async (reading) => {
        const { view } = reading;
        if (wanted.includes(view) && !words.has(view)) words.set(view, await loadWords(reading));
        return reading;
      },
      read.unavailable,
    );
    const found = finderOf(values).find(query, options, (view) => words.get(view));
    return { ...found, ...(unavailable.length > 0 && { unavailable }) };
  };
}
