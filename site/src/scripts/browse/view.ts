import { FACETS, type Facet, SORTS, type Sort } from '../../data/browse-files.ts';
import { local } from '../../lib/base.ts';

/** What the visitor asked to see. Its keys are the URL's parameters, and all but `exact` name a field of the form. */
export type View = Record<'q' | Facet, string> & {
  sort: Sort;
  /** The filters that came from a link, and so never match a part of a value. */
  exact: Facet[];
};

export const TEXT_KEYS = ['q', ...FACETS] as const;
export const FIELDS = [...TEXT_KEYS, 'sort'] as const;
export type Field = (typeof FIELDS)[number];

export function readView(query: string): View {
  const source = new URLSearchParams(query);
  const texts = Object.fromEntries(TEXT_KEYS.map((key) => [key, source.get(key)?.trim() ?? '']));
  return {
    ...texts,
    sort: SORTS.find((sort) => sort === source.get('sort')) ?? 'best',
    exact: FACETS.filter((facet) => texts[facet] && source.getAll('exact').includes(facet)),
  } as View;
}

/** Empty for the default view. */
export const toQuery = (view: View): string =>
  new URLSearchParams([
    ...TEXT_KEYS.filter((key) => view[key]).map((key) => [key, view[key]]),
    ...(view.sort === 'best' ? [] : [['sort', view.sort]]),
    ...view.exact.map((facet) => ['exact', facet]),
  ]).toString();

export const addressOf = (view: View): string => `${local()}?${toQuery(view)}`;

export const withTyped = (view: View, field: Field, value: string): View => ({
  ...view,
  [field]: value.trim(),
  exact: view.exact.filter((facet) => facet !== field),
});

/** Makes every tag on the page lead to `view`, narrowed to that tag. */
export function pointTagsAt(view: View): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-tag]')) {
    const narrowed = withTyped(view, 'tag', link.textContent ?? '');
    link.href = addressOf({ ...narrowed, exact: [...narrowed.exact, 'tag'] });
  }
}
