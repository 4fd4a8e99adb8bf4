import type { Tier } from '../../../contract/terms.ts';

/** The same in a thread and on the site. */
export const tierNames: Record<Tier, string> = {
  marketDraft: 'Draft',
  marketRunnable: 'Runnable',
  marketCurated: 'Curated',
  builtinCandidate: 'Builtin candidate',
  blocked: 'Blocked',
};
