// first-release.json holds files that the first release built from its demo, for a site at BUILT_FOR. Its index is cut to four skills.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { siteHandler } from '../../app/publish/build/serve.ts';
import { ROOT, runCli, testDir } from '../support/cli.ts';
import { startLoopback } from '../support/loopback.ts';
import { testUser, writeFiles } from './support.ts';

const BUILT_FOR = 'http://127.0.0.1:4321';
const BUILT = JSON.parse(readFileSync(new URL('first-release.json', import.meta.url), 'utf8'));

async function userOf(folder) {
  const { url } = await startLoopback(siteHandler(folder));
  const user = testUser();
  const files = Object.entries(BUILT).map(([path, text]) => [path, text.replace(BUILT_FOR, url)]);
  writeFiles(user.cwd, Object.fromEntries(files));
  return user;
}

test.each([
  ['before', ['build', '--data-only']],
  ['after', ['sync', '--from', 'discussions.json']],
])("the first release's copies are known %s its store is migrated", async (_, command) => {
  const cwd = testDir();
  cpSync(join(ROOT, 'fixtures/stores/format-1'), cwd, { recursive: true });
  await runCli([...command, '--store', 'store', '--config', 'skill-market.yml', '--out', 'out'], { cwd });
  const expected = { code: 0, statuses: ['outdated', 'current', 'current'] };
  expect(await (await userOf(join(cwd, 'out'))).audit()).toMatchObject(expected);
  const asBuilt = testUser();
  writeFiles(asBuilt.cwd, BUILT);
  expect(await asBuilt.audit('--market', join(cwd, 'out'))).toMatchObject(expected);
});

test('a market that the first release still publishes tells of updates and takedowns, but of no edit', async () => {
  const user = await userOf(join(testDir(BUILT), 'site'));
  const text = readFileSync(join(user.cwd, 'skills/print-tray-tags-for-a-plant-order-8/SKILL.md'), 'utf8');
  // The demo's blocked and withdrawn skills had no files to install.
  for (const number of [19, 21]) {
    const copy = text.replace('discussions/8', `discussions/${number}`);
    user.install({ 'SKILL.md': copy }, `skills/taken-${number}`);
  }
  const { skills, errors } = await user.audit('--remove');
  expect(skills.map(({ status, edited, removed }) => [status, edited, removed])).toEqual(
    ['outdated', 'unknown', 'unknown', 'recalled', 'recalled'].map((status) => [status, null, false]),
  );
  expect(errors).toEqual([expect.stringContaining('harbor-tools#2')]);
});
