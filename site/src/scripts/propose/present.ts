// Fills the draft's panel. Which of its parts show is settled in main.ts.
import { element, find } from '../dom.ts';
import type { List, Preview } from './describe.ts';

const itemsOf = (items: string[]): HTMLElement[] => items.map((item) => element('li', {}, item));

const listsOf = (lists: List[], lang: string): HTMLElement[] =>
  lists.flatMap(({ label, items }) => [
    element('h3', { class: 'label' }, label),
    element('ul', { class: items.length > 1 ? 'items' : 'items bare', lang }, ...itemsOf(items)),
  ]);

/** Filling a live region again would have it read out at every key. */
function fill(selector: string, children: HTMLElement[]): void {
  const part = find(selector);
  const same = (child: HTMLElement, at: number): boolean => child.isEqualNode(part.children[at] ?? null);
  if (children.length !== part.children.length || !children.every(same)) part.replaceChildren(...children);
}

export function present(preview: Preview, passedOver: string[]): void {
  const { problems, notes, checks, fields, installed, language: lang } = preview;
  fill('#problems', itemsOf(problems));
  fill(
    '#notes',
    notes.map((note) => element('p', {}, note)),
  );
  fill(
    '#checks',
    checks.map(({ label, gaps }) =>
      element(
        'li',
        { class: gaps.length === 0 ? 'done' : '' },
        element('strong', {}, label),
        ...gaps.map((gap) => element('p', { class: 'small muted', lang }, gap)),
      ),
    ),
  );
  fill('#fields', listsOf(fields, lang));
  fill('#facts', listsOf(installed?.facts ?? [], lang));
  fill(
    '#files',
    (installed?.files ?? []).map(({ path, note }) =>
      element('li', {}, element('code', {}, path), ' ', element('span', { class: 'small muted' }, note)),
    ),
  );
  find('#passed-over').textContent = passedOver.join(', ');
  Object.assign(find('#document'), { textContent: installed?.document ?? '', lang });
}
