const PAGES_BYTES = 10 ** 9;
const NEARLY = 0.9;

/** Null while a site is well within what GitHub Pages holds. */
export const sizeWarning = (bytes: number): string | null =>
  bytes < NEARLY * PAGES_BYTES
    ? null
    : `The site has ${Math.round(bytes / 10 ** 6)} MB, and GitHub Pages holds 1,000. Past that a deploy may fail, and no takedown would reach the site. Move it to a larger host.`;
