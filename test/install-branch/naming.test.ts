import { expect, it } from 'vitest';
import { BRANCH, manifestOf, onBranch } from '../support/brake.ts';
import { runCli, testDir } from '../support/cli.ts';
import { commitAll, git } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';
import { testMarket } from '../support/market.ts';

it.each(['main', BRANCH, `${BRANCH}/skills`])(
  'refuses %s, and commits the state all the same',
  async (name) => {
    const market = onBranch(await testMarket());
    const dir = testDir({ 'skills/mine/SKILL.md': 'Mine\n', '.gitattributes': '* -text\n' });
    git(dir, 'init', '--initial-branch=main');
    const main = commitAll(dir);
    git(dir, 'push', market.remote, 'main');
    market.open();
    const report = await market.sync({ installBranch: name });
    expect(report).toMatchObject({ committed: true, failure: expect.stringContaining('left as it is') });
    expect(git(market.remote, 'branch', '--format=%(refname:short)')).toBe(`main\n${BRANCH}`);
    expect(git(market.remote, 'rev-parse', 'main')).toBe(main);
    expect(market.read('marketIndex.json').meta.installBranch).toBeNull();
  },
);

it('refuses a store in a folder', async () => {
  const market = await testMarket();
  await expect(market.sync({ installBranch: INSTALLS })).rejects.toThrow('Use --branch');
});

it('is stopped only once it is deleted, and takes takedowns until then', async () => {
  const market = await installMarket();
  const thread = await market.accepted('one');
  const cwd = testDir();
  git(cwd, 'init');
  git(cwd, 'remote', 'add', 'origin', market.remote);
  const sync = (...args) =>
    runCli(['sync', '--repo', 'acme/widgets', '--branch', BRANCH, ...args], { cwd, env: market.github.env });
  thread.comment('mara', '/market blocked');
  expect(await sync('--no-install-branch')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Delete that branch'),
  });
  expect(market.skills()).toEqual([]);
  git(market.remote, 'update-ref', '-d', `refs/heads/${INSTALLS}`);
  expect((await sync('--no-install-branch')).code).toBe(0);
  expect((await sync()).code).toBe(0);
  expect([market.installTip(), (await manifestOf(market)).install]).toEqual(['', undefined]);
  expect((await sync('--install-branch', INSTALLS)).stdout).toContain('Updated the install branch');
  expect(market.statusOf(thread).status).toBe('blocked');
});
