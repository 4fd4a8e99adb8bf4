import { type CommandRule, maintainers, REVISION, syntax } from './rule.ts';
import { revisionSeen } from './staleness.ts';

export const allow: CommandRule = {
  usage: 'rN',
  syntax: syntax(REVISION),
  authority: maintainers,
  asksPermission: true,
  judge(occasion, { revision }) {
    const about = revisionSeen(occasion, Number(revision));
    if ('reason' in about) return about;
    const { title, body } = about.material.sources;
    return { about, effect: { type: 'allow', title, body } };
  },
};
