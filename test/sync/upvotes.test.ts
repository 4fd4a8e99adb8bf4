import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { triageMarkdown, triageText } from '../../market/triage/index.ts';
import { triageOf } from '../market/triage/support.ts';
import { runCli, testDir } from '../support/cli.ts';
import { installMarket } from '../support/install-branch.ts';
import { filesIn, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const writesTo = ({ github }) => github.requests.filter(({ kind }) => kind === 'mutation').length;
const differing = (a, b) => Object.keys({ ...a, ...b }).filter((path) => a[path] !== b[path]);

describe.each([true, false])('where a vote moves updatedAt: %s', (moves) => {
  async function votingMarket() {
    const market = await testMarket();
    market.github.movesUpdatedAt.upvote = moves;
    return market;
  }

  test.each([0, 120])('a vote on a thread of %i comments is no news to an event', async (comments) => {
    const market = await votingMarket();
    const thread = await market.draft();
    for (let at = 0; at < comments; at++) thread.comment('bo', `Thanks ${at}`);
    thread.comment('mara', '/market curated r1');
    const entry = await market.event(thread);
    const [store, out, writes] = [filesIn(market.store), filesIn(market.out), writesTo(market)];

    thread.upvote(6);
    for (const discussions of [[thread.number], []])
      expect(await market.sync({ discussions })).toMatchObject({ news: false, committed: false });
    expect([filesIn(market.store), filesIn(market.out)]).toEqual([store, out]);

    expect(await market.sync({ full: true })).toMatchObject({ news: true, committed: true });
    expect({ ...market.entry(thread), outcomes: entry.outcomes }).toEqual({ ...entry, upvotes: 7 });
    expect(differing(out, filesIn(market.out))).toEqual([entry.itemPath, 'marketIndex.json']);
    expect(writesTo(market)).toBe(writes);
    expect((await market.sync({ full: true })).committed).toBe(false);
  });

  test('a vote makes no command stale, and other news brings the count along', async () => {
    const market = await votingMarket();
    const thread = await market.draft();
    thread.upvote(2).comment('mara', '/market curated');
    thread.upvote();
    expect(await market.event(thread)).toMatchObject({
      outcomes: ['applied'],
      revision: 'r1',
      revisionStatus: 'current',
      upvotes: 4,
    });
  });
});

test('a full run counts every thread at no more requests, and rewrites no record', async () => {
  const market = await testMarket();
  const threads = [await market.curated(), await market.draft(), await market.curated()];
  threads[2].move('Ideas');
  const fullRun = async () => {
    const before = market.github.requests.length;
    const report = await market.sync({ full: true });
    return { ...report, requests: market.github.requests.length - before };
  };
  await fullRun();
  await fullRun();
  const { requests } = await fullRun();
  const store = filesIn(market.store);
  for (const [at, votes] of [4, -1, 9].entries()) threads[at].upvote(votes);
  expect(await fullRun()).toMatchObject({ requests, changed: [], recounted: 3 });
  expect(threads.map((thread) => market.entry(thread).upvotes)).toEqual([5, 0, 10]);
  expect(differing(store, filesIn(market.store)).filter((path) => path !== 'store.json')).toEqual([
    'votes/0.jsonl',
  ]);
});

test('votes leave the install branch alone', async () => {
  const market = await installMarket();
  const thread = await market.accepted('ledger-check');
  await market.sync({ full: true });
  const tip = market.installTip();
  thread.upvote(3);
  expect(await market.sync({ full: true })).toMatchObject({ recounted: 1, installBranch: { pushed: false } });
  expect(market.installTip()).toBe(tip);
});

test('a blocked skill shows none until it is back, and an erased one keeps none', async () => {
  const market = await testMarket();
  const thread = (await market.curated()).upvote(4);
  const after = async (command) => {
    thread.comment('mara', `/market ${command}`);
    return (await market.event(thread)).upvotes;
  };
  expect([await after('blocked'), await after('withdraw'), await after('erase')]).toEqual([0, 5, 0]);
  expect(existsSync(join(market.store, 'votes/0.jsonl'))).toBe(false);
});

test('damaged counts hold nothing back: verify names them, and a full run mends them', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  writeFileSync(join(market.store, 'votes/0.jsonl'), 'torn');
  expect((await market.event(thread)).upvotes).toBe(0);
  const { stdout, stderr } = await runCli(['verify', '--store', market.store]);
  expect(stdout + stderr).toContain('votes/0.jsonl');
  await market.sync({ full: true });
  expect(market.entry(thread).upvotes).toBe(1);
});

test('an export without the key keeps the known count, and a wrong one is refused', async () => {
  const cwd = testDir();
  async function syncWith(more) {
    const discussion = {
      number: 1,
      title: 'Shelf',
      category: { name: 'Skill Market' },
      body: proposal(),
      ...more,
    };
    writeFileSync(join(cwd, 'export.json'), JSON.stringify({ repository: 'a/b', discussions: [discussion] }));
    const run = await runCli(['sync', '--from', 'export.json', '--store', 'store', '--out', 'out'], { cwd });
    return { ...run, ...JSON.parse(filesIn(join(cwd, 'out'))['marketIndex.json']).skills[0] };
  }
  const { upvotes, updatedAt } = await syncWith({ updatedAt: '2026-01-01T00:00:00Z' });
  expect(upvotes).toBe(0);
  expect(await syncWith({ upvoteCount: 8, updatedAt: '2026-02-01T00:00:00Z' })).toMatchObject({
    upvotes: 8,
    updatedAt,
    stdout: expect.stringContaining('Counted new upvotes in 1 thread.'),
  });
  expect([(await syncWith({})).upvotes, (await syncWith({ upvoteCount: null })).upvotes]).toEqual([8, 8]);
  for (const upvoteCount of [-1, 1.5, '3']) {
    const stderr = expect.stringContaining('a whole number from 0 up');
    expect(await syncWith({ upvoteCount })).toMatchObject({ code: 1, stderr, upvotes: 8 });
  }
  expect((await syncWith({ upvoteCount: 0 })).upvotes).toBe(0);
});

test('triage leads with the most wanted drafts, wishes that are in no section among them', async () => {
  const market = await testMarket();
  const ready = (await market.draft()).upvote(2);
  const wish = market.open('Something for the holidays, please.', { title: 'Gift wrap' }).upvote(11);
  market.open('Nobody else wants this.', { title: 'Lonely' });
  market.open('No.', { title: 'Declined' }).upvote(50).comment('mara', '/market declined');
  (await market.curated()).upvote(90);
  await market.sync({ full: true });
  const queue = triageOf(market);
  expect(queue.mostWanted).toMatchObject([
    { discussionNumber: wish.number, upvotes: 12, missing: expect.arrayContaining(['inputs']) },
    { discussionNumber: ready.number, upvotes: 3, missing: [] },
  ]);
  expect(queue.sections[0].items).toMatchObject([{ upvotes: 3 }]);
  expect(triageText(queue, 'en')).toMatch(
    /Most wanted.*“Gift wrap” · 12 upvotes · Missing.*3 upvotes · since/s,
  );
  expect(triageMarkdown(queue, 'ko')).toContain('`Gift wrap` · 추천 12');
});
