import { type CommandRule, noteFrom, syntax } from '../rule.ts';
import { overtaken } from '../staleness.ts';

const takeDownTo = (status: 'blocked' | 'withdrawn'): CommandRule => ({
  syntax: syntax('(?<note>.*)'),
  knownBy: () => '',
  judge: (context, { note }) =>
    overtaken(context, status === 'blocked') ?? {
      effect: { type: 'takedown', status, reason: noteFrom(context, note) },
    },
});

const withdraw: CommandRule = {
  ...takeDownTo('withdrawn'),
  bars: ({ maintainer, update: { standing } }) => {
    if (maintainer) return null;
    if (standing.tier === 'blocked') return { reason: 'blocked-by-maintainer' };
    return standing.closure ? { reason: 'declined-by-maintainer' } : null;
  },
};

const yank: CommandRule = {
  syntax: syntax('v?(?<version>[1-9]\\d{0,8})(?:[:,]?(?: (?<note>.*))?)'),
  knownBy: (rest) => /^v?(\d+)/i.exec(rest)?.[1] ?? '',
  judge(context, args) {
    const version = Number(args.version);
    const { acceptance, lastVersion, yanked } = context.update.standing;
    if (version > lastVersion || yanked.has(version)) return { reason: 'no-such-version' };
    if (version === acceptance?.version.version) return { reason: 'current-version' };
    return { effect: { type: 'yank', version, reason: noteFrom(context, args.note) } };
  },
};

/** It cannot be undone, so `erase 2` or `erase that comment` is refused and not taken to mean the whole skill. */
const erase: CommandRule = {
  syntax: syntax('[.!]?'),
  judge: () => ({ effect: { type: 'takedown', status: 'erased', reason: null } }),
};

export const rules = { blocked: takeDownTo('blocked'), withdraw, yank, erase };
