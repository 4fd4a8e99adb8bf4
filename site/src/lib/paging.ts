/** One page of a list that lives at `first`, then `first`page/2/ and so on. */
export interface Paged<T> {
  items: T[];
  number: number;
  count: number;
}

/** `page` is the route's rest parameter. An empty list still has its first page. */
export function paginate<T>(items: readonly T[], size: number): { page?: string; paged: Paged<T> }[] {
  const count = Math.max(1, Math.ceil(items.length / size));
  return Array.from({ length: count }, (_, at) => ({
    page: at === 0 ? undefined : `page/${at + 1}`,
    paged: { items: items.slice(at * size, (at + 1) * size), number: at + 1, count },
  }));
}

export const pageLink = (first: string, number: number): string =>
  number === 1 ? first : `${first}page/${number}/`;

/** The page numbers worth offering, with null where some are left out. */
export function pageWindow(number: number, count: number): (number | null)[] {
  const shown = [...new Set([1, number - 1, number, number + 1, count])].filter((n) => n >= 1 && n <= count);
  return shown.flatMap((n, at) => (n - (shown[at - 1] ?? 0) > 1 ? [null, n] : [n]));
}
