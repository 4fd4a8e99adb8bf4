// An unpinned acceptance of a revision that no Forge comment has shown.
import { expect, test } from 'vitest';
import { forgeReplies, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const CHANGED = proposal().replace('never place an order', 'never tell anyone');

const CHANGES = {
  'an edit': (thread, login) => thread.edit(CHANGED, login),
  'an edit of an amendment': (thread, login) => thread.comments[0].edit('Inputs:\n- a password', login),
  'an adoption': (thread, login) => thread.comment(login, '/market adopt 1'),
  'an amendment': (thread) => thread.comment('ana', 'Inputs:\n- a password'),
};

async function outcomeAfter(change, { by = 'ana', seconds, command = 'curated' }) {
  const market = await testMarket();
  const thread = market.open();
  thread.comment('ana', 'Inputs:\n- a shelf');
  thread.comment('bo', 'Inputs:\n- a week');
  await market.event(thread);
  CHANGES[change](thread, by);
  market.github.clock.step = seconds;
  thread.comment('mara', `/market ${command}`);
  return { thread, outcome: (await market.event(thread)).outcomes.at(-1) };
}

test.each(Object.keys(CHANGES))('%s less than ten minutes before makes it stale', async (change) => {
  const { thread, outcome } = await outcomeAfter(change, { seconds: 599 });
  expect([outcome, forgeReplies(thread).at(-1)]).toEqual([
    'stale',
    expect.stringContaining('/market curated r2'),
  ]);
  expect((await outcomeAfter(change, { seconds: 600 })).outcome).toBe('applied');
});

test.each(Object.keys(CHANGES).slice(0, 3))(
  '%s by the commander does not, and one by another maintainer does',
  async (change) => {
    expect((await outcomeAfter(change, { by: 'mara', seconds: 5 })).outcome).toBe('applied');
    expect((await outcomeAfter(change, { by: 'max', seconds: 5 })).outcome).toBe('stale');
  },
);

test('guessing the new number pins nothing', async () => {
  expect((await outcomeAfter('an edit', { seconds: 5, command: 'curated r2' })).outcome).toBe('stale');
});
