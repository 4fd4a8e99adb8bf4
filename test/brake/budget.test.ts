// Whatever strangers post, the hour's budget has room for a takedown.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_POSTS } from '../../app/sources/github/size.ts';
import { createUploads } from '../../app/sources/uploads.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { withStore } from '../../app/store/market-store.ts';
import { following, leadOf } from '../../app/sync/event-lead.ts';
import { installableIn, manifestOf } from '../support/brake.ts';
import { runCli, testDir } from '../support/cli.ts';
import { forgeText } from '../support/market.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

const RESERVE = 100;

const hourlyMarket = () => documentMarket({}, { budget: 1000, restBudget: 1000 });
const skillIn = (market) => market.curated(skillFile());
const remarks = (thread, count) => Array.from({ length: count }, () => thread.comment('eve', 'Me too'));
const named = ({ number }, ...comments) => ({
  discussions: [number],
  comments: comments.map(({ id }) => ({ number, id })),
});

const cli = ({ github, store }, args, env = {}) =>
  runCli(['sync', '--repo', github.repo.name, '--store', store, ...args.map(String)], {
    env: { ...github.env, ...env },
  });

const recordOf = (store, { number }) =>
  withStore(directoryStorage(store), { readOnly: true }, async (opened) => {
    const { lastRead: _, ...record } = (await opened.records([number])).get(number).record;
    return record;
  });
const storedTexts = async ({ store }, thread) =>
  (await recordOf(store, thread)).comments.map(({ text }) => text);

async function pointsOf({ github }, run) {
  github.resetCounts();
  await run();
  return github.points;
}

describe('an event costs what is new', () => {
  test('sixteen events on 3,000 comments leave room for a takedown elsewhere', async () => {
    const market = await hourlyMarket();
    const harmful = await skillIn(market);
    const long = market.open();
    remarks(long, 3000);
    await market.event(long);
    for (let event = 0; event < 16; event++) {
      long.comment('eve', `Event ${event}`);
      const sync = () => market.sync({ discussions: [long.number], out: undefined });
      expect(await pointsOf(market, sync)).toBeLessThanOrEqual(6);
    }
    expect(await storedTexts(market, long)).toHaveLength(3016);
    harmful.comment('mara', '/market blocked');
    expect(await cli(market, ['--discussion', harmful.number])).toMatchObject({ code: 0 });
    expect(await installableIn(market)).toEqual([]);
  });

  test('from the command line, also under a flood of replies, and when nothing is new', async () => {
    const market = await hourlyMarket();
    const thread = await skillIn(market);
    const [parent] = remarks(thread, 150);
    for (let count = 0; count < 1000; count++) parent.reply('eve', 'Me too');
    await market.event(thread);
    const sync = async () => expect((await cli(market, ['--discussion', thread.number])).code).toBe(0);
    parent.reply('mara', '/market blocked');
    expect(await pointsOf(market, sync)).toBeLessThanOrEqual(7);
    expect(await installableIn(market)).toEqual([]);
    expect(await pointsOf(market, sync)).toBeLessThanOrEqual(5);
  });

  test('a reply that nothing leads to is found, and a change without a trace is paid for once', async () => {
    const market = await hourlyMarket();
    const thread = await market.draft();
    const old = remarks(thread, 600)[200];
    await market.event(thread);
    old.reply('bo', 'Far up');
    await market.event(thread);
    expect(await storedTexts(market, thread)).toContain('Far up');

    thread.comment('eve', 'Soon gone').delete();
    await market.event(thread);
    expect(await pointsOf(market, () => market.event(thread))).toBeLessThanOrEqual(5);
    const fleeting = thread.comment('eve', 'Soon gone');
    fleeting.delete();
    expect(await pointsOf(market, () => market.sync(named(thread, fleeting)))).toBeLessThanOrEqual(5);
  });

  test('a long thread that was moved away and back is read whole', async () => {
    const market = await hourlyMarket();
    const thread = market.open();
    for (const comment of remarks(thread, 90)) comment.reply('bo', 'Indeed');
    await market.event(thread);
    await market.event(thread.move('General'));
    remarks(thread.move('Skill Market'), 1);
    await market.event(thread);
    expect(await storedTexts(market, thread)).toHaveLength(181);
  });

  test.each([1, 2])('events leave the record that a whole reading leaves (seed %i)', async (seed) => {
    const market = await documentMarket();
    const thread = await market.draft();
    for (const [at, comment] of remarks(thread, 260).entries()) if (at % 2) comment.reply('bo', 'Indeed');
    await market.event(thread);
    const step = fc.record({
      kind: fc.constantFrom('comment', 'reply', 'reply', 'edit', 'hide', 'unhide', 'delete', 'rename'),
      who: fc.constantFrom('ana', 'bo', 'mara', 'helper[bot]', null),
      text: fc.constantFrom(
        'Thanks',
        'Outputs: a table',
        '/market defect It is slow',
        '/market reviewed r99',
      ),
      at: fc.noBias(fc.nat()),
    });
    let abridged = 0;
    for (const steps of fc.sample(fc.array(step, { minLength: 1, maxLength: 5 }), { seed, numRuns: 12 })) {
      const leads = steps.flatMap(({ kind, who, text, at }) => {
        const posts = thread.posts.filter(
          ({ author, data }) => author !== 'github-actions[bot]' && !data.deletedAt,
        );
        const post = posts[at % posts.length];
        if (kind === 'comment') return thread.comment(who, text);
        if (kind === 'reply') return post.reply(who, text);
        if (kind === 'edit') post.edit(text);
        else if (kind === 'rename') market.github.renameAccount('bo', `bo${at}`);
        else post[kind]();
        return [];
      });
      const store = join(testDir(), 'store');
      cpSync(market.store, store, { recursive: true });
      await market.sync({ storage: directoryStorage(store), full: true, writer: undefined, out: undefined });
      market.github.resetCounts();
      expect((await market.sync({ ...named(thread, ...leads), out: undefined })).failure).toBeNull();
      if (!market.github.requests.some(({ operation }) => operation === 'MoreComments')) abridged++;
      expect(await recordOf(market.store, thread)).toEqual(await recordOf(store, thread));
      expect(thread.forgeComments).toHaveLength(1);
    }
    expect(abridged).toBeGreaterThanOrEqual(10);
  });
});

