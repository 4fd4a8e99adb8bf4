import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkFiles } from '../../../app/check/files.ts';
import {
  jobSummary,
  MAX_ANNOTATIONS_A_LEVEL,
  MAX_ANNOTATIONS_A_REQUEST,
  workflowCommand,
} from '../../../app/check/github.ts';
import { checkRunOf } from '../../../app/check/index.ts';
import { MAX_PACK_BYTES } from '../../../contract/pack/terms.ts';
import { runCli, testDir } from '../../support/cli.ts';
import { testMarket } from '../../support/market.ts';
import { packText } from '../../support/packs.ts';
import { CATALOG } from '../../support/proposals.ts';

const V3 = packText('v3/valid.pack.md');
const CONFIG = '.github/skill-market.yml';
const withFaults = (errors, warnings = 0) =>
  V3 + '[확인 필요]\n'.repeat(errors) + 'a@b.example\n'.repeat(warnings);
const reportOn = (content, path = 'a.pack.md') => checkFiles({ packs: [{ path, content }] });

async function check(files, ...args) {
  const { code, stdout, stderr } = await runCli(['check', '--format', 'json', ...args], {
    cwd: typeof files === 'string' ? files : testDir(files),
  });
  const report = stdout && JSON.parse(stdout);
  const codes = report?.files?.map(({ path, format, findings }) => [
    path,
    format,
    ...findings.map((finding) => `${finding.code}:${finding.line}`),
  ]);
  return { code, stderr, report, codes };
}

describe('skill-market check', () => {
  const REPOSITORY = {
    [CONFIG]: 'catalog: skills/catalog.json\n',
    'skills/catalog.json': JSON.stringify(CATALOG),
    'packs/good.pack.md': V3,
    'packs/더/bad.pack.md': packText('v2/bad-hash.pack.md'),
    'packs/notes.md': '# Not a Pack',
    'node_modules/x/other.pack.md': 'Not ours',
  };

  it('checks the whole repository when no path is given, and follows no link', async () => {
    const cwd = testDir(REPOSITORY);
    symlinkSync('notes.md', join(cwd, 'packs/link.pack.md'));
    const { code, report, codes } = await check(cwd);
    expect([code, report.ok]).toEqual([1, false]);
    expect(report.files[0]).toEqual({ path: 'packs/good.pack.md', format: 'v3', ok: true, findings: [] });
    expect(codes.slice(1)).toEqual([
      ['packs/더/bad.pack.md', 'v2', 'ASSET_HASH_MISMATCH:75'],
      [CONFIG, 'config'],
      ['skills/catalog.json', 'catalog'],
    ]);
  });

  it('checks only what is named, and passes on warnings', async () => {
    const { code, codes } = await check({ ...REPOSITORY, 'any.txt': withFaults(0, 1) }, 'any.txt');
    expect([code, codes]).toEqual([0, [['any.txt', 'v3', 'EMAIL:30']]]);
  });

  it('finds the settings of a repository in a named folder', async () => {
    const files = {
      [`site/${CONFIG}`]: 'catalog: skills\n',
      'site/skills/a/SKILL.md': '---\nname: a\ndescription: Does a.\n---\n',
    };
    expect((await check(files, 'site')).codes).toEqual([
      [`site/${CONFIG}`, 'config'],
      ['site/skills/a/SKILL.md', 'catalog'],
    ]);
  });

  it('points at the line of a faulty setting, or of a catalogue that is not there', async () => {
    expect((await check({ [CONFIG]: '\nassurance: high\n' })).codes).toEqual([
      [CONFIG, 'config', 'wrong-value:2'],
    ]);
    expect((await check({ [CONFIG]: '\n\ncatalog: gone.json\n' })).codes).toEqual([
      [CONFIG, 'config', 'no-catalog:3'],
    ]);
  });

  it('refuses a file past the size limit, and names a path that is not there', async () => {
    expect((await check({ 'a.pack.md': V3.padEnd(5 * MAX_PACK_BYTES) })).codes).toEqual([
      ['a.pack.md', 'v3', 'PACK_TOO_LARGE:1'],
    ]);
    expect(await check({}, 'gone.pack.md')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('gone.pack.md does not exist'),
    });
  });

  it('prints as a compiler does, in the configured language', async () => {
    const { stdout } = await runCli(['check'], {
      cwd: testDir({ [CONFIG]: 'language: ko', 'a.pack.md': withFaults(1) }),
    });
    expect(stdout).toMatch(
      /^a\.pack\.md:30: error UNANSWERED: 답을 받지 않은.*\n2 files checked: 1 error, 0 warnings\.\n$/,
    );
  });

  it('annotates up to the limit of each level, and lists the rest in the job summary', async () => {
    const cwd = testDir({ 'a.pack.md': withFaults(MAX_ANNOTATIONS_A_LEVEL + 1, 2) });
    const summary = join(cwd, 'summary.md');
    const { code, stdout } = await runCli(['check', cwd, '--format', 'github'], {
      cwd,
      env: { GITHUB_STEP_SUMMARY: summary },
    });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^::error file=a\.pack\.md,line=30,title=UNANSWERED::An open question/);
    expect([/^::error /gm, /^::warning /gm].map((level) => stdout.match(level).length)).toEqual([
      MAX_ANNOTATIONS_A_LEVEL,
      2,
    ]);
    expect(
      readFileSync(summary, 'utf8')
        .split('These are the rest:')[1]
        .match(/pack\.md:\d+/g),
    ).toEqual(['pack.md:40']);
  });

  it('warns when the settings would break an accepted skill, of a market or a store', async () => {
    const market = await testMarket();
    const { id } = market.entry(await market.curated());
    await market.draft();
    const dropped = await check(
      { 'c.json': JSON.stringify({ skills: CATALOG.skills.slice(1) }) },
      'c.json',
      '--market',
      market.out,
    );
    expect([dropped.code, dropped.codes]).toEqual([0, [['c.json', 'catalog', 'broken-caller:1']]]);
    expect(dropped.report.files[0].findings[0].message).toContain(`${id} calls engines.stock`);

    const files = {
      [CONFIG]: 'catalog: c.json\ncallers: [engines.sales]\n',
      'c.json': JSON.stringify(CATALOG),
    };
    expect((await check(files, '--store', market.store)).codes).toEqual([
      [CONFIG, 'config', 'broken-caller:2'],
      ['c.json', 'catalog'],
    ]);
  });
});

