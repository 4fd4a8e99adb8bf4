import type { CommandRow } from '../../contract/terms.ts';
import { samePerson } from '../ledger/people.ts';
import { wrotePartOf } from '../thread/revision/sources.ts';
import type { CommandContext, Refused } from './ledger-update.ts';

/** By a row's `who`, why somebody may not give that command. */
export const AUTHORITY: Record<CommandRow['who'], (context: CommandContext) => Refused | null> = {
  maintainer: ({ maintainer }) => (maintainer ? null : { reason: 'maintainers-only' }),
  owner: ({ maintainer, by, update }) =>
    maintainer || samePerson(by, update.input.intake.body.author)
      ? null
      : { reason: 'maintainers-or-originator' },
  independent: ({ update, comment, by }) =>
    wrotePartOf(update.revisionOf(update.postsUpTo(comment)).material, by) ? { reason: 'wrote-part' } : null,
  // Who opened a finding is known only once the command's arguments are read.
  opener: () => null,
  anyone: () => null,
};
