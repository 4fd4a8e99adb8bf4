import { FACETS, type Facet, SORTS, type Sort } from '../../data/browse-files.ts';

/** What the visitor asked to see. Its keys name both the form's fields and the URL's parameters. */
export type View = Record<'q' | Facet, string> & { sort: Sort };

const TEXT_KEYS = ['q', ...FACETS] as const;

export function readView(source: URLSearchParams | FormData): View {
  const texts = Object.fromEntries(TEXT_KEYS.map((key) => [key, String(source.get(key) ?? '').trim()]));
  return { ...texts, sort: SORTS.find((sort) => sort === source.get('sort')) ?? 'best' } as View;
}

/** Empty for the default view. */
export const toQuery = (view: View): string =>
  new URLSearchParams(
    Object.entries(view).filter(([key, value]) => value !== (key === 'sort' ? 'best' : '')),
  ).toString();

export function fillForm(form: HTMLFormElement, view: View): void {
  for (const [key, value] of Object.entries(view))
    (form.elements.namedItem(key) as HTMLInputElement).value = value;
}
