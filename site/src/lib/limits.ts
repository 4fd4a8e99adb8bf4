/** In the graph's overview: the most common pairs of one caller after another. */
export const MAX_STEPS = 24;
/** Past this many edits a list is shown as replaced whole, since the comparison is quadratic. */
export const MAX_EDITS = 200;
/** In the feed: the newest. */
export const MAX_ENTRIES = 100;
/** The sitemap protocol's limit. The lists lead a crawler to the rest. */
export const MAX_URLS = 50_000;
/** In the queue: the oldest. `skill-market triage` lists them all. */
export const SHOWN_PER_SECTION = 50;
