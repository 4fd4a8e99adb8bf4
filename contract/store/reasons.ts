import type { Refusal } from '../terms.ts';

/** Why a command or a verification was refused, and the outcome that each reason falls under. */
export const REASONS = {
  'deleted-account': 'unauthorised',
  'maintainers-only': 'unauthorised',
  'maintainers-or-originator': 'unauthorised',
  'blocked-by-maintainer': 'unauthorised',
  'declined-by-maintainer': 'unauthorised',
  'maintainers-or-opener': 'unauthorised',
  'successor-by-maintainer': 'unauthorised',
  'wrote-part': 'unauthorised',
  'comment-edited': 'edited',
  'comment-hidden': 'edited',
  'bad-arguments': 'invalid',
  'no-such-suggestion': 'invalid',
  'not-adopted': 'invalid',
  'no-such-finding': 'invalid',
  'not-accepted': 'invalid',
  'still-accepted': 'invalid',
  'already-blocked': 'invalid',
  'blocked-by-screening': 'invalid',
  'no-such-successor': 'invalid',
  'no-such-version': 'invalid',
  'current-version': 'invalid',
  'too-many-commands': 'invalid',
  'too-many-findings': 'invalid',
  'malformed-record': 'invalid',
  'other-revision': 'stale',
  'newer-command': 'stale',
  'edited-since': 'stale',
  'recent-change': 'stale',
  'before-restart': 'stale',
  'undated-change': 'stale',
  'after-refused-adoption': 'stale',
  'before-folder': 'stale',
  'files-changed': 'stale',
  'not-pinned': 'incomplete',
  gaps: 'incomplete',
  flagged: 'incomplete',
  grounds: 'incomplete',
} as const satisfies Record<string, Refusal>;

export type Reason = keyof typeof REASONS;

/** What is wrong with a `market-verify` record that is refused as malformed. */
export type RecordProblem = 'length' | 'syntax' | 'revision' | 'checks' | 'criterion' | 'result';
