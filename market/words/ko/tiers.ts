import type * as en from '../en/tiers.ts';

export const tierNames: typeof en.tierNames = {
  marketDraft: '초안',
  marketRunnable: '실행 후보',
  marketCurated: '검토 완료',
  builtinCandidate: '내장 후보',
  blocked: '차단됨',
};
