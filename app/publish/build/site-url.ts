import { UsageError } from '../../../contract/error.ts';

/** The site's address with one final slash, so that paths can be appended to it. */
export function normaliseSiteUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new UsageError(
      'The site address must be a plain http(s) URL with no query, fragment or password, such as ' +
        'https://acme.github.io/widgets/. Correct --site, or site.url in the configuration.',
    );
  }
  return `${url.origin}${`${url.pathname}/`.replace(/\/+/g, '/')}`;
}
