import { type CommandRule, maintainers, maintainersOrOriginator, noteFrom, syntax } from '../rule.ts';
import { overtaken } from '../staleness.ts';

const takeDownTo = (status: 'blocked' | 'withdrawn', authority: CommandRule['authority']): CommandRule => ({
  usage: '[reason]',
  syntax: syntax('(?<reason>.*)'),
  authority,
  asksPermission: true,
  survivesOwnEdit: true,
  judge: (context, { reason }) =>
    overtaken(context) ?? { effect: { type: 'takedown', status, reason: noteFrom(context, reason) } },
});

export const blocked: CommandRule = takeDownTo('blocked', maintainers);

export const withdraw: CommandRule = takeDownTo('withdrawn', (context) => {
  const wouldLiftBlock = !context.maintainer && context.update.standing.tier === 'blocked';
  return maintainersOrOriginator(context) ?? (wouldLiftBlock ? { reason: 'blocked-by-maintainer' } : null);
});
