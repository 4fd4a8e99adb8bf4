import type { browse } from '../../words/browse.ts';
import { find } from '../dom.ts';

/**
 * `listed` is the list that the page was built with, and `checking` is that list, held back for a moment in case a
 * later deploy has changed it. Results.astro has the styles and the delays of each.
 */
export type State = 'checking' | 'listed' | 'loading' | 'failed' | 'found' | 'nothing';

export const results = find('#results');
/** The address of this page of the list, which the URL leaves during a search. */
export const builtPath = results.dataset.address ?? '';
export const words: typeof browse.status = JSON.parse(results.dataset.words ?? '');

export const countOf = (count: number, sentence = count === 1 ? words.one : words.many): string =>
  sentence.replace('{count}', count.toLocaleString(document.documentElement.lang));

/** The delay before a notice that says that the wait is too long starts anew. */
export function restartWait(notice: HTMLElement): void {
  for (const delay of notice.getAnimations()) delay.currentTime = 0;
}

export function enter(state: State, status?: string): void {
  const isBuilt = state === 'checking' || state === 'listed';
  const listed = find('#listed');
  results.dataset.state = state;
  listed.hidden = !isBuilt;
  find('#nothing').hidden = state !== 'nothing';
  if (state !== 'loading') find('#clear').hidden = isBuilt || state === 'nothing';
  if (state !== 'found') find('#further').hidden = true;
  // The last answer fades while the next is loading, so that the list does not blink at every key.
  if (state !== 'found' && state !== 'loading') find('#found').replaceChildren();
  find('#found').hidden = !find('#found').hasChildNodes();
  const usual = state === 'failed' ? words.failed : words.loading;
  const text = status ?? (isBuilt ? countOf(Number(listed.dataset.count)) : usual);
  // A screen reader would say the same words again.
  if (find('#status').textContent !== text) find('#status').textContent = text;
  restartWait(find('#trouble'));
}
