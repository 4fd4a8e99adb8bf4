import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, testDir } from '../../support/cli.ts';
import { git } from '../../support/git.ts';
import { PROPOSAL, startRepository } from '../action/helpers.ts';

test('four runs racing on one origin all succeed and lose nothing', async () => {
  const { github, dir, origin } = await startRepository();
  const cli = (...args) =>
    runCli([...args, '--branch', 'skill-market', '--json'], { cwd: dir, env: github.env });
  const threads = [1, 2, 3, 4].map((n) => github.repo.open({ title: `Stock alert ${n}`, body: PROPOSAL }));

  async function race() {
    // Each run has its checkout before it asks GitHub anything, so holding the four here makes them collide.
    const waiting = [];
    github.onRequest = () =>
      new Promise((resolve) => {
        if (waiting.push(resolve) >= threads.length) for (const release of waiting) release();
      });
    const runs = await Promise.all(
      threads.map(({ number }) => cli('sync', '--repo', github.repo.name, '--discussion', `${number}`)),
    );
    expect(runs.map(({ code, stderr }) => code && stderr)).toEqual([0, 0, 0, 0]);
    return runs.flatMap(({ stdout }) => JSON.parse(stdout).commands);
  }

  await race();
  for (const thread of threads) thread.comment('mara', '/market curated');
  const commands = await race();

  expect(commands.map(({ number, outcome }) => `${number} ${outcome}`).sort()).toEqual(
    threads.map(({ number }) => `${number} applied`),
  );
  expect(threads.map(({ forgeComments }) => forgeComments.length)).toEqual([1, 1, 1, 1]);
  expect(git(origin, 'rev-list', '--merges', 'skill-market')).toBe('');
  expect((await cli('verify')).code).toBe(0);
  const out = testDir();
  await cli('build', '--data-only', '--out', out);
  const { skills } = JSON.parse(readFileSync(join(out, 'marketIndex.json'), 'utf8'));
  expect(skills.map(({ trustTier, version }) => [trustTier, version])).toEqual(
    Array(4).fill(['marketCurated', 1]),
  );
});

test.each([[[]], [['--store', 'a', '--branch', 'b']], [['--branch', 'a..b']]])(
  'naming the store as %j is a wrong call',
  async (args) => {
    expect(await runCli(['verify', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('branch'),
    });
  },
);
