import { expect, test } from 'vitest';
import { runCli, testDir } from '../support/cli.ts';
import { testGitHub } from '../support/github.ts';
import { proposal } from '../support/proposals.ts';

test('sync tells what it did, and verify finds the store whole', async () => {
  const github = await testGitHub();
  github.repo.open({ title: '::error::Shelf check', body: proposal() }).comment('mara', '/market curated');
  const options = { cwd: testDir(), env: github.env };
  const { code, stdout } = await runCli(
    ['sync', '--repo', 'acme/widgets', '--store', 'S', '--out', 'O', '--no-comment'],
    options,
  );
  expect([code, github.repo.thread(1).forgeComments]).toEqual([0, []]);
  expect(stdout).toContain('market.error-shelf-check.1  r1  marketCurated');
  expect(stdout).toContain('discussion 1: curated by mara, applied');
  const verified = await runCli(['verify', '--store', 'S', '--json'], options);
  expect(JSON.parse(verified.stdout)).toMatchObject({ ok: true, threads: 1, objects: 3, damage: [] });
});

test.each([
  [['sync', '--store', 'S'], 2, '--repo OWNER/NAME or --from FILE'],
  [['sync', '--repo', 'acme/widgets'], 2, '--store DIR or --branch NAME'],
  [['sync', '--repo', 'widgets', '--store', 'S'], 2, 'OWNER/NAME'],
  [['sync', '--repo', 'acme/widgets', '--store', 'S', '--discussion', 'x'], 2, 'whole number'],
  [['sync', '--repo', 'acme/widgets', '--store', 'S'], 1, 'GITHUB_TOKEN'],
  [['sync', '--from', 'absent.json', '--store', 'S'], 1, 'absent.json'],
  [['verify', '--store', 'S'], 1, 'There is no store'],
  [['snyc'], 2, 'Did you mean sync?'],
])('%j exits %i and names the fix', async (args, code, message) => {
  const github = await testGitHub();
  const result = await runCli(args, { env: { ...github.env, GITHUB_TOKEN: '' } });
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});
