import { foldName } from '../../../contract/text.ts';
import { samePerson } from '../../ledger/people.ts';
import type { Applied } from '../../ledger/standing.ts';
import type { CommandContext } from '../ledger-update.ts';
import { type CommandRule, noteFrom, syntax } from '../rule.ts';
import { MAX_OPEN_FINDINGS, openFindingsBy } from '../strangers.ts';

const openFinding = (kind: 'defect' | 'question'): CommandRule => ({
  syntax: syntax('(?<note>.+)'),
  judge(context, { note }) {
    const { update, by, stranger } = context;
    if (stranger && openFindingsBy(by, update.standing) >= MAX_OPEN_FINDINGS)
      return { reason: 'too-many-findings' };
    return {
      effect: { type: 'open', finding: update.standing.lastFinding + 1, kind, text: noteFrom(context, note) },
    };
  },
});

/** The open ones among those that are named. */
function findingsMeant(
  { update }: CommandContext,
  { numbers, login }: Partial<Record<string, string>>,
): Applied<'open'>[] {
  const { standing, input } = update;
  const open = [...standing.openFindings.values()];
  if (!login) {
    const named = new Set(numbers?.match(/\d+/g)?.map(Number));
    return open.filter(({ effect }) => named.has(effect.finding));
  }
  // The ledger has the login that an account had then.
  const isNamed = (person: { login: string } | null): boolean =>
    foldName(person?.login ?? '') === foldName(login);
  const account = input.intake.comments.findLast(({ author }) => isNamed(author))?.author;
  return open.filter(({ by }) => (account ? samePerson(by, account) : isNamed(by)));
}

const resolve: CommandRule = {
  syntax: syntax(
    '(?:(?<numbers>#?[1-9]\\d{0,8}(?:(?:, ?| )#?[1-9]\\d{0,8})*)|@(?<login>[a-z\\d][\\w-]{0,38}))',
  ),
  judge(context, args) {
    const findings = findingsMeant(context, args);
    if (findings.length === 0) return { reason: 'no-such-finding' };
    if (!context.maintainer && !findings.every(({ by }) => samePerson(context.by, by)))
      return { reason: 'maintainers-or-opener' };
    return { effect: { type: 'resolve', findings: findings.map(({ effect }) => effect.finding) } };
  },
};

export const rules = { defect: openFinding('defect'), question: openFinding('question'), resolve };
