const percent = (character: string): string =>
  [...new TextEncoder().encode(character)]
    .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
    .join('');

/** The same address, with nothing in it that Markdown or a shell would act on. */
export const plainUrl = (url: string): string => url.replace(/[^\w%./:-]/gu, percent);

/** Relative when the site's address is not known. */
export const addressOf = (path: string, siteUrl: string | null): string =>
  plainUrl(siteUrl === null ? path : `${siteUrl.replace(/\/$/, '')}/${path}`);

/** Unlike `decodeURIComponent`, it takes a stray `%` or a broken sequence without throwing. */
export const percentDecoded = (text: string): string =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`p=${run}`).get('p') ?? run);
