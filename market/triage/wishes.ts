import type { Entry } from '../../contract/published/skill.schema.ts';
import type { Wish } from '../../contract/published/triage.ts';
import { gapsIn, hasThread, upvotesOf } from './entry-facts.ts';

const LISTED = 10;
/** GitHub starts a discussion with its author's own vote. */
const LEAST_UPVOTES = 2;

export const mostWanted = (open: readonly Entry[]): Wish[] =>
  open
    .filter(
      (entry) => entry.trustTier === 'marketDraft' && hasThread(entry) && upvotesOf(entry) >= LEAST_UPVOTES,
    )
    .sort((a, b) => b.upvotes - a.upvotes || a.discussionNumber - b.discussionNumber)
    .slice(0, LISTED)
    .map((entry) => ({
      id: entry.id,
      title: entry.title,
      discussionNumber: entry.discussionNumber,
      upvotes: entry.upvotes,
      url: entry.sourceUrl,
      missing: gapsIn(entry),
    }));
