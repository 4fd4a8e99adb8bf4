import { draftOf } from '../../thread/revision/draft.ts';
import { type CommandRule, isNoSuccessor, noteFrom, numberOrNull, SUCCESSOR_AND_NOTE } from '../rule.ts';
import { judgedBeforeLoss, overtaken } from '../staleness.ts';

const declined: CommandRule = {
  syntax: SUCCESSOR_AND_NOTE,
  judge(context, args) {
    const { update, comment } = context;
    const { standing, input } = update;
    const stale = judgedBeforeLoss(context) ?? overtaken(context, true);
    if (stale) return stale;
    if (standing.acceptance) return { reason: 'still-accepted' };
    if (standing.tier === 'blocked') return { reason: 'already-blocked' };
    const { material } = update.revisionOf(update.postsUpTo(comment));
    if (draftOf(material, standing, input.reader).flags.length > 0) return { reason: 'blocked-by-screening' };
    const successor = numberOrNull(args.successor);
    if (isNoSuccessor(context, successor)) return { reason: 'no-such-successor' };
    return { effect: { type: 'decline', successor, reason: noteFrom(context, args.note) } };
  },
};

export const rules = { declined };
