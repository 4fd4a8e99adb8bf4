import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '../../contract/error.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { folderOrigin } from './folder.ts';
import type { Origin, ReadLimits } from './origin.ts';
import { siteOrigin } from './site.ts';

function siteRoot(address: string): string {
  const url = /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : null;
  if (!url) throw new UsageError('The market must be a folder, or a whole http or https address.');
  if (url.username || url.password) {
    throw new UsageError(
      "The market's address must hold no login. Download a private market, and name its folder.",
    );
  }
  const segments = url.pathname.split('/');
  if (['', PATHS.index, 'index.html'].includes(segments.at(-1) ?? '')) segments.pop();
  return `${url.origin}${segments.join('/')}/`;
}

/** People name a market by its folder, its site or its index file. */
export function originAt(location: string, limits: ReadLimits): Origin {
  const place = /^file:/i.test(location) ? fileURLToPath(location) : location;
  if (/^[a-z]{2,}:\/\//i.test(place)) return siteOrigin(siteRoot(place), limits);
  return folderOrigin(basename(place) === PATHS.index ? dirname(place) : place, limits);
}
