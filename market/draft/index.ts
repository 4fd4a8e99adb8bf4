export { type Callers, createCallers } from './callers/catalogue.ts';
export { composeDraft } from './compose.ts';
export { amends, EMPTY_EXTRACTION, extract, isReviewNote } from './extract.ts';
export { detectLanguage } from './language.ts';
export { applyReplies } from './reply/apply.ts';
export { mayAskForEdit } from './reply/edits.ts';
export { mannerOf } from './reply/manner.ts';
export type { Draft, Extraction } from './types.ts';
