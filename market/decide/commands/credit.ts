import { ROLES } from '../../../contract/terms.ts';
import { foldName } from '../../../contract/text.ts';
import type { Person } from '../../../contract/thread.ts';
import type { LedgerUpdate } from '../ledger-update.ts';
import { type CommandRule, syntax } from '../rule.ts';

/** A deleted account, and GitHub's own bots. Any other bot's login ends in `[bot]`, which the syntax refuses. */
const NOBODY = ['ghost', 'github-actions', 'dependabot', 'copilot'];

const correctCredit = (granted: boolean): CommandRule => ({
  syntax: syntax('@?(?<login>[a-z\\d][\\w-]{0,38}) (?<role>[a-z_-]+)'),
  judge({ update }, { login = '', role: written = '' }) {
    const role = ROLES.find((known) => foldName(known) === foldName(written).replace(/[_-]/g, ''));
    if (!role || (granted && NOBODY.includes(foldName(login)))) return { reason: 'bad-arguments' };
    return { effect: { type: 'credit', person: accountOf(login, update), role, granted } };
  },
});

/** With its id where the thread shows one, so that the credit follows a renamed login. */
function accountOf(login: string, { input: { intake }, ledger }: LedgerUpdate): Person {
  const seen = [
    ...[intake.body, ...intake.comments].map(({ author }) => author),
    ...ledger.map((entry) => ('by' in entry ? entry.by : null)),
  ];
  return (
    seen.find((person) => person && foldName(person.login) === foldName(login)) ?? {
      login,
      id: null,
      bot: false,
    }
  );
}

export const rules = { credit: correctCredit(true), uncredit: correctCredit(false) };
