import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createUploads, directoryStorage, openExport, sync } from '../../app/index.ts';
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { runCli, testDir } from '../support/cli.ts';
import { filesIn } from '../support/market.ts';
import { CATALOG, fakeToken, proposal } from '../support/proposals.ts';

const day = (number) => `2026-03-${String(number).padStart(2, '0')}T09:00:00Z`;
const post = (login, body, on) => ({ author: { login }, body, createdAt: day(on), updatedAt: day(on) });
const said = (id, login, body, on) => ({ id, ...post(login, body, on) });

function exportedMarket(comments = [], config = {}) {
  const root = testDir();
  const thread = {
    number: 1,
    title: 'Empty shelf warning',
    category: { id: 'DIC_1', name: 'Skill Market' },
    ...post('ana', proposal(), 1),
    comments: { nodes: comments },
  };
  const market = {
    thread,
    comments,
    store: join(root, 'store'),
    data: { repository: 'acme/widgets', permissions: { mara: 'admin' }, discussions: [thread] },
    file: () => join(testDir({ 'export.json': JSON.stringify(market.data) }), 'export.json'),
    async sync() {
      const report = await sync({
        source: await openExport(market.file()),
        storage: directoryStorage(market.store),
        settings: { config: { ...DEFAULT_CONFIG, ...config }, catalog: CATALOG },
        uploads: createUploads({ serverUrl: 'https://github.example' }),
        out: join(root, 'out'),
      });
      expect(report.failure).toBeFalsy();
      const [entry] = JSON.parse(readFileSync(join(root, 'out/marketIndex.json'), 'utf8')).skills;
      return { ...entry, ...report, outcomes: report.commands.map(({ outcome }) => outcome) };
    },
    async refuses(cause) {
      const before = filesIn(root);
      await expect(market.sync()).rejects.toThrow(cause);
      expect(filesIn(root)).toEqual(before);
    },
  };
  return market;
}

async function curated() {
  const market = exportedMarket([
    { ...said('c1', 'bo', 'Useful.', 2), replies: { nodes: [said('r1', 'ana', 'Thanks.', 3)] } },
    said('c2', 'mara', '/market curated', 4),
    { ...said('c3', 'cy', 'Buy now.', 5), isMinimized: true },
  ]);
  expect(await market.sync()).toMatchObject({ trustTier: 'marketCurated', version: 1 });
  return market;
}

const set = (target, values) => Object.assign(target, values);

describe('an export is refused, and nothing changes', () => {
  test.each([
    [
      'too few discussions',
      ({ data, thread }) => set(data, { discussions: { totalCount: 2, nodes: [thread] } }),
      /discussions is cut short/,
    ],
    [
      'too few comments',
      ({ thread }) => set(thread.comments, { totalCount: 4 }),
      /totalCount is 4, but it has 3/,
    ],
    [
      'only a count of replies',
      ({ comments }) => set(comments[0], { replies: { totalCount: 1 } }),
      /replies is cut short/,
    ],
    [
      'only the last page',
      ({ thread }) => set(thread.comments, { pageInfo: { hasPreviousPage: true } }),
      /cut short/,
    ],
    ['null for its nodes', ({ thread }) => set(thread.comments, { nodes: null }), /nodes is null/],
    ['a null node', ({ comments }) => comments.push(null), /cut short/],
    ['no comments key', ({ thread }) => delete thread.comments, /Discussion 1: It has lost its "comments"/],
    ['null for its comments', ({ thread }) => set(thread, { comments: null }), /lost its "comments"/],
    ['no replies key', ({ comments }) => delete comments[0].replies, /c1 has lost its "replies"/],
    ['no body key', ({ thread }) => delete thread.body, /lost its "body"/],
    ['no author key', ({ comments }) => delete comments[1].author, /c2 has lost its "author"/],
    ['no word of what is hidden', ({ comments }) => delete comments[2].isMinimized, /lost its "isMinimized"/],
    ['no discussion', ({ data }) => set(data, { discussions: [] }), /is empty/],
    ['none in the market', ({ thread }) => set(thread, { category: { name: 'General' } }), /is empty/],
    ['no permissions', ({ data }) => delete data.permissions, /lost its permissions/],
    ['null permissions', ({ data }) => set(data, { permissions: null }), /lost its permissions/],
    ['empty permissions', ({ data }) => set(data, { permissions: {} }), /lost its permissions/],
    ['a new id', ({ comments }) => set(comments[1], { id: 'x' }), /c2 now has the id x/],
    ['a new id on a hidden comment', ({ comments }) => set(comments[2], { id: 'x' }), /c3 now has the id x/],
    ['an id left out', ({ comments }) => delete comments[1].id, /c2 now has no id/],
    ['a new time', ({ comments }) => set(comments[1], { createdAt: day(9) }), /c2 was created at/],
    [
      'new ids and times throughout',
      ({ comments }) => {
        for (const each of [...comments, ...comments[0].replies.nodes])
          set(each, { id: `${each.id}x`, createdAt: each.createdAt.replace('-03-', '-04-') });
      },
      /c2 now has the id c2x/,
    ],
  ])('with %s', async (_, change, cause) => {
    const market = await curated();
    change(market);
    await market.refuses(cause);
  });

  test('with exit code 1', async () => {
    const market = await curated();
    market.data.discussions = [];
    const { code, stderr } = await runCli(['sync', '--from', market.file(), '--store', market.store]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('is empty') });
  });
});

