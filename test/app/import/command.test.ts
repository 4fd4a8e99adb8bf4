import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, testDir } from '../../support/cli.ts';
import { checkoutWithOrigin, git } from '../../support/git.ts';
import { acceptedEntry, draftEntry, filesOf } from './support.ts';

const folder = testDir(filesOf(acceptedEntry(1, { executionPlan: undefined }), draftEntry(2)));

const CONTRACT = ['--config', join(testDir({ 'market.yml': 'requires: contract' }), 'market.yml')];

async function stdoutOf(args, options) {
  const { code, stdout, stderr } = await runCli(args, options);
  expect(code, stderr).toBe(0);
  return stdout;
}

test('a dry run reports and creates nothing', async () => {
  const store = join(testDir(), 'store');
  expect(
    JSON.parse(await stdoutOf(['import', folder, '--store', store, ...CONTRACT, '--dry-run', '--json'])),
  ).toMatchObject({
    repository: 'acme/widgets',
    dryRun: true,
    skills: [{ version: 3, gaps: ['executionPlan'] }, { trustTier: 'marketDraft' }],
  });
  expect(existsSync(store)).toBe(false);
});

test('a branch gets one commit, from which the market can be listed, built and shown', async () => {
  const { dir: cwd, origin } = checkoutWithOrigin();
  const run = (...args) => stdoutOf(args, { cwd });
  const branch = ['--branch', 'skill-market'];
  expect(await run('import', folder, ...branch, ...CONTRACT)).toContain(
    'Accepted: 1. Drafts: 1. Blocked: 0.',
  );
  expect(git(origin, 'rev-list', '--count', 'skill-market')).toBe('1');
  expect(await run('triage', ...branch)).toContain('The imported version lacks: Execution plan.');
  await run('build', ...branch, '--out', 'out', '--data-only');
  expect(JSON.parse(await run('show', '1', '--market', 'out', '--json'))).toMatchObject({ version: 3 });
});

test.each([
  ['no store', [folder], '--store DIR or --branch NAME'],
  ['a --repo with no owner', [folder, '--store', 'store', '--repo', 'widgets'], 'Give OWNER/NAME'],
])('%s is a wrong call', async (_, args, message) => {
  expect(await runCli(['import', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
