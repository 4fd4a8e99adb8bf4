import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { validatePack } from '../../../../market/folder/pack-format/index.ts';
import { describeInBrowser } from '../../../support/chromium.ts';
import { runCli, testDir } from '../../../support/cli.ts';
import { coreOf, PACK_CASES, packPath, packText } from '../../../support/packs.ts';

const VALID = packPath('v2/valid.pack.md');
const TOOL = ['--tool', packPath('tool')];

describe('skill-market pack judge', () => {
  const judge = (result, ...args) => runCli(['pack', 'judge', VALID, packPath(`results/${result}`), ...args]);

  it('prints the judgement as JSON', async () => {
    const { code, stdout } = await judge('same.json', '--json');
    expect([code, JSON.parse(stdout)]).toEqual([
      0,
      { ok: true, findings: [], judgement: expect.objectContaining({ all_pass: true }) },
    ]);
  });

  it('shows what differs, and fails', async () => {
    const { code, stdout } = await judge('number-as-string.json');
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining('T1: fail\n  pages\n    expected 3\n    actual   "3"\nT2: pass'),
    ]);
  });

  it('says so when two values differ only in Unicode form', async () => {
    const cwd = testDir({ 'r.json': packText('results/same.json').normalize('NFD') });
    const { stdout } = await runCli(['pack', 'judge', VALID, 'r.json'], { cwd });
    expect(stdout).toContain('tags (they differ only in Unicode form)');
  });

  it('does not judge a refused result', async () => {
    const { code, stdout } = await judge('other-checks.json', '--json');
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      findings: [{ code: 'RESULT_CHECKS_MISMATCH' }],
      judgement: null,
    });
  });

  it('answers in JSON for a v3 Pack too, which has nothing to judge', async () => {
    const files = [packPath('v3/valid.pack.md'), packPath('results/same.json')];
    const { code, stdout } = await runCli(['pack', 'judge', ...files, '--json']);
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, findings: [{ code: 'FORMAT_MISMATCH' }], judgement: null },
    ]);
  });

  it("passes on a v1 report as the rebuilder's word", async () => {
    const { stdout } = await runCli([
      'pack',
      'judge',
      packPath('v1/valid.pack.md'),
      packPath('reports/one-failure.md'),
    ]);
    expect(stdout).toMatch(/T2: fail "Wrong weight\."\nT3: pass\n.*own word/);
  });
});

describe('skill-market pack run', () => {
  it.each([
    [1, 'apt-get install chromium', [VALID, ...TOOL]],
    [1, 'No browser was found at gone', [VALID, ...TOOL, '--chromium', 'gone']],
    [1, 'Give --tool the folder that holds index.html', [VALID, '--tool', '.']],
    [1, 'Only a v2 Pack', [packPath('v3/valid.pack.md'), ...TOOL]],
    [1, 'GOLDEN_MISSING', [packPath('v2/no-golden.pack.md'), ...TOOL]],
    [2, 'It has: nursery, bed, logo', [VALID, ...TOOL, '--set', 'colour=green']],
    [2, 'The folder gone does not exist', [VALID, ...TOOL, '--out', 'gone/result.json']],
    [2, 'Only the original', [VALID, ...TOOL, '--write-golden', '--role', 'rebuild']],
  ])('exits %i saying "%s"', async (exitCode, words, args) => {
    const { code, stdout, stderr } = await runCli(['pack', 'run', ...args], {
      env: { CHROMIUM_PATH: 'none' },
    });
    expect([code, stdout + stderr]).toEqual([exitCode, expect.stringContaining(words)]);
  });
});

// Much of a run is waiting for the page to rest.
describeInBrowser('skill-market pack run, in Chromium', { concurrent: true }, () => {
  it.each(PACK_CASES.check)('$tool: $why', async ({ pack, tool, all_pass, summary, mismatch }) => {
    const { code, stdout } = await runCli([
      'pack',
      'run',
      packPath(pack),
      '--tool',
      packPath(tool),
      '--json',
    ]);
    const { judgement } = JSON.parse(stdout);
    expect([code, judgement]).toEqual([all_pass ? 0 : 1, expect.objectContaining(summary)]);
    const differing = judgement.tests.flatMap(({ test, mismatches = [] }) =>
      mismatches.map(({ id }) => ({ test, id })),
    );
    expect(differing).toEqual(mismatch ? [mismatch] : []);
  });

  it('writes a golden record, against which the printed result of a customized rebuild passes', async () => {
    const rebuilt = packText('tool/index.html').replaceAll('Fernwick Nursery', 'Hollybrook');
    const cwd = testDir({ 'a.pack.md': packText('v2/no-golden.pack.md'), 'mine/index.html': rebuilt });
    const written = await runCli(['pack', 'run', 'a.pack.md', ...TOOL, '--write-golden'], { cwd });
    expect([written.code, written.stdout], written.stderr).toEqual([
      0,
      'Wrote the golden record into a.pack.md.\n',
    ]);
    expect(validatePack(readFileSync(join(cwd, 'a.pack.md'))).golden.tests).toEqual(
      coreOf(packText('v2/valid.pack.md')).golden.tests,
    );

    const { stdout } = await runCli(
      ['pack', 'run', 'a.pack.md', '--tool', 'mine', '--set', 'nursery=Hollybrook'],
      { cwd },
    );
    const judged = await runCli(
      ['pack', 'judge', 'a.pack.md', join(testDir({ 'r.md': stdout }), 'r.md'), '--json'],
      { cwd },
    );
    expect(JSON.parse(judged.stdout).judgement).toMatchObject({
      all_pass: true,
      customized: { nursery: true, bed: false },
    });
  });

  it('leaves the Pack as it was when a test does not run on the original', async () => {
    const text = packText('v2/valid.pack.md').replace('"entry":"tags.txt"', '"entry":"other.txt"');
    const cwd = testDir({ 'a.pack.md': text });
    const { code, stdout } = await runCli(['pack', 'run', 'a.pack.md', ...TOOL, '--write-golden'], { cwd });
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/has no entry other\.txt.*GOLDEN_NOT_RAN.*is unchanged/s),
    ]);
    expect(readFileSync(join(cwd, 'a.pack.md'), 'utf8')).toBe(text);
  });
});
