// The browser restores scroll before the results are there, and focus not at all.
import { find } from '../dom.ts';
import { recall, remember } from './session.ts';
import { results } from './state.ts';

export interface Place {
  scroll: number;
  /** What sets the height of all that is above the list. */
  isBrief: boolean;
  hasFiltersOpen: boolean;
  /** The card in focus, by its address. `link` counts within it, and `top` is how far down the screen it was. */
  card?: { address: string; link: number; top: number };
  /** The id of what else was in focus. */
  id?: string;
}

const hero = find('.hero');
const filters = find<HTMLDetailsElement>('#filters');

const addressOf = (card: Element): string => card.querySelector('a')?.pathname ?? '';
const pageName = (): string => `place ${location.pathname}${location.search}`;

export function currentPlace(): Place {
  const page = { scroll: scrollY, isBrief: hero.classList.contains('brief'), hasFiltersOpen: filters.open };
  const focused = document.activeElement as HTMLAnchorElement;
  const card = focused.closest('.card');
  if (!card) return { ...page, id: results.contains(focused) ? focused.id : undefined };
  const link = [...card.querySelectorAll('a')].indexOf(focused);
  return { ...page, card: { address: addressOf(card), link, top: card.getBoundingClientRect().top } };
}

export function returnTo({ scroll, isBrief, hasFiltersOpen, card, id }: Place): void {
  hero.classList.toggle('brief', isBrief);
  filters.open ||= hasFiltersOpen;
  const same = [...results.querySelectorAll('.card')].find((each) => addressOf(each) === card?.address);
  // Skills above it may have come or gone.
  scrollTo(scrollX, card && same ? scrollY + same.getBoundingClientRect().top - card.top : scroll);
  const focused = card ? same?.querySelectorAll('a')[card.link] : document.getElementById(id ?? '');
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
}

/** Where the visitor was, if this visit is a return or a reload. */
export function placeLeft(): Place | null {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'navigate' ? null : recall(pageName());
}

export function rememberPlaces(): void {
  // Safari gives no focus to a link that is clicked, and Chromium takes it from a page that it keeps for Back.
  let followed: HTMLAnchorElement | null = null;
  const refocus = (): void => {
    if (document.activeElement === document.body) followed?.focus({ preventScroll: true });
  };
  results.addEventListener('click', ({ target }) => {
    followed = (target as Element).closest('a');
    followed?.focus({ preventScroll: true });
  });
  addEventListener('pageshow', refocus);
  addEventListener('pagehide', () => {
    refocus();
    if (['found', 'listed'].includes(results.dataset.state ?? '')) remember(pageName(), currentPlace());
  });
}
