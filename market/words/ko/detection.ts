import type * as en from '../en/detection.ts';

/** Korean writers use many English terms, and English writers few Korean ones. */
export const DETECTION: typeof en.DETECTION = { words: /[가-힣]+/g, share: 0.2 };
