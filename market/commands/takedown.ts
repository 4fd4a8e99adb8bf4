import { type CommandRule, maintainers, maintainersOrOriginator, noteFrom, syntax } from './rule.ts';
import { overtaken } from './staleness.ts';

const takeDownTo = (status: 'blocked' | 'withdrawn', authority: CommandRule['authority']): CommandRule => ({
  usage: '[reason]',
  syntax: syntax('(?<reason>.*)'),
  authority,
  asksPermission: true,
  survivesOwnEdit: true,
  judge: (occasion, { reason }) =>
    overtaken(occasion) ?? { effect: { type: 'takedown', status, reason: noteFrom(occasion, reason) } },
});

export const blocked: CommandRule = takeDownTo('blocked', maintainers);

export const withdraw: CommandRule = takeDownTo('withdrawn', (occasion) => {
  const wouldLiftBlock = !occasion.maintainer && occasion.hearing.standing.tier === 'blocked';
  return maintainersOrOriginator(occasion) ?? (wouldLiftBlock ? { reason: 'blocked-by-maintainer' } : null);
});
