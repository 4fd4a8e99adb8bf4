export { findPackParts } from './find.ts';
export { inspectPack } from './inspect.ts';
export { judgePosted } from './judge.ts';
export { MAX_PACKS, packGaps, selectPacks } from './select.ts';
