// Each folder of fixtures/stores holds a store as a release wrote it, with what it was synced from and what it published.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STORE_FORMAT } from '../contract/store/layout.ts';
import { ROOT, runCli, testDir } from './support/cli.ts';
import { filesIn } from './support/market.ts';

const STORES = join(ROOT, 'fixtures/stores');
const samples = readdirSync(STORES).filter((name) => name.startsWith('format-'));

test("today's format has a sample", () => {
  expect(samples).toContain(`format-${STORE_FORMAT}`);
});

/** A blocked skill earns no credit for as long as it is blocked. */
const asShownToday = (skill) =>
  skill.trustTier === 'blocked' ? { ...skill, credits: { originator: [] } } : skill;

describe.each(samples)('the store of %s', (sample) => {
  const expected = JSON.parse(readFileSync(join(STORES, sample, 'expected.json'), 'utf8'));

  test.each([
    ['as it is', ['build', '--data-only']],
    ['after a sync', ['sync', '--from', 'discussions.json']],
  ])('opens whole %s', async (_, command) => {
    const cwd = testDir();
    cpSync(join(STORES, sample), cwd, { recursive: true });
    const run = await runCli(
      [...command, '--store', 'store', '--config', 'skill-market.yml', '--out', 'out'],
      { cwd },
    );
    expect(run.code, run.stderr).toBe(0);
    expect((await runCli(['verify', '--store', 'store'], { cwd })).code).toBe(0);

    const [out, store] = [filesIn(join(cwd, 'out')), filesIn(join(STORES, sample, 'store'))];
    const { skills } = JSON.parse(out['marketIndex.json']);
    expect(skills).toMatchObject(expected.map(asShownToday));
    for (const { path, digest } of skills.flatMap(({ versions }) => versions)) {
      expect(out[path]).toBe(store[`objects/${digest.slice(0, 2)}/${digest}`]);
    }
  });
});
