import { samePerson } from '../../ledger/people.ts';
import { type CommandRule, NUMBER, noteFrom, syntax } from '../rule.ts';

const openFinding = (kind: 'defect' | 'question'): CommandRule => ({
  syntax: syntax('(?<text>.+)'),
  judge: (context, { text }) => ({
    effect: {
      type: 'open',
      finding: context.update.standing.lastFinding + 1,
      kind,
      text: noteFrom(context, text),
    },
  }),
});

const resolve: CommandRule = {
  syntax: syntax(NUMBER),
  judge({ update, maintainer, by }, { number }) {
    const finding = update.standing.openFindings.get(Number(number));
    if (!finding) return { reason: 'no-such-finding' };
    if (!maintainer && !samePerson(by, finding.by)) return { reason: 'maintainers-or-opener' };
    return { effect: { type: 'resolve', finding: finding.effect.finding } };
  },
};

export const rules = { defect: openFinding('defect'), question: openFinding('question'), resolve };
