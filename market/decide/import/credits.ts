import type { DartLabCredits } from '../../../contract/imports/dartlab.schema.ts';
import type { Credits } from '../../../contract/published/skill.schema.ts';
import { ROLES } from '../../../contract/terms.ts';
import { compareText, foldName } from '../../../contract/text.ts';
import type { Person } from '../../../contract/thread.ts';

/** The files hold logins alone, and these are how GitHub names a deleted account and a bot. */
const NOBODY = /^(?:ghost|github-actions)$|\[bot\]$/i;

export const personOf = (login: string | null | undefined): Person | null =>
  login && !NOBODY.test(login) ? { login, id: null, bot: false } : null;

/** Everyone whom any of the lists credits. */
export function mergedCredits(...lists: (DartLabCredits | undefined)[]): Credits {
  const holders = ROLES.map((role) => {
    const logins = lists.flatMap((credits) => credits?.[role] ?? []).filter(personOf);
    return [role, [...new Map(logins.map((login) => [foldName(login), login])).values()].sort(compareText)];
  });
  return Object.fromEntries(holders);
}
