// A stranger is neither a maintainer nor the originator. Anyone with an account can be one, so they have limits.
import type { Person } from '../../contract/thread.ts';
import { samePerson } from '../ledger/people.ts';
import type { Standing } from '../ledger/standing.ts';

export const MAX_COMMANDS_A_COMMENT = 20;
export const MAX_OPEN_FINDINGS = 5;
export const MAX_REPLIES_A_DAY = 2;

export const openFindingsBy = (person: Person | null, { openFindings }: Standing): number =>
  [...openFindings.values()].filter(({ by }) => samePerson(by, person)).length;
