/** In the graph's overview: the most common pairs of one caller after another. */
export const MAX_STEPS = 24;
/** Past this many edits a list or a file is shown as replaced whole, since the comparison is quadratic. */
export const MAX_EDITS = 1000;
/** In the feed: the newest. */
export const MAX_ENTRIES = 100;
/** The sitemap protocol's limit. The lists lead a crawler to the rest. */
export const MAX_URLS = 50_000;
/** In the queue: the oldest. `skill-market triage` lists them all. */
export const SHOWN_PER_SECTION = 50;
/** Of a skill's file, on its page or in a difference. SKILL.md is always shown. */
export const MAX_SHOWN_BYTES = 2 ** 20;
/** A longer file is shown without line numbers, which would outweigh it. */
export const MAX_NUMBERED_LINES = 20_000;
