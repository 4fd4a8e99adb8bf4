import { local } from '../../lib/base.ts';
import { builtPath } from './state.ts';

const assetsOf = (page: Document): (string | null)[] =>
  [...page.querySelectorAll('script[src], link[rel="stylesheet"]')].map(
    (tag) => tag.getAttribute('src') ?? tag.getAttribute('href'),
  );

/** This page as it is now deployed. If this one cannot stand in for it, the browser goes there, and it is null. */
export async function fetchLatestPage(signal?: AbortSignal): Promise<Document | null> {
  const response = await fetch(builtPath, { cache: 'no-cache', signal });
  if (response.status === 404 && builtPath !== local()) {
    location.replace(local() + location.search);
    return null;
  }
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const own = assetsOf(document);
  if (page.querySelector('#listed') && assetsOf(page).every((asset) => own.includes(asset))) return page;
  location.reload();
  return null;
}
