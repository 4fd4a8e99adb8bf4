import type { CreditEvidence } from '../../../contract/published/market.schema.ts';
import type { Entry } from '../../../contract/published/skill.schema.ts';
import { compareText } from '../../../contract/text.ts';
import { groupBy } from './group.ts';
import { credits } from './published.ts';
import { skillById } from './skills.ts';

export type Credit = CreditEvidence & { skill: Entry };

const allCredits = credits.skills
  .flatMap(({ skillId, evidence }): Credit[] => {
    const skill = skillById.get(skillId);
    return skill ? evidence.map((credit) => ({ ...credit, skill })) : [];
  })
  .sort((a, b) => compareText(b.at, a.at));

/** Newest first. */
export const creditsByLogin = groupBy(allCredits, ({ login }) => [login]);

/** Each has a page. */
export const people = credits.people.toSorted((a, b) => b.total - a.total || compareText(a.login, b.login));

const logins = new Set(people.map(({ login }) => login));
export const isContributor = (login: string): boolean => logins.has(login);
