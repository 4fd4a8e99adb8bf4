import { foldName } from '../../../../contract/text.ts';
import { searchCorpus } from '../../../../market/text/search/correct.ts';
import { BROWSE_FILES, FACETS, type Facet, type FacetFile } from '../../data/browse-files.ts';
import type { Build } from './build.ts';
import type { View } from './view.ts';

export interface Selection {
  positions: number[];
  /** True if no skill holds every word of the query, and these hold some. */
  partial: boolean;
  /** What was searched instead, if a slip was corrected. */
  corrected?: string | undefined;
}

/** The value itself if there is one or a link asks for it, or else those that hold what has been typed so far. */
async function positionsWith(build: Build, facet: Facet, view: View): Promise<Set<number>> {
  const values = await build.load<FacetFile>(BROWSE_FILES.facet(facet));
  const wanted = foldName(view[facet]);
  const close = values.filter(([value]) => foldName(value).includes(wanted));
  const exact = close.filter(([value]) => foldName(value) === wanted);
  const isExact = exact.length > 0 || view.exact.includes(facet);
  return new Set((isExact ? exact : close).flatMap(([, positions]) => positions));
}

export async function select(build: Build, view: View): Promise<Selection> {
  const filters = await Promise.all(
    FACETS.filter((facet) => view[facet]).map((facet) => positionsWith(build, facet, view)),
  );
  const accepts = (position: number): boolean => filters.every((filter) => filter.has(position));
  const sorted = (): Promise<number[]> => build.load(BROWSE_FILES.order(view.sort));
  if (!view.q) return { positions: (await sorted()).filter(accepts), partial: false };

  const { hits, matched, corrected } = await searchCorpus(build.corpus, view.q, { accepts });
  const { deprecated } = build;
  const found = new Set(hits.map(({ position }) => position));
  const positions =
    view.sort === 'best'
      ? [...found].sort((a, b) => Number(deprecated.has(a)) - Number(deprecated.has(b)))
      : (await sorted()).filter((position) => found.has(position));
  return { positions, partial: matched === 'some', corrected };
}
