import type { CommandName, CommandRow } from '../../../../contract/terms.ts';

export const COMMAND_WORDS = {
  who: {
    maintainer: 'Maintainer',
    owner: 'Maintainer, originator',
    anyone: 'Anyone',
    opener: 'Its opener, maintainer',
    independent: 'Anyone but its authors',
  } satisfies Record<CommandRow['who'], string>,
  effects: {
    runnable: 'Accepts a complete revision as runnable.',
    curated: 'Accepts it as curated.',
    'builtin-candidate': 'Accepts it as a builtin candidate.',
    blocked: 'Blocks the skill and unpublishes its text.',
    withdraw: 'Turns it back into a draft. Only a maintainer can withdraw a blocked skill.',
    adopt: 'Takes suggestion N into the draft.',
    drop: 'Takes suggestion N out again.',
    allow: 'Clears the screening flags on that revision.',
    credit: 'Gives someone a credit.',
    uncredit: 'Removes a credit.',
    defect: 'Opens a numbered finding about a fault.',
    question: 'Opens a numbered finding that asks something.',
    resolve: 'Closes finding N.',
    reviewed: 'Records an independent review.',
  } satisfies Record<CommandName, string>,
};