describe('the reserve', () => {
  test.each([
    ['an event', 0, ({ number }) => ['--discussion', number]],
    ['a plain sync', 0, () => []],
    ['a full run', 1, () => ['--full']],
  ])('pays for a takedown by %s, and other work waits for the next hour', async (_, code, args) => {
    const market = await hourlyMarket();
    const harmful = await skillIn(market);
    const other = await market.draft();
    remarks(harmful, 300);
    other.comment('mara', '/market curated r1');
    harmful.comment('mara', '/market blocked');
    market.github.budget.remaining = RESERVE;
    const result = await cli(market, args(harmful));
    expect(result.stdout + result.stderr).toContain(`resets at ${market.github.budget.resetAt}`);
    expect(result.code).toBe(code);
    expect(await installableIn(market)).toEqual([]);
    expect(forgeText(harmful)).toMatch(/blocked/i);
    expect(market.github.budget.remaining).toBeGreaterThanOrEqual(RESERVE - 6);

    market.github.budget.reset();
    const { commands, failure } = await market.sync();
    expect(failure).toBeNull();
    expect(commands).toMatchObject([{ number: other.number, command: 'curated' }]);
    expect(market.entry(other).trustTier).toBe('marketCurated');
  });

  test('is not touched by an event that can wait', async () => {
    const market = await hourlyMarket();
    const thread = await market.draft();
    const event = { ...named(thread, thread.comment('eve', 'Me too')), canWait: true };
    market.github.budget.remaining = RESERVE;
    expect(await market.sync(event)).toMatchObject({ postponed: true, failure: null });
    expect(market.github.budget.remaining).toBe(RESERVE);
    market.github.budget.reset();
    await market.sync(event);
    expect(await storedTexts(market, thread)).toEqual(['Me too']);
  });

  test.each([
    ['eve', 'created', '/market blocked', false],
    ['eve', 'edited', 'Me too', false],
    ['ana', 'deleted', 'Me too', false],
    ['ana', 'created', '/market withdraw', true],
    ['max', 'created', '/market blocked', true],
    ['max', 'deleted', 'Me too', true],
  ])('whether %s may spend it with a comment that is %s, "%s": %s', async (login, action, body, spends) => {
    const market = await hourlyMarket();
    const thread = await market.curated();
    const event = () => {
      const comment = { node_id: thread.comment(login, body).id, body };
      return following([leadOf({ action, sender: { login }, discussion: thread.data, comment })]);
    };
    market.github.budget.remaining = RESERVE;
    await market.sync(event());
    const left = market.github.budget.remaining;
    expect(left < RESERVE).toBe(spends);
    if (login !== 'ana') return;
    // Nothing of hers is published any more, or she had no business here.
    await market.sync(event());
    expect(market.github.budget.remaining).toBe(left);
  });

  test('is not spent on listing what changed, and nothing unlisted is forgotten', async () => {
    const market = await hourlyMarket();
    const harmful = await skillIn(market);
    const other = await market.draft();
    other.comment('bo', 'Long ago');
    for (let count = 0; count < 1500; count++) market.open('Hello', { category: 'General' });
    harmful.comment('mara', '/market blocked');
    market.github.budget.remaining = RESERVE + 3;
    expect((await market.sync(named(harmful))).failure).toBeNull();
    expect(await installableIn(market)).toEqual([]);
    expect(market.github.budget.remaining).toBeGreaterThanOrEqual(RESERVE - 4);
    market.github.budget.reset();
    await market.sync();
    expect(await storedTexts(market, other)).toEqual(['Long ago']);
  });

  test.each([
    ['a full run', { full: true }, false],
    ['a run with much news', {}, true],
  ])('ends %s, and the next hours go on from there', async (_, options, isNews) => {
    const market = await hourlyMarket();
    const threads = Array.from({ length: 5 }, () => market.open());
    const deleted = market.open();
    await market.sync();
    for (const thread of threads) remarks(thread, 1100);
    // A newer thread takes the cursor past these.
    if (!isNews) await market.draft();
    // Hiding does not move `updatedAt`, so only a reading finds it.
    for (const thread of threads) thread.comments[1].hide();
    deleted.delete();
    let hours = 0;
    for (let isDone = false; !isDone && hours < 9; hours++) {
      market.github.budget.remaining = RESERVE + 60;
      isDone = !(await market.sync({ ...options, out: undefined, writer: undefined })).postponed;
      expect(market.github.budget.remaining).toBeGreaterThanOrEqual(RESERVE - 4);
    }
    expect(hours).toBe(3);
    for (const thread of threads)
      expect((await recordOf(market.store, thread)).comments[0].hidden).toBe(true);
    expect((await recordOf(market.store, deleted)).source).toBe('missing');
    expect(await manifestOf(market)).toMatchObject({ resume: null, retry: [] });
  });

  test("of REST requests is not spent on a stranger's linked package", async () => {
    const market = await hourlyMarket();
    const { github } = market;
    const uploads = createUploads(github.connection);
    const harmful = await skillIn(market);
    const linked = github.addRepository('eve/skills');
    const files = Array.from({ length: 30 }, (_, at) => [`check/notes/${at}.md`, `Note ${at}`]);
    linked.code.push({ 'check/SKILL.md': skillFile(), ...Object.fromEntries(files) });
    const thread = market.open(`Skill files: ${linked.url}/tree/main/check`, { author: 'eve' });
    for (const left of [RESERVE + 30, RESERVE]) {
      github.restBudget.remaining = left;
      expect((await market.sync({ ...named(thread), uploads })).postponed).toBe(true);
      expect(github.restBudget.remaining).toBeGreaterThanOrEqual(Math.max(RESERVE, left - 8));
    }
    harmful.comment('mara', '/market blocked');
    expect((await market.sync({ ...named(harmful), uploads })).failure).toBeNull();
    expect(await installableIn(market)).toEqual([]);
    github.restBudget.reset();
    expect(await market.sync({ uploads })).toMatchObject({ postponed: false, failure: null });
    expect((await recordOf(market.store, thread)).body.package.files).toHaveLength(31);
  });
});

