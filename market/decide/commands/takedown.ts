import { type CommandRule, noteFrom, syntax } from '../rule.ts';
import { overtaken } from '../staleness.ts';

const takeDownTo = (status: 'blocked' | 'withdrawn'): CommandRule => ({
  syntax: syntax('(?<reason>.*)'),
  survivesOwnEdit: true,
  judge: (context, { reason }) =>
    overtaken(context) ?? { effect: { type: 'takedown', status, reason: noteFrom(context, reason) } },
});

const withdraw: CommandRule = {
  ...takeDownTo('withdrawn'),
  bars: ({ maintainer, update }) =>
    !maintainer && update.standing.tier === 'blocked' ? { reason: 'blocked-by-maintainer' } : null,
};

export const rules = { blocked: takeDownTo('blocked'), withdraw };
