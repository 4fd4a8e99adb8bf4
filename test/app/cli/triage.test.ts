import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, runCli, testDir } from '../../support/cli.ts';

const demo = (file) => join(ROOT, 'fixtures/demo', file);
const SETTINGS = ['--config', demo('skill-market.yml'), '--catalog', demo('catalog.json')];
const [store, out] = [join(testDir(), 'store'), join(testDir(), 'out')];

beforeAll(async () => {
  const { code } = await runCli([
    'sync',
    '--from',
    demo('discussions.json'),
    '--store',
    store,
    '--out',
    out,
    ...SETTINGS,
  ]);
  expect(code).toBe(0);
});

test('a store and its published files give the same queue', async () => {
  const [stored, published] = await Promise.all([
    runCli(['triage', '--store', store, ...SETTINGS, '--json']),
    runCli(['triage', '--market', out, '--format', 'json']),
  ]);
  expect(published).toEqual(stored);
  expect(stored.code).toBe(0);
  expect(JSON.parse(stored.stdout).total).toBeGreaterThan(5);
});

test.each([
  [[], /^== Ready to accept \(\d+\) ==$[\s\S]*Comment in the thread: \/market curated r\d$/m],
  [['--format', 'markdown', '--language', 'ko'], /^## 승인 대기 \(\d+\)$[\s\S]*^\/market curated r\d$/m],
])('%j prints it for people', async (flags, expected) => {
  expect(await runCli(['triage', '--market', out, ...flags])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(expected),
  });
});

test("--release prints the list and exits 1 for the demo's open defect", async () => {
  expect(await runCli(['triage', '--market', out, '--release'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/== Failing \(1\) ==[\s\S]*Defect 1[\s\S]*== Curated/),
    stderr: expect.stringContaining('The release check failed'),
  });
});

test.each([
  ['no place', [], 2, '--store DIR, --branch NAME or --market DIR|URL'],
  ['two places', ['--market', out, '--store', store], 2, 'cannot be used with'],
  ['no store', ['--store', join(testDir(), 'none')], 1, 'There is no store at'],
  ['no market', ['--market', testDir()], 1, 'marketIndex.json was not found'],
  [
    "another Forge's market",
    ['--market', testDir({ 'marketIndex.json': '{"meta":{},"skills":[]}' })],
    1,
    'skill-market import',
  ],
])('%s is refused with the fix', async (_, flags, code, message) => {
  expect(await runCli(['triage', ...flags])).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
