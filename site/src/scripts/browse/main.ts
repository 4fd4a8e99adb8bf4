// Answers the question in the URL, from the latest deploy.
import { PAGE_SIZE } from '../../data/browse-files.ts';
import { find } from '../dom.ts';
import { Outdated, withLatestBuild } from './build.ts';
import { hasBuiltList, isBuiltFrom, renewBuiltList } from './built-list.ts';
import { cardsAt } from './cards.ts';
import { ASKED, startForm } from './form.ts';
import { fetchLatestPage } from './latest-page.ts';
import { currentPlace, type Place, placeLeft, rememberPlaces, returnTo } from './place.ts';
import { giveUpStalled } from './requests.ts';
import { type Selection, select } from './select.ts';
import { countOf, enter, restartWait, results, words } from './state.ts';
import { suggestValues } from './suggestions.ts';
import { pointTagsAt, readView, toQuery, type View } from './view.ts';

const found = find('#found');
const further = find('#further');

const askedView = (): View => readView(location.search);
/** Kept with the history entry, so that Back finds the list as long as it was. */
const askedCount = (): number => history.state?.count ?? PAGE_SIZE;

/** Counts the questions. A slow answer must not replace that of a later one. */
let turn = 0;
/** The build, query and length of the cards on show. */
let shown = '';
let placeToRestore = placeLeft();

function describe({ positions: { length }, partial, corrected }: Selection): string {
  const count = countOf(length, partial ? words.partial : undefined);
  return corrected ? `${words.corrected.replace('{query}', () => corrected)} ${count}` : count;
}

/** A list that changes under the visitor keeps their place. */
const placeToKeep = (): Place | null =>
  ['found', 'listed'].includes(results.dataset.state ?? '') ? currentPlace() : null;

function settle(place: Place | null): void {
  pointTagsAt(askedView());
  const wanted = placeToRestore ?? place;
  placeToRestore = null;
  if (wanted) returnTo(wanted);
}

async function showBuiltList(isLatest: () => boolean): Promise<void> {
  if (!hasBuiltList()) enter('loading');
  // Without a connection, the list that the page came with is the best there is.
  const folder = await withLatestBuild(async (build) => build.folder).catch((error) => {
    if (error instanceof Outdated || !hasBuiltList()) throw error;
    return null;
  });
  if (!isLatest()) return;
  let place: Place | null = null;
  if (folder !== null && !isBuiltFrom(folder)) {
    place = placeToKeep();
    enter('loading');
    await renewBuiltList(folder);
    if (!isLatest()) return;
  }
  enter('listed');
  settle(place);
}

async function showFound(view: View, count: number, isLatest: () => boolean): Promise<void> {
  const { key, folder, selection, cards } = await withLatestBuild(async (build) => {
    const selection = await select(build, view);
    return {
      key: build.key,
      folder: build.folder,
      selection,
      cards: await cardsAt(build, selection.positions.slice(0, count)),
    };
  });
  if (!isLatest()) return;
  const answer = `${key} ${toQuery(view)} ${count}`;
  if (answer === shown && results.dataset.state === 'found') return;
  shown = answer;
  const place = placeToKeep();
  found.replaceChildren(...cards);
  enter(cards.length > 0 ? 'found' : 'nothing', describe(selection));
  further.hidden = cards.length === selection.positions.length;
  further.dataset.state = '';
  settle(place);
  if (isBuiltFrom(folder)) return;
  // The answer stands without it, and clearing the search tries again.
  renewBuiltList(folder).then(
    () => pointTagsAt(askedView()),
    () => {},
  );
}

/** True if this answer is the one on show. */
async function answer(count: number, onFailure: () => void): Promise<boolean> {
  const mine = ++turn;
  const isLatest = (): boolean => mine === turn;
  const view = askedView();
  giveUpStalled();
  try {
    await (toQuery(view) ? showFound(view, count, isLatest) : showBuiltList(isLatest));
    return isLatest();
  } catch (error) {
    if (!isLatest()) return false;
    onFailure();
    if (error instanceof Outdated) fetchLatestPage().catch(() => {});
    return false;
  }
}

/** What is on show already stays if there is no news. */
const refresh = (): Promise<boolean> =>
  answer(askedCount(), () => {
    if (!['found', 'nothing'].includes(results.dataset.state ?? '')) enter('failed');
  });

async function showMore(): Promise<void> {
  const had = [...found.querySelectorAll<HTMLAnchorElement>('h3 a')].map(({ href }) => href);
  const count = had.length + PAGE_SIZE;
  further.dataset.state = 'loading';
  restartWait(find('.late', further));
  const isShown = await answer(count, () => {
    further.dataset.state = 'failed';
  });
  if (!isShown) return;
  history.replaceState({ count }, '');
  const links = [...found.querySelectorAll<HTMLAnchorElement>('h3 a')];
  (links.find(({ href }) => !had.includes(href)) ?? links.at(-1))?.focus();
}

// The early script has done this, unless it failed to load.
if (!results.dataset.state) startForm();
results.dataset.answered = '';

results.addEventListener(ASKED, (event) => {
  event.preventDefault();
  placeToRestore = null;
  refresh();
});
find('#more').addEventListener('click', showMore);
// A skill may have been taken down while the tab was hidden, or in the back-forward cache.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && further.dataset.state !== 'loading') refresh();
});
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.ctrlKey || event.metaKey) return;
  if (document.activeElement?.matches('[type="search"]')) return;
  event.preventDefault();
  find('[name="q"]').focus();
});
suggestValues();
rememberPlaces();
// The list that came with the page is on show already, so the visitor need not wait for the check.
if (results.dataset.state === 'listed') settle(null);
refresh();
