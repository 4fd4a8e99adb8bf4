import { BROWSE_FILES, type Facet, type FacetFile, PAGE_SIZE } from '../../data/browse-files.ts';
import { local } from '../../lib/base.ts';
import type { browse } from '../../words/browse.ts';
import { find } from '../dom.ts';
import { withLatestBuild } from './build.ts';
import { cardsAt } from './cards.ts';
import { type Selection, select } from './select.ts';
import { fillForm, readView, toQuery, type View } from './view.ts';

/** Long enough to skip the half-typed syllables of Hangul, short enough to feel instant. */
const TYPING_PAUSE_MS = 90;

const form = find<HTMLFormElement>('#browse');
const status = find('#status');
const found = find('#found');
const words: typeof browse.status = JSON.parse(status.dataset.words ?? '');
/** The page as it was built, which the default view returns to. */
const built = { path: location.pathname, status: status.textContent };

let latest: View | undefined;
let timer: number | undefined;

function describe({ positions: { length }, partial, corrected }: Selection): string {
  const sentence = partial ? words.partial : length === 1 ? words.one : words.many;
  const count = sentence.replace('{count}', length.toLocaleString(document.documentElement.lang));
  return corrected ? `${words.corrected.replace('{query}', () => corrected)} ${count}` : count;
}

function present(selection: Selection | null, cards: HTMLElement[]): void {
  found.replaceChildren(...cards);
  status.textContent = selection ? describe(selection) : built.status;
  found.hidden = cards.length === 0;
  find('#listed').hidden = selection !== null;
  find('#clear').hidden = cards.length === 0;
  find('#nothing').hidden = selection?.positions.length !== 0;
  find('#more').hidden = cards.length === (selection?.positions.length ?? 0);
}

async function show(view: View, count = PAGE_SIZE): Promise<void> {
  latest = view;
  if (toQuery(view) === '') return present(null, []);
  try {
    const [selection, cards] = await withLatestBuild(async (build) => {
      const selected = await select(build, view);
      return [selected, await cardsAt(build, selected.positions.slice(0, count))] as const;
    });
    // A slow answer must not replace that of a later question.
    if (view === latest) present(selection, cards);
  } catch {
    if (view === latest) status.textContent = words.failed;
  }
}

function update(): void {
  const view = readView(new FormData(form));
  const query = toQuery(view);
  history.replaceState(null, '', query ? `${local()}?${query}` : built.path);
  show(view);
}

async function showMore(): Promise<void> {
  const shown = found.children.length;
  const count = shown + PAGE_SIZE;
  // Kept with the history entry, so that Back from a skill finds the list as long as it was.
  history.replaceState({ count }, '');
  await show(readView(new FormData(form)), count);
  found.children[shown]?.querySelector('a')?.focus();
}

async function offerValues(input: HTMLInputElement): Promise<void> {
  const values = await withLatestBuild((build) =>
    build.load<FacetFile>(BROWSE_FILES.facet(input.name as Facet)),
  );
  input.list?.replaceChildren(...values.map(([value]) => new Option('', value)));
}

for (const field of form.elements) {
  field.addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(update, TYPING_PAUSE_MS);
  });
}
for (const input of document.querySelectorAll<HTMLInputElement>('input[list]')) {
  input.addEventListener('focus', () => offerValues(input), { once: true });
}
form.addEventListener('submit', (event) => {
  event.preventDefault();
  update();
});
find('#more').addEventListener('click', showMore);
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || document.activeElement?.matches('[type="search"]')) return;
  event.preventDefault();
  find('[name="q"]').focus();
});

const asked = readView(new URLSearchParams(location.search));
const isFiltered = toQuery({ ...asked, q: '', sort: 'best' }) !== '';
find<HTMLDetailsElement>('#filters').open = isFiltered || matchMedia('(min-width: 52rem)').matches;
fillForm(form, asked);
show(asked, history.state?.count);
