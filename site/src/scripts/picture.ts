// Lights the lines of the name under the pointer or the focus, and the names at their other ends.
import { find } from './dom.ts';

function light(picture: Element, target: EventTarget | null): void {
  for (const lit of picture.querySelectorAll('.lit')) lit.classList.remove('lit');
  const name = (target as Element | null)?.closest<HTMLElement>('[data-end]');
  if (!name || !picture.contains(name)) return;
  for (const line of picture.querySelectorAll<SVGElement>(
    `path[data-${name.dataset.end}="${name.dataset.row}"]`,
  )) {
    const ends = ['from', 'to'].map((end) =>
      find(`[data-end="${end}"][data-row="${line.dataset[end]}"]`, picture),
    );
    for (const part of [line, ...ends]) part.classList.add('lit');
  }
}

for (const picture of document.querySelectorAll('.picture')) {
  for (const type of ['pointerover', 'focusin'])
    picture.addEventListener(type, ({ target }) => light(picture, target));
  for (const type of ['pointerleave', 'focusout']) picture.addEventListener(type, () => light(picture, null));
}
