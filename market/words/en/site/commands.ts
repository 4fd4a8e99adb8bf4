import type { CommandName, CommandRow } from '../../../../contract/terms.ts';

export const COMMAND_WORDS = {
  who: {
    maintainer: 'Maintainer',
    owner: 'Maintainer, originator',
    anyone: 'Anyone',
    opener: 'Its opener, maintainer',
    independent: 'Anyone but its authors',
  } satisfies Record<CommandRow['who'], string>,
  /** `name` is what a skill's history calls it. */
  commands: {
    runnable: { name: 'Accept as runnable', effect: 'Accepts a complete revision as runnable.' },
    curated: { name: 'Accept as curated', effect: 'Accepts it as curated.' },
    'builtin-candidate': {
      name: 'Accept as builtin candidate',
      effect: 'Accepts it as a builtin candidate.',
    },
    blocked: { name: 'Block', effect: 'Blocks the skill and unpublishes its text.' },
    withdraw: {
      name: 'Withdraw',
      effect: 'Turns it back into a draft. Only a maintainer can withdraw a blocked or declined skill.',
    },
    deprecated: {
      name: 'Deprecate',
      effect: 'Keeps it installable, and ranks it last. A maintainer may name its successor.',
    },
    declined: {
      name: 'Decline',
      effect: 'Closes a draft, as a duplicate of another or otherwise. It leaves the lists and search.',
    },
    yank: { name: 'Yank', effect: 'Unpublishes one earlier version, for good.' },
    erase: {
      name: 'Erase',
      effect: 'Removes all its text, its id and its name, for good. For personal data.',
    },
    adopt: { name: 'Adopt suggestion', effect: 'Takes suggestion N into the draft.' },
    drop: { name: 'Drop suggestion', effect: 'Takes suggestion N out again.' },
    allow: { name: 'Allow flagged text', effect: 'Clears the screening flags on that revision.' },
    credit: { name: 'Give credit', effect: 'Gives someone a credit.' },
    uncredit: { name: 'Remove credit', effect: 'Removes a credit.' },
    defect: { name: 'Defect', effect: 'Opens a numbered finding about a fault.' },
    question: { name: 'Question', effect: 'Opens a numbered finding that asks something.' },
    resolve: { name: 'Resolve finding', effect: "Closes those findings, or all of one person's." },
    reviewed: { name: 'Review', effect: 'Records an independent review.' },
  } satisfies Record<CommandName, Record<'name' | 'effect', string>>,
};
