import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gitStorage } from '../../app/store/git.ts';
import { ForgeError } from '../../contract/error.ts';
import { runCli } from '../support/cli.ts';
import { bareRepository, git } from '../support/git.ts';
import { filesIn, forgeReplies, forgeText, testMarket } from '../support/market.ts';

const everything = (market) => [filesIn(market.store), filesIn(market.out)];

describe('a run that cannot read', () => {
  test.each([
    ['502', /HTTP 502.*Run again/],
    ['rate-limited', /rate limit for this token is spent\. It resets/],
    ['rate-limit', /rate limit for this token is spent\. It resets/],
    ['partial', /no whole answer \(Resource limits.*Run again/],
    ['bad-token', /does not accept the token \(401\).*GITHUB_TOKEN/],
  ])('%s changes nothing, and the next run does the job', async (kind, message) => {
    const market = await testMarket();
    const [kept, thread] = [await market.curated(), await market.draft()];
    thread.comment('mara', '/market runnable');
    const before = everything(market);
    market.github.fail(kind, { after: 1 });
    const run = market.sync({ full: true });
    await expect(run).rejects.toThrow(ForgeError);
    await expect(run).rejects.toThrow(message);
    expect(everything(market)).toEqual(before);
    market.github.heal();
    await market.sync();
    expect([kept, thread].map((each) => market.entry(each).trustTier)).toEqual([
      'marketCurated',
      'marketRunnable',
    ]);
  });

  test('a second page that fails unpublishes nothing, and the command exits 1 with no stack', async () => {
    const market = await testMarket();
    for (let index = 0; index < 120; index++) market.open('An idea.');
    await market.sync({ writer: undefined });
    const before = everything(market);
    market.github.fail('502', { when: ({ variables }) => Boolean(variables.after) });
    const args = ['sync', '--repo', 'acme/widgets', '--store', market.store, '--out', market.out, '--full'];
    const { code, stderr } = await runCli(args, { env: market.github.env });
    expect([code, everything(market)]).toEqual([1, before]);
    expect(stderr).toMatch(/^error: .*502/m);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  test('a first sync that runs out of budget keeps what it read, and goes on from there', async () => {
    const market = await testMarket();
    const threads = Array.from({ length: 250 }, () => market.open('An idea.'));
    threads[0].comment('mara', '/market blocked');
    market.github.fail('rate-limited', { after: 1, when: ({ variables }) => Boolean(variables.after) });
    const first = await market.sync({ maxComments: 2 });
    expect(first).toMatchObject({
      committed: true,
      published: null,
      failure: expect.stringMatching(/resets.*keeps what it has read/s),
    });
    market.github.heal();
    threads[1].edit('A better idea.');
    const second = await market.sync({ maxComments: 2 });
    expect(first.threadsRead).toBeGreaterThan(0);
    // It rereads only the thread that changed meanwhile, and the two that it was about to write in.
    expect(first.threadsRead + second.threadsRead).toBe(250 + 3);
    expect(market.read('marketIndex.json').skills).toHaveLength(250);
    expect(market.entry(threads[1]).intent).toBe('A better idea.');
    expect(forgeReplies(threads[0])).toEqual([]);
  });
});

test('a failed permission look-up is no refusal, and holds no other thread back', async () => {
  const market = await testMarket();
  const [waiting, other] = [await market.draft(), await market.draft()];
  waiting.comment('mara', '/market curated');
  other.comment('ana', 'Inputs:\n- week');
  market.github.fail('permission');
  expect(await market.sync()).toMatchObject({
    deferred: [{ number: waiting.number }],
    commands: [],
    failure: expect.stringContaining('next run'),
  });
  expect([market.entry(waiting).requestedState, market.entry(other).revision]).toEqual([null, 'r2']);
  market.github.heal();
  expect((await market.sync()).failure).toBeNull();
  expect(market.entry(waiting).trustTier).toBe('marketCurated');
});

describe('a comment that cannot be written', () => {
  test.each([
    ['forbidden', /refused the request.*discussions: write/],
    ['502', /HTTP 502/],
  ])('%s holds back neither the commit nor the files, and the next run writes it', async (kind, reason) => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market curated');
    market.github.fail(kind, { when: (request) => request.kind === 'mutation' });
    expect(await market.sync()).toMatchObject({
      failure: null,
      comments: { failed: [{ number: thread.number, reason: expect.stringMatching(reason) }] },
    });
    expect(market.entry(thread).trustTier).toBe('marketCurated');
    market.github.heal();
    await market.sync();
    expect(forgeText(thread)).toContain('### Curated');
  });

  test('a locked thread stops no other', async () => {
    const market = await testMarket();
    const [open] = [market.open(), market.open().lock(), market.open().lock()];
    expect((await market.sync()).comments.failed).toMatchObject(
      [3, 2].map((number) => ({ number, reason: expect.stringMatching(/locked/i) })),
    );
    expect(open.forgeComments).toHaveLength(1);
  });

  test('a lost answer to a reply that carried the edit leaves one of each', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market curated');
    market.github.fail('lost-reply', { times: 1 });
    expect((await market.sync()).comments).toMatchObject({ written: 1, replies: 1, owed: 0 });
    expect(forgeReplies(thread)).toHaveLength(1);
    expect(forgeText(thread)).toContain('### Curated');
  });

  test('a lost answer posts nothing twice', async () => {
    const market = await testMarket();
    await market.sync();
    const thread = market.open();
    thread.comment('mara', '/market curated');
    market.github.fail('lost-reply', { times: 2 });
    await market.sync();
    await market.sync({ full: true });
    expect([thread.forgeComments.length, forgeReplies(thread).length]).toEqual([1, 1]);
  });
});

test('a run that loses a race reads and decides again, so it undoes nothing newer', async () => {
  const market = await testMarket();
  const remote = bareRepository();
  const run = () => market.sync({ storage: gitStorage({ remote, branch: 'skill-market' }) });
  const thread = market.open();
  await run();
  thread.comment('mara', '/market curated');
  market.github.onRequest = async ({ operation }) => {
    if (operation !== 'permission') return;
    market.github.onRequest = undefined;
    thread.comment('ana', 'Inputs:\n- week');
    await run();
  };
  expect(await run()).toMatchObject({ commands: [], committed: false });
  expect(market.entry(thread)).toMatchObject({ version: 1, revisionDraft: { revision: 'r2' } });
  expect([git(remote, 'rev-list', '--count', 'skill-market'), forgeReplies(thread).length]).toEqual(['2', 1]);
});

describe('a store that cannot be trusted', () => {
  const rewrite = (change) => (file) => writeFileSync(file, change(readFileSync(file, 'utf8')));
  const record = () => 'threads/0/1.json';
  const snapshot = ({ digest }) => `objects/${digest.slice(0, 2)}/${digest}`;

  test.each([
    ['a changed record', record, rewrite((text) => text.replace('marketCurated', 'builtinCandidate'))],
    ['a cut record', record, rewrite((text) => text.slice(0, 200))],
    ['a lost record', record, rmSync],
    ['a changed snapshot', snapshot, rewrite((text) => text.replace('never place', 'always place'))],
    ['a lost snapshot', snapshot, rmSync],
  ])('%s is named, is not overwritten or published, and stops no other thread', async (_, pathOf, damage) => {
    const market = await testMarket();
    const [thread, other] = [await market.curated(), await market.draft()];
    const path = pathOf(market.entry(thread));
    const [whole, published] = [filesIn(market.store)[path], filesIn(market.out)];
    damage(join(market.store, path));
    const damaged = filesIn(market.store)[path];
    other.comment('mara', '/market runnable');

    expect(await market.sync({ full: true })).toMatchObject({
      commands: [{ outcome: 'applied' }],
      failure: expect.stringContaining(path),
    });
    expect([filesIn(market.store)[path], filesIn(market.out)]).toEqual([damaged, published]);
    expect(await runCli(['verify', '--store', market.store])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(path),
    });

    writeFileSync(join(market.store, path), whole);
    expect((await market.sync()).failure).toBeNull();
    expect(market.entry(other).trustTier).toBe('marketRunnable');
  });

  test.each([
    ['a newer format', rewrite((text) => text.replace('"format": 2', '"format": 3')), /format 3.*Upgrade/],
    ['a cut manifest', rewrite((text) => text.slice(0, 40)), /damaged: store.json/],
    ['a lost manifest', rmSync, /damaged: store.json is missing/],
  ])('%s is refused, and left as it is', async (_, damage, message) => {
    const market = await testMarket();
    (await market.curated()).comment('mara', '/market blocked');
    damage(join(market.store, 'store.json'));
    const before = everything(market);
    await expect(market.sync()).rejects.toThrow(message);
    expect(everything(market)).toEqual(before);
  });

  test("a folder of somebody's files is not made a store", async () => {
    const market = await testMarket();
    await market.draft();
    market.store = market.out;
    await expect(market.sync()).rejects.toThrow('holds other files');
  });
});
