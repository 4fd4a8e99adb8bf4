import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STORE_FOLDERS, STORE_PATHS } from '../../contract/store/layout.ts';
import { BRANCH, onBranch, wholeHistory } from '../support/brake.ts';
import { runCli, testDir } from '../support/cli.ts';
import { commitAll, git, serveRepository } from '../support/git.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

/** A skill that names a person, another skill, and a clone to run commands in. */
async function personal() {
  const market = onBranch(await documentMarket());
  const other = await market.curated(market.upload({ 'SKILL.md': skillFile() }));
  const body = market.upload({
    'SKILL.md': skillFile('Ask Zebra.').replace('sheet-check', 'zebra'),
    'zebra.txt': 'Zebra',
  });
  const thread = await market.draft(body, { title: 'Call Zebra at home' });
  const { id, name } = await market.command(thread, 'curated r1');
  expect([id, name]).toEqual([expect.stringMatching(/zebra/i), expect.stringMatching(/zebra/)]);
  other.upvote(2);
  await market.sync({ full: true });
  const cwd = testDir({ 'code.txt': 'Ours' });
  git(cwd, 'init', '--initial-branch=main');
  git(cwd, 'remote', 'add', 'origin', market.remote);
  const cli = (command, ...flags) => runCli([command, '--branch', BRANCH, ...flags], { cwd });
  const commits = () => git(market.remote, 'rev-list', BRANCH).split('\n');
  return { market, thread, other, cwd, cli, commits };
}

test('after erase and purge no object holds the words, and the store goes on', async () => {
  const { market, thread, other, cli, commits } = await personal();
  await market.command(thread, 'erase');
  const tree = () => git(market.remote, 'rev-parse', `${BRANCH}^{tree}`);
  const [before, files] = [market.tip(), tree()];
  expect(await cli('purge')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('This would replace'),
  });
  expect(market.tip()).toBe(before);
  expect(wholeHistory(market.remote)).toMatch(/zebra/i);

  const { code, stdout } = await cli('purge', '--yes');
  expect([code, commits().length, tree()]).toEqual([0, 1, files]);
  expect(stdout).toMatch(/forks.*GitHub Support.*artifacts.*discussion itself/s);
  expect((await cli('verify')).code).toBe(0);
  expect(await market.sync({ full: true })).toMatchObject({ failure: null, held: [], changed: [] });
  expect((await market.command(other, 'blocked')).status).toBe('blocked');
  expect(wholeHistory(market.remote)).not.toMatch(/zebra/i);
});

test('a purge knows every folder that a store can have', () => {
  const { manifest: _, ...sharded } = STORE_PATHS;
  const folders = Object.values(sharded).map((pathOf) => `${pathOf('1234').split('/')[0]}/`);
  expect(new Set(folders)).toEqual(new Set(STORE_FOLDERS));
});

test('a sync that checked out before the purge does not bring the history back', async () => {
  const { market, thread, other, cli, commits } = await personal();
  await market.command(thread, 'erase');
  let purged = null;
  market.github.onRequest = async () => {
    purged ??= cli('purge', '--yes');
    await purged;
  };
  expect((await market.command(other, 'blocked')).status).toBe('blocked');
  expect([(await purged).code, commits().length]).toEqual([0, 2]);
  expect(wholeHistory(market.remote)).not.toMatch(/zebra/i);
});

test.each(['GET', 'POST'])("a commit that lands before the push's %s is kept", async (method) => {
  const { market, other, cwd, cli, commits } = await personal();
  let landed = null;
  const { url } = await serveRepository(market.remote, async (request, _response, answer) => {
    if (request.method === method && request.url.endsWith('git-receive-pack'))
      landed ??= await market.command(other, 'blocked');
    (await answer())();
  });
  git(cwd, 'remote', 'set-url', 'origin', url);
  expect([(await cli('purge', '--yes')).code, landed.status, commits().length]).toEqual([0, 'blocked', 1]);
  expect(await market.sync({ full: true })).toMatchObject({ failure: null, changed: [], commands: [] });
});

test('a protected branch is left as it is, and the protection is named', async () => {
  const { market, cli } = await personal();
  git(market.remote, 'config', 'receive.denyNonFastForwards', 'true');
  const before = market.tip();
  expect(await cli('purge', '--yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"Block force pushes"'),
  });
  expect(market.tip()).toBe(before);
});

test('refuses a branch that is missing, is no store, or holds more than a store', async () => {
  const { market, cwd } = await personal();
  const refusal = async (branch) => {
    const before = git(market.remote, 'for-each-ref');
    const { code, stderr } = await runCli(['purge', '--branch', branch, '--yes'], { cwd });
    expect([code, git(market.remote, 'for-each-ref')]).toEqual([1, before]);
    return stderr;
  };
  expect(await refusal('main')).toContain('There is no store');
  commitAll(cwd);
  git(cwd, 'push', 'origin', 'main');
  expect(await refusal('main')).toContain('is no store');
  writeFileSync(join(cwd, 'store.json'), git(market.remote, 'show', `${BRANCH}:store.json`));
  commitAll(cwd);
  git(cwd, 'push', 'origin', 'main');
  expect(await refusal('main')).toContain('other files besides a store');
});

test('waits until a sync has erased what the configuration lists', async () => {
  const { market, thread, cli } = await personal();
  const config = join(testDir({ 'market.yml': `erased: [${thread.number}]` }), 'market.yml');
  thread.delete();
  expect(await cli('purge', '--yes', '--config', config)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`discussion ${thread.number}`),
  });
  market.settings.config.erased = [thread.number];
  await market.sync();
  expect((await cli('purge', '--yes', '--config', config)).code).toBe(0);
  expect(wholeHistory(market.remote)).not.toMatch(/zebra/i);
});
