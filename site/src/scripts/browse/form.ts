// Keeps the form, the URL and the tags' links saying the same. main.ts answers what the URL asks.
import { find } from '../dom.ts';
import { showChosen } from './chosen.ts';
import { remember } from './session.ts';
import { builtPath, enter, results } from './state.ts';
import {
  addressOf,
  FIELDS,
  type Field,
  pointTagsAt,
  readView,
  TEXT_KEYS,
  toQuery,
  withTyped,
} from './view.ts';

/** Long enough to skip the half-typed syllables of Hangul, short enough to feel instant. */
const TYPING_PAUSE_MS = 90;

/** Sent to `results` when the URL holds a new question. Whoever answers it cancels the event. */
export const ASKED = 'asked';

const form = find<HTMLFormElement>('#browse');
const fieldOf = (name: Field): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

let view = readView(location.search);
let timer: number | undefined;

function fill(name: Field): void {
  fieldOf(name).value = view[name];
  // A tier that is not on offer is still a filter, so "All" must not stay chosen.
  if (name === 'tier' && fieldOf(name).value !== view.tier) {
    find<HTMLInputElement>('[name="tier"]:checked').checked = false;
  }
}

function reflect(): void {
  showChosen(view);
  find('#filters').classList.toggle(
    'narrowed',
    TEXT_KEYS.some((key) => key !== 'tier' && view[key]),
  );
  pointTagsAt(view);
  remember('search', toQuery(view));
}

function writeAddress(): void {
  const query = toQuery(view);
  if (query === toQuery(readView(location.search))) return;
  history.replaceState(null, '', query ? addressOf(view) : builtPath);
}

/** False if nobody is there to answer. */
function ask(): boolean {
  clearTimeout(timer);
  writeAddress();
  const isDefault = toQuery(view) === '';
  if ('unanswered' in results.dataset) enter(isDefault ? 'listed' : 'failed');
  else enter(isDefault ? 'checking' : 'loading');
  return !results.dispatchEvent(new Event(ASKED, { cancelable: true }));
}

function change(name: Field, value: string): void {
  view = withTyped(view, name, value);
  reflect();
  clearTimeout(timer);
  timer = window.setTimeout(ask, TYPING_PAUSE_MS);
}

function removeChosen({ target }: Event): void {
  const name = (target as Element).closest('button')?.dataset.removes as Field | undefined;
  if (!name) return;
  change(name, '');
  fill(name);
  (document.querySelector<HTMLElement>('#chosen button') ?? find('#status')).focus();
}

/** A link within the page, such as the one that skips to its content, makes history entries that share this page. */
function followAddress(): void {
  const asked = readView(location.search);
  if (toQuery(asked) === toQuery(view)) return;
  view = asked;
  for (const name of FIELDS) fill(name);
  reflect();
  ask();
}

function listen(): void {
  for (const field of form.elements as Iterable<HTMLInputElement>) {
    field.addEventListener('input', () => change(field.name as Field, field.value));
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    ask();
  });
  find('#chosen').addEventListener('click', removeChosen);
  find('#retry').addEventListener('click', () => {
    find('#status').focus();
    if (!ask()) location.reload();
  });
  // The list's own tags are further down the page than this script.
  document.addEventListener('DOMContentLoaded', () => pointTagsAt(view));
  addEventListener('pageshow', reflect);
  addEventListener('popstate', followAddress);
}

/** True unless the page has just come from the server. */
function mayBeOld(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !visit?.transferSize;
}

export function startForm(): void {
  for (const name of FIELDS) {
    // What the visitor has already typed or chosen is newer than the URL.
    const { value } = fieldOf(name);
    if (value === (name === 'sort' ? 'best' : '')) fill(name);
    else if (value !== view[name]) view = withTyped(view, name, value);
  }
  writeAddress();
  reflect();
  listen();
  if (matchMedia('(min-width: 52rem)').matches) find<HTMLDetailsElement>('#filters').open = true;
  const isAsked = toQuery(view) !== '';
  // Not under the fingers of somebody who is typing.
  find('.hero').classList.toggle('brief', isAsked && document.activeElement === document.body);
  enter(isAsked ? 'loading' : mayBeOld() ? 'checking' : 'listed');
}
