import type { Passage } from './passage.ts';

export interface Rule {
  /** The 1-based lines that break the rule. */
  find: (passage: Passage) => number[];
  /** The tests run these. */
  examples: { flagged: string[]; clean: string[] };
}
