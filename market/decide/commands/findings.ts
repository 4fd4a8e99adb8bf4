import { samePerson } from '../../ledger/people.ts';
import { anyone, type CommandRule, NUMBER, noteFrom, syntax } from '../rule.ts';

export const openFinding = (kind: 'defect' | 'question'): CommandRule => ({
  usage: 'TEXT',
  syntax: syntax('(?<text>.+)'),
  authority: anyone,
  asksPermission: false,
  judge: (context, { text }) => ({
    effect: {
      type: 'open',
      finding: context.update.standing.lastFinding + 1,
      kind,
      text: noteFrom(context, text),
    },
  }),
});

export const resolve: CommandRule = {
  usage: 'N',
  syntax: syntax(NUMBER),
  authority: anyone,
  asksPermission: true,
  judge({ update, maintainer, by }, { number }) {
    const finding = update.standing.openFindings.get(Number(number));
    if (!finding) return { reason: 'no-such-finding' };
    if (!maintainer && !samePerson(by, finding.by)) return { reason: 'maintainers-or-opener' };
    return { effect: { type: 'resolve', finding: finding.effect.finding } };
  },
};
