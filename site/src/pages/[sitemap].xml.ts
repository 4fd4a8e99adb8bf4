import { hasCalls } from '../data/callers.ts';
import { skills } from '../data/skills.ts';
import { MAX_URLS } from '../lib/limits.ts';
import { absolute, knowsItsAddress, links, SECTIONS } from '../lib/links.ts';
import { escapeMarkup } from '../lib/xml.ts';

/** A sitemap's addresses must be absolute, so there is none unless the site knows its own. */
export const getStaticPaths = (): { params: { sitemap: string } }[] =>
  knowsItsAddress ? [{ params: { sitemap: 'sitemap' } }] : [];

const urlOf = (address: string, changed?: string): string =>
  `<url><loc>${escapeMarkup(absolute(address))}</loc>${changed ? `<lastmod>${changed}</lastmod>` : ''}</url>`;

export function GET(): Response {
  const urls = [
    ...Object.values(SECTIONS)
      .filter((address) => address !== SECTIONS.graph || hasCalls)
      .map((address) => urlOf(address)),
    ...skills.map(({ id, updatedAt }) => urlOf(links.skill(id), updatedAt)),
  ];
  return new Response(
    [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...urls.slice(0, MAX_URLS),
      '</urlset>\n',
    ].join('\n'),
  );
}
