export const MAX_CHARACTERS = 65_536;
export const MAX_LINES = 3000;
/** Quote and list markers at the start of one line. */
export const MAX_LINE_MARKERS = 10;
/** Those markers with their indentation, in characters. */
export const MAX_LINE_PREFIX = 80;
export const MAX_TREE_DEPTH = 64;
export const MAX_MARKERS = 2000;
/** Of `*_[]`, in one paragraph. */
export const MAX_INLINE_MARKS = 500;
export const MAX_PARSE_SECONDS = 5;

/** Why a post was not parsed. */
export type ParseLimit = 'length' | 'lines' | 'depth' | 'markers' | 'punctuation' | 'time';

/** GitHub drops a larger job summary altogether. */
export const MAX_SUMMARY_BYTES = 1024 * 1024;