describe('without permissions', () => {
  test('a market with no command for maintainers syncs, until there is one', async () => {
    const market = exportedMarket([said('c1', 'bo', '/market defect It misses aisle 4.', 2)]);
    delete market.data.permissions;
    expect((await market.sync()).outcomes).toEqual(['applied']);
    market.comments.push(said('c2', 'mara', '/market blocked', 3));
    await market.refuses(/cannot say who may give these commands/);
    market.data.permissions = { mara: 'admin' };
    expect((await market.sync()).trustTier).toBe('blocked');
  });

  test("curators decide, and anybody else's command waits for permissions", async () => {
    const market = exportedMarket(
      [said('c1', 'cy', '/market curated', 2), said('c2', 'mara', '/market blocked', 3)],
      { curators: ['cy'] },
    );
    delete market.data.permissions;
    expect(await market.sync()).toMatchObject({
      outcomes: ['applied'],
      warnings: [expect.stringMatching(/mara .* waits unjudged/)],
    });
    expect((await market.sync()).committed).toBe(false);
    market.data.permissions = { mara: 'admin' };
    expect((await market.sync()).trustTier).toBe('blocked');
  });
});

describe('an export may', () => {
  test('lose comments that were deleted, and gain the same command again', async () => {
    const market = await curated();
    market.comments[0].replies = { totalCount: 0 };
    market.comments.splice(1, 2, said('c4', 'mara', '/market curated', 8));
    expect(await market.sync()).toMatchObject({ version: 1, outcomes: ['applied'] });
  });

  test('give no ids or times, and still no command is judged twice', async () => {
    const undated = (login, body) => ({ author: { login }, body });
    const market = exportedMarket([undated('bo', 'Useful.'), undated('mara', '/market curated')]);
    expect((await market.sync()).outcomes).toEqual(['applied']);
    market.comments.shift();
    market.thread.id = 'D_real';
    expect((await market.sync()).outcomes).toEqual([]);
    market.comments.push(undated('mara', '/market blocked'));
    expect(await market.sync()).toMatchObject({ outcomes: ['applied'], trustTier: 'blocked' });
    expect((await market.sync()).committed).toBe(false);
  });

  test('rename a category that has an id', async () => {
    const market = await curated();
    market.thread.category.name = 'Skills';
    expect(await market.sync()).toMatchObject({ sourceStatus: 'present', trustTier: 'marketCurated' });
  });

  test('be empty once the last thread is listed as withdrawn', async () => {
    const market = exportedMarket([], { withdrawn: [1] });
    await market.sync();
    market.data.discussions = [];
    expect((await market.sync()).changed).toMatchObject([{ number: 1, trustTier: null }]);
  });
});

describe('with no lastEditedAt', () => {
  test.each([
    ['later than the command', day(9)],
    ['that did not move', day(1)],
    ['left out', undefined],
  ])('an edit is not accepted unseen, given an updatedAt %s', async (_, updatedAt) => {
    const market = await curated();
    set(market.thread, { body: proposal().replace('seven', 'five'), updatedAt });
    market.comments.push(said('c4', 'mara', '/market curated', 8));
    expect(await market.sync()).toMatchObject({ version: 1, outcomes: ['stale'] });
    expect((await market.sync()).committed).toBe(false);
    market.comments.push(said('c5', 'mara', '/market curated', 12));
    market.thread.updatedAt = day(12);
    expect(await market.sync()).toMatchObject({ version: 2, outcomes: ['applied'] });
  });

  test('the stand-in outlasts its run', async () => {
    const market = await curated();
    set(market.thread, { body: proposal().replace('seven', 'five'), updatedAt: day(9) });
    await market.sync();
    market.comments.push(said('c4', 'mara', '/market curated', 8));
    expect(await market.sync()).toMatchObject({ version: 1, outcomes: ['stale'] });
  });

  test('a new updatedAt is no edit of redacted or hidden text', async () => {
    const market = await curated();
    market.comments.push(said('c4', 'bo', `I used ${fakeToken()}`, 6));
    await market.sync();
    for (const each of [market.thread, ...market.comments]) each.updatedAt = day(20);
    expect((await market.sync()).committed).toBe(false);
  });
});
