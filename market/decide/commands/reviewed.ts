import { type CommandRule, numberOrNull, REVISION, syntax } from '../rule.ts';
import { revisionSeen } from '../staleness.ts';

const reviewed: CommandRule = {
  syntax: syntax(`(?:${REVISION})?`),
  judge(context, { revision }) {
    const about = revisionSeen(context, numberOrNull(revision));
    return 'reason' in about ? about : { about, effect: { type: 'review' } };
  },
};

export const rules = { reviewed };
