import { samePerson } from '../people.ts';
import { anyone, type CommandRule, NUMBER, noteFrom, syntax } from './rule.ts';

export const openFinding = (kind: 'defect' | 'question'): CommandRule => ({
  usage: 'TEXT',
  syntax: syntax('(?<text>.+)'),
  authority: anyone,
  asksPermission: false,
  judge: (occasion, { text }) => ({
    effect: {
      type: 'open',
      finding: occasion.hearing.standing.lastFinding + 1,
      kind,
      text: noteFrom(occasion, text),
    },
  }),
});

export const resolve: CommandRule = {
  usage: 'N',
  syntax: syntax(NUMBER),
  authority: anyone,
  asksPermission: true,
  judge({ hearing, maintainer, by }, { number }) {
    const finding = hearing.standing.openFindings.get(Number(number));
    if (!finding) return { reason: 'no-such-finding' };
    if (!maintainer && !samePerson(by, finding.by)) return { reason: 'maintainers-or-opener' };
    return { effect: { type: 'resolve', finding: finding.effect.finding } };
  },
};
