import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { directoryStorage } from '../../app/store/directory.ts';
import { verifyStore } from '../../app/store/verify.ts';
import { installableIn, onBranch, placesWith, restore } from '../support/brake.ts';
import { runCli, testDir } from '../support/cli.ts';
import { forgeText, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const everyComment = ({ github }) =>
  github.repo.threads.flatMap(({ posts }) => posts.map(({ body }) => body));

describe('a store that is gone', () => {
  test('the run refuses and changes nothing, and restoring the branch is all that it takes', async () => {
    const market = onBranch(await testMarket());
    const thread = await market.curated();
    const [tip, comments, entry] = [market.tip(), everyComment(market), market.entry(thread)];
    market.loseBranch();
    thread.retitle('Order everything');
    await expect(market.sync()).rejects.toThrow(/there is no store .* Restore it .* --start-over/);
    expect([market.tip(), everyComment(market), market.entry(thread)]).toEqual(['', comments, entry]);
    market.rewindTo(tip);
    expect(await market.event(thread)).toMatchObject({
      id: entry.id,
      digest: entry.digest,
      revisionStatus: 'pendingReview',
    });
  });

  test('--start-over keeps ids, names and blocks, applies no old acceptance, and goes on with the numbers', async () => {
    const market = await testMarket();
    const [skill, blocked, draft] = [await market.curated(), await market.curated(), await market.draft()];
    const block = blocked.comment('mara', '/market blocked');
    await market.event(blocked);
    const { id, name } = market.entry(skill);
    rmSync(market.store, { recursive: true });
    block.delete();
    skill.retitle('Order everything').comment('mara', '/market curated');

    // By a maintainer, whose token is not the account that wrote the comments.
    const env = { ...market.github.env, GITHUB_TOKEN: market.github.issueToken({ as: 'mara' }) };
    const sync = ['sync', '--repo', 'acme/widgets', '--store', market.store];
    expect(await runCli(sync, { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--start-over'),
    });
    expect(existsSync(market.store)).toBe(false);
    expect(await runCli([...sync, '--start-over'], { env })).toMatchObject({ code: 0 });

    expect(await market.sync({ full: true })).toMatchObject({ failure: null });
    expect(market.entry(skill)).toMatchObject({
      id,
      name,
      status: 'withdrawn',
      version: null,
      revision: 'r2',
    });
    expect([market.entry(blocked).status, market.entry(draft).status]).toEqual(['blocked', 'active']);
    expect(await installableIn(market)).toEqual([]);

    skill.comment('mara', '/market curated r1');
    skill.comment('mara', '/market curated r2');
    expect(await market.event(skill)).toMatchObject({ id, version: 2, outcomes: ['stale', 'applied'] });
    expect((await verifyStore(directoryStorage(market.store))).damage).toEqual([]);
  });

  test('a comment of format 1 counts too, and its headline gives the block and the version', async () => {
    const market = await testMarket();
    const [skill, blocked] = [market.open(), market.open()];
    const old = (headline) => `<!-- skill-market-forge -->\n${headline}\n\n**Next step:** None.`;
    skill.comment('mara', '/market curated');
    skill.comment('github-actions[bot]', old('### Curated · version 3\n`marketCurated` · assurance `light`'));
    blocked.comment('github-actions[bot]', old('### 차단됨 · r2\n`blocked`'));
    await expect(market.sync()).rejects.toThrow('there is no store');
    await market.sync({ startOver: true });
    expect(market.entry(blocked)).toMatchObject({
      id: 'market.empty-shelf-warning.2',
      status: 'blocked',
      revision: 'r3',
    });
    expect(market.entry(skill).version).toBeNull();
    skill.comment('mara', '/market curated r1');
    expect((await market.event(skill)).version).toBe(4);
  });

  test('is noticed when the category was renamed too, and --start-over finds a thread that was moved', async () => {
    const market = await testMarket();
    const [kept, moved] = [await market.curated(), await market.curated()];
    await market.event(moved.move('General'));
    market.github.repo.category('Skill Market').name = 'Recipes';
    rmSync(market.store, { recursive: true });
    await expect(market.sync()).rejects.toThrow(/there is no store .* `category`/);
    market.settings.config.category = 'Recipes';
    await market.sync({ startOver: true });
    moved.comment('mara', '/market blocked');
    expect([market.entry(kept).status, (await market.event(moved)).status]).toEqual(['withdrawn', 'blocked']);
  });

  test('a marker that a stranger typed counts for nothing', async () => {
    const market = await testMarket();
    const forged = forgeText(await (await testMarket()).curated());
    const thread = market.open();
    thread.comment('bo', forged);
    expect(await market.event(thread)).toMatchObject({ status: 'active' });
    expect(await market.event(thread)).toMatchObject({ status: 'active' });
  });

  test('a folder with --no-comment is only a look, and gets a warning', async () => {
    const market = await testMarket();
    await market.curated();
    const look = { storage: directoryStorage(testDir()), writer: undefined, out: testDir() };
    expect(await market.sync(look)).toMatchObject({
      failure: null,
      warnings: [expect.stringContaining('only a look')],
    });
  });

  test('build makes no empty site of it', async () => {
    const cwd = testDir();
    const { code, stderr } = await runCli(['build', '--store', 'S', '--out', 'O', '--data-only'], { cwd });
    expect([code, existsSync(join(cwd, 'O'))]).toEqual([1, false]);
    expect(stderr).toContain('There is no store');
  });
});

describe('a store that was rewound', () => {
  async function rewound() {
    const market = onBranch(await testMarket());
    const [thread, other] = [await market.curated(), await market.curated()];
    const early = market.tip();
    const block = thread.comment('mara', '/market blocked');
    await market.event(thread);
    const [newer, late] = [await market.curated(), market.tip()];
    block.delete();
    market.rewindTo(early);
    return { market, thread, other, newer, late };
  }

  test('what it lacks is unpublished and held, in every run, until it is restored', async () => {
    const { market, thread, other, newer, late } = await rewound();
    const comments = everyComment(market);
    expect(await market.sync()).toMatchObject({
      held: [1, 3],
      failure: expect.stringContaining('--start-over'),
    });
    expect(await installableIn(market)).toEqual([market.entry(other).name]);
    expect([market.entry(thread), market.entry(newer), everyComment(market)]).toEqual([
      undefined,
      undefined,
      comments,
    ]);

    thread.forgeComments[0].delete();
    thread.comment('mara', '/market curated r1');
    other.comment('bo', '/market question Why?');
    expect(await market.sync({ full: true })).toMatchObject({ held: [1, 3], commands: [{ number: 2 }] });
    expect(market.entry(thread)).toBeUndefined();

    restore(market, late, 'threads/0/1.json', 'threads/0/3.json');
    expect(await market.sync({ full: true })).toMatchObject({ held: [], failure: null });
    expect([market.entry(newer).version, market.entry(other).openFindings]).toMatchObject([
      1,
      [{ number: 1 }],
    ]);
    expect((await verifyStore(market.storage)).damage).toEqual([]);
  });

  test('--start-over rebuilds just those records', async () => {
    const { market, thread, other, newer } = await rewound();
    await market.sync();
    const kept = market.entry(other);
    expect(await market.sync({ startOver: true })).toMatchObject({
      held: [],
      failure: null,
      comments: { replies: 0 },
    });
    expect([market.entry(thread).status, market.entry(newer).status, market.entry(other)]).toEqual([
      'blocked',
      'withdrawn',
      kept,
    ]);
    expect(await market.sync({ full: true })).toMatchObject({ committed: false, failure: null });
  });

  test('takedowns work meanwhile, and outlast their comments', async () => {
    const market = onBranch(await testMarket());
    const thread = await market.draft();
    const early = market.tip();
    thread.comment('mara', '/market curated r1');
    await market.event(thread);
    const late = market.tip();
    market.rewindTo(early);
    const block = thread.comment('mara', '/market blocked');
    expect(await market.sync()).toMatchObject({
      held: [1],
      commands: [{ command: 'blocked', outcome: 'applied' }],
    });
    expect(forgeText(thread)).not.toContain('warehouse code');
    block.delete();
    market.rewindTo(late);
    expect((await market.sync()).held).toEqual([]);
    expect(market.entry(thread).status).toBe('blocked');
  });

  test('an erasure that it undid is done again at once', async () => {
    const market = onBranch(await testMarket());
    const thread = await market.curated(proposal().replace('warehouse', 'zebra'));
    const early = market.tip();
    const command = thread.comment('mara', '/market erase');
    await market.event(thread);
    command.delete();
    market.rewindTo(early);
    expect((await market.sync()).held).toEqual([1]);
    expect(await placesWith(market, 'zebra')).toEqual([]);
    expect(await placesWith(market, 'empty-shelf')).toEqual([]);
  });

  test('one record that was restored from an older copy is noticed', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const [record, copy] = [join(market.store, 'threads/0/1.json'), join(testDir(), '1.json')];
    cpSync(record, copy);
    const block = thread.comment('mara', '/market blocked');
    await market.event(thread);
    block.delete();
    cpSync(copy, record);
    expect((await market.sync({ full: true })).held).toEqual([1]);
    expect(await installableIn(market)).toEqual([]);
  });

  test.each(['a first', 'a later'])(
    "%s run that is only behind a rival's commit fetches again, and holds nothing",
    async (which) => {
      const market = onBranch(await testMarket());
      const thread = which === 'a first' ? market.open() : await market.draft();
      thread.comment('mara', '/market curated');
      market.github.onRequest = async () => {
        market.github.onRequest = undefined;
        await market.sync();
      };
      expect(await market.sync()).toMatchObject({ held: [], failure: null });
      expect(market.entry(thread).version).toBe(1);
    },
  );
});
