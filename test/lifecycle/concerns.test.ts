import { expect, test } from 'vitest';
import { openMarket, triage } from '../../app/index.ts';
import { releaseCheck } from '../../market/triage/release.ts';
import { forgeText, testMarket } from '../support/market.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

const FAIL =
  '```market-verify\nrevision: r1\nbuild: 7\nchecks:\n  - criterion: 1\n    result: fail\n    evidence: wrong sum\n```';
const NOTE = { kind: 'failedVerification', logins: ['bo'] };

test('a failed verification is told to the agent, the thread and the maintainer, for as long as that revision is served', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  thread.comment('bo', FAIL);
  await market.event(thread);
  const queue = triage(market.read('marketIndex.json'), market.read('marketGraph.json'));
  expect(queue.sections.find(({ name }) => name === 'ready').items[0].notes).toEqual([NOTE]);

  thread.comment('mara', '/market curated r1');
  await market.event(thread);
  const lookup = await openMarket(market.out);
  const failed = expect.arrayContaining([expect.stringContaining('failed its criteria')]);
  expect((await lookup.show('1')).notices).toEqual(failed);
  expect((await lookup.search('shelf', { all: true })).market[0].notices).toEqual(failed);
  expect(forgeText(thread).split('\n')[2]).toContain('**a verification failed**');
  expect(
    releaseCheck(market.read('marketIndex.json')).sections.flatMap(({ items }) => items)[0].notes,
  ).toEqual([NOTE]);

  thread.comment('ana', 'Inputs:\n- week');
  await market.event(thread);
  thread.comment('mara', '/market curated r2');
  await market.event(thread);
  expect((await lookup.show('1')).notices).toEqual([]);
  expect((await lookup.show('1@1')).notices).toEqual(failed);
});

test('a skill with no plan is not said to have unverified callers', async () => {
  const market = await documentMarket();
  await market.curated(skillFile());
  expect((await (await openMarket(market.out)).show('1')).notices).toEqual([]);
});