describe('one thread holds no other back', () => {
  test.each([false, true])('when it gains a comment on every request (full: %s)', async (full) => {
    const market = await hourlyMarket();
    const restless = await skillIn(market);
    const other = await market.draft();
    remarks(restless, 150);
    await market.event(restless);
    other.comment('mara', '/market curated r1');
    restless.comment('mara', '/market blocked');
    market.github.onRequest = () => restless.comment('eve', 'More');
    const { deferred } = await market.sync({ full });
    expect(deferred).toEqual([{ number: restless.number, reason: 'It kept changing while it was read.' }]);
    expect(market.entry(other).trustTier).toBe('marketCurated');
    expect(await installableIn(market)).not.toContain('sheet-check-1');
    market.github.onRequest = undefined;
    expect(await market.sync()).toMatchObject({ deferred: [], failure: null });
  });

  test.each([
    ['600 amendments of 60 KB', 600, (at) => `Inputs: ${at} ${'가 shelf '.repeat(7500)}`],
    ['one post too many', MAX_POSTS, () => 'Me too'],
  ])('with %s it is told, keeps what was accepted, and can be blocked', async (_, count, textOf) => {
    const market = await hourlyMarket();
    const thread = await skillIn(market);
    for (let at = thread.posts.length; at <= count; at++) thread.comment('ana', textOf(at));
    const capped = () =>
      cli(market, ['--discussion', thread.number], { NODE_OPTIONS: '--max-old-space-size=192' });
    expect(await capped()).toMatchObject({ code: 0 });
    expect(forgeText(thread)).toContain('Too long to read');
    expect(await installableIn(market)).toEqual(['sheet-check-1']);
    thread.comment('mara', '/market blocked');
    expect(await capped()).toMatchObject({ code: 0 });
    expect(await installableIn(market)).toEqual([]);
  });
});
