import type { Language, Tier } from '../../contract/terms.ts';

/** The same in a thread and on the site. */
export const TIER_NAMES: Record<Language, Record<Tier, string>> = {
  en: {
    marketDraft: 'Draft',
    marketRunnable: 'Runnable',
    marketCurated: 'Curated',
    builtinCandidate: 'Builtin candidate',
    blocked: 'Blocked',
  },
  ko: {
    marketDraft: '초안',
    marketRunnable: '실행 후보',
    marketCurated: '검토 완료',
    builtinCandidate: '내장 후보',
    blocked: '차단됨',
  },
};
