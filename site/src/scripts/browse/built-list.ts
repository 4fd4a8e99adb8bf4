// The list, counts and tags that the page was built with, which a later deploy makes untrue.
import { find } from '../dom.ts';
import { fetchLatestPage } from './latest-page.ts';
import { waiting } from './requests.ts';

const listed = find('#listed');

export const isBuiltFrom = (folder: string): boolean => listed.dataset.build === folder;

export const hasBuiltList = (): boolean => find('#list').hasChildNodes();

export async function renewBuiltList(folder: string): Promise<void> {
  // They may name a skill that was taken down, so they go even if nothing comes in their place.
  for (const part of [find('#list'), find('#popular')]) part.replaceChildren();
  listed.dataset.build = '';
  const page = await fetchLatestPage(waiting());
  // The browser is leaving for the new page.
  if (!page) return new Promise(() => {});
  const { dataset } = find('#listed', page);
  if (dataset.build !== folder) throw new Error('The page and its files are of two builds');
  Object.assign(listed.dataset, dataset);
  for (const part of document.querySelectorAll('[data-built]')) {
    part.replaceChildren(...find(`#${part.id}`, page).childNodes);
  }
}
