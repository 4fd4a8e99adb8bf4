import type { MarketCredits } from '../../contract/published/market.schema.ts';
import { ROLES } from '../../contract/terms.ts';
import { compareText, foldName } from '../../contract/text.ts';

type Person = MarketCredits['people'][number];

export function totalsByPerson(skills: MarketCredits['skills']): Person[] {
  const people = new Map<string, Person>();
  for (const { credits } of skills) {
    for (const [role, login] of ROLES.flatMap((role) =>
      credits[role].map((login) => [role, login] as const),
    )) {
      const person = people.get(foldName(login)) ?? {
        login,
        total: 0,
        roles: Object.fromEntries(ROLES.map((each) => [each, 0])),
      };
      person.total++;
      person.roles[role] = (person.roles[role] ?? 0) + 1;
      people.set(foldName(login), person);
    }
  }
  return [...people.values()].sort((a, b) => b.total - a.total || compareText(a.login, b.login));
}
