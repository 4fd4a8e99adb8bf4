export { type Callers, createCallers } from './callers/catalogue.ts';
export { composeDraft } from './compose.ts';
export { amends, EMPTY_EXTRACTION, extract, isReviewNote } from './extract.ts';
export { detectLanguage } from './language.ts';
export type { Draft, Extraction } from './types.ts';
