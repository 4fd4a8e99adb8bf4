import { wrotePartOf } from '../revision/sources.ts';
import { type CommandRule, numberOrNull, REVISION, syntax } from './rule.ts';
import { revisionSeen } from './staleness.ts';

export const reviewed: CommandRule = {
  usage: '[rN]',
  syntax: syntax(`(?:${REVISION})?`),
  authority: ({ hearing, comment, by }) =>
    wrotePartOf(hearing.revisionOf(hearing.postsUpTo(comment)).material, by)
      ? { reason: 'wrote-part' }
      : null,
  asksPermission: true,
  judge(occasion, { revision }) {
    const about = revisionSeen(occasion, numberOrNull(revision));
    return 'reason' in about ? about : { about, effect: { type: 'review' } };
  },
};
