import { find, fromTemplate } from '../dom.ts';
import { TEXT_KEYS, type View } from './view.ts';

/** Shows each part of a filtered view as a button that removes it, since a phone's filters are folded away. */
export function showChosen(view: View): void {
  const isFiltered = TEXT_KEYS.some((key) => key !== 'q' && view[key]);
  const names: Record<string, string> = JSON.parse(find('#chosen').dataset.names ?? '');
  const tiers = [...document.querySelectorAll<HTMLInputElement>('[name="tier"]')];
  const tierName = tiers.find(({ value }) => value === view.tier)?.nextElementSibling?.textContent;
  const buttons = TEXT_KEYS.filter((key) => isFiltered && view[key]).map((key) => {
    const button = fromTemplate('#choice');
    button.dataset.removes = key;
    find('bdi', button).textContent = `${names[key]}: ${(key === 'tier' && tierName) || view[key]}`;
    return button;
  });
  find('#chosen').replaceChildren(...buttons);
}
