import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, cleanEnv, testDir } from '../support/cli.ts';
import { proposal } from '../support/proposals.ts';

const MOUNT = 'mount -t tmpfs -o size=1m tmpfs disk';

/** In a mount namespace of its own, so the small disk ends with the shell. */
const inNamespace = (cwd, script, ...args) =>
  spawnSync('unshare', ['--mount', '--map-root-user', 'sh', '-c', script, 'sh', ...args], {
    cwd,
    env: cleanEnv(),
    encoding: 'utf8',
  });

const canMount = inNamespace(testDir({ 'disk/.keep': '' }), MOUNT).status === 0;
if (!canMount) console.warn('Skipped: the full-disk test, which needs a Linux mount namespace.');

const exportWith = (...commands) =>
  JSON.stringify({
    repository: 'acme/widgets',
    permissions: { mara: 'admin' },
    discussions: [
      {
        number: 1,
        title: 'Shelf check',
        category: { name: 'Skill Market' },
        body: proposal(),
        comments: commands.map((body, at) => ({ id: `C${at}`, body, author: { login: 'mara' } })),
      },
    ],
  });

test.skipIf(!canMount).each([
  ['no room at all', 0],
  ['room for the lock only', 8],
])('a disk with %s gives a clear message and loses nothing', (_, spareKb) => {
  const cwd = testDir({
    'disk/.keep': '',
    'before.json': exportWith('/market runnable'),
    'after.json': exportWith('/market runnable', '/market curated'),
  });
  const { stdout, stderr } = inNamespace(
    cwd,
    `${MOUNT} || exit
    "$@" sync --from before.json --store disk/S --out disk/O >/dev/null; cp -r disk was
    head -c ${spareKb * 1024} /dev/zero >disk/spare; cat /dev/zero >disk/filler 2>/dev/null; rm disk/spare
    "$@" sync --from after.json --store disk/S --out disk/O; echo "exit $?"
    diff -r was/O disk/O && diff -r -x .skill-market-work was/S disk/S && echo unchanged
    rm disk/filler
    "$@" sync --from after.json --store disk/S --out disk/O && "$@" verify --store disk/S`,
    process.execPath,
    CLI,
  );
  expect(stderr).toMatch(/^error: .*The disk is full/m);
  expect(stdout).toMatch(/exit 1\nunchanged\n.*curated by mara, applied.*The store is whole/s);
});
