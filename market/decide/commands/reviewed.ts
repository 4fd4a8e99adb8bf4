import { wrotePartOf } from '../../thread/revision/sources.ts';
import { type CommandRule, numberOrNull, REVISION, syntax } from '../rule.ts';
import { revisionSeen } from '../staleness.ts';

export const reviewed: CommandRule = {
  usage: '[rN]',
  syntax: syntax(`(?:${REVISION})?`),
  authority: ({ update, comment, by }) =>
    wrotePartOf(update.revisionOf(update.postsUpTo(comment)).material, by) ? { reason: 'wrote-part' } : null,
  asksPermission: true,
  judge(context, { revision }) {
    const about = revisionSeen(context, numberOrNull(revision));
    return 'reason' in about ? about : { about, effect: { type: 'review' } };
  },
};