describe('for GitHub', () => {
  it('escapes a file name and a message into one workflow command', () => {
    const finding = {
      severity: 'error',
      file: 'a,b:c%\n::stop.pack.md',
      line: 3,
      code: 'X',
      message: '50%\n::warning::b',
    };
    expect(workflowCommand(finding)).toBe(
      '::error file=a%2Cb%3Ac%25%0A%3A %3Astop.pack.md,line=3,title=X::50%25%0A: :warning::b',
    );
  });

  it("keeps a file's name inside the summary's code block", () => {
    expect(jobSummary(reportOn(withFaults(1), '```\n@all.pack.md'))).toContain(
      '````text\n``` @all.pack.md:30: error',
    );
  });

  it("sends a check run's annotations in batches, under a summary that fits", () => {
    expect(checkRunOf(reportOn(V3))).toMatchObject({ conclusion: 'success', batches: [[]] });
    const { batches, conclusion } = checkRunOf(reportOn(withFaults(MAX_ANNOTATIONS_A_REQUEST, 1)));
    expect([conclusion, batches.map(({ length }) => length)]).toEqual([
      'failure',
      [MAX_ANNOTATIONS_A_REQUEST, 1],
    ]);
    expect(batches[0][0]).toMatchObject({
      path: 'a.pack.md',
      start_line: 30,
      end_line: 30,
      annotation_level: 'failure',
    });
    const { summary } = checkRunOf(reportOn(withFaults(1000)));
    expect(Buffer.byteLength(summary)).toBeLessThan(65_535);
    expect(summary).toMatch(/\d+ more do not fit/);
  });

  it('does not blame a change for a caller that was broken before', () => {
    const skill = {
      id: 'market.a.1',
      trustTier: 'marketCurated',
      executionPlan: [{ engine: 'gone' }],
      brokenCallers: ['gone'],
    };
    const { files } = checkFiles({
      catalog: [{ path: 'c.json', text: JSON.stringify(CATALOG) }],
      skills: [skill],
    });
    expect(files[0].findings).toEqual([]);
  });
});

it('searches a folder for Packs even if it is named like a settings file', async () => {
  const pack = packText('v2/valid.pack.md');
  const cwd = testDir({ 'to.json/a.pack.md': pack, 'to.yml/b.pack.md': pack });
  const { stdout } = await runCli(['check', 'to.json', 'to.yml'], { cwd });
  expect(stdout).toBe('2 files checked: 0 errors, 0 warnings.\n');
});
