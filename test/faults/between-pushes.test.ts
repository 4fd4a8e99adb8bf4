import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BRANCH } from '../support/brake.ts';
import { startCli, testDir } from '../support/cli.ts';
import { git } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';

test('a kill between the state push and the install push is made good by a run with no news', async () => {
  const market = await installMarket();
  const thread = await market.accepted('one');
  const cwd = testDir();
  git(cwd, 'init');
  git(cwd, 'remote', 'add', 'origin', market.remote);
  thread.comment('mara', '/market blocked');
  const { child, done } = startCli(['sync', '--repo', 'acme/widgets', '--branch', BRANCH], {
    cwd,
    env: { ...market.github.env, TMPDIR: testDir() },
  });
  const hook = join(market.remote, 'hooks/update');
  writeFileSync(
    hook,
    `#!/bin/sh\n[ "$1" = refs/heads/${INSTALLS} ] || exit 0\nkill -9 ${child.pid}\nexit 1\n`,
  );
  chmodSync(hook, 0o755);
  expect((await done).signal).toBe('SIGKILL');
  rmSync(hook);
  expect(market.skills()).toEqual([thread.name]);

  expect(await market.sync()).toMatchObject({ news: false, installBranch: { pushed: true } });
  expect([market.skills(), market.statusOf(thread).status]).toEqual([[], 'blocked']);
});
