import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, testDir } from '../../support/cli.ts';
import { changeEntry, copyOf, demoMarket, entryOf, SKILL } from './demo-market.ts';

const folder = await demoMarket();
const run = (args, market = folder) => runCli([...args, '--market', market]);

test('search --json prints the three keys, within --limit', async () => {
  const found = JSON.parse((await run(['search', 'order', '--all', '--limit', '2', '--json'])).stdout);
  expect(found).toEqual({ builtin: expect.any(Array), market: expect.any(Array), marketSearched: true });
  expect([found.builtin.length, found.market.length]).toEqual([2, 2]);
});

test('search tells a person the tier, use, source and open finding', async () => {
  const { title, sourceUrl, author } = entryOf(folder, SKILL.openFinding);
  const { stdout } = await run(['search', ...title.split(' ')]);
  for (const words of [
    `[marketCurated v1] ${title}`,
    'Use: assist.',
    `${sourceUrl} (${author})`,
    '1 open finding',
  ]) {
    expect(stdout).toContain(words);
  }
});

test('--doors says what it left out, and why', async () => {
  const { stdout } = await run(['search', 'Refund an order', '--doors', 'Orders, stock']);
  expect(stdout).toContain('Left out by --doors\n  orders.refund: needs permission for payments\n');
});

test('--doors does not blame the words when it left every match out', async () => {
  const { stdout } = await run(['search', 'spreadsheet', '--doors', 'orders']);
  expect(stdout).toMatch(/^Left out by --doors\n {2}reports\.export: unknown/);
});

test.each([
  ['market', { summary: 'Reads the bond market.' }],
  ['engines.zeppelin', { mappedBuiltinSkills: ['engines.zeppelin'] }],
])('"%s" finds only the skill that holds it', async (query, change) => {
  const market = changeEntry(copyOf(folder), SKILL.draft, change);
  const found = JSON.parse((await run(['search', query, '--all', '--json'], market)).stdout);
  const ids = found.market.map(({ id }) => id).filter((id) => !id.includes('skill-market'));
  expect(ids).toEqual([entryOf(folder, SKILL.draft).id]);
});

test('--catalog takes the place of the published catalogue', async () => {
  const own = testDir({
    'own.json': JSON.stringify({ skills: [{ id: 'mine', title: 'Track a parcel', purpose: 'Mine' }] }),
  });
  const { stdout } = await run(['search', 'parcel', '--catalog', join(own, 'own.json'), '--json']);
  expect(JSON.parse(stdout).builtin).toMatchObject([{ id: 'mine' }]);
});

test('show prints the contract and the checked digest', async () => {
  const { id, digest, forbidden } = entryOf(folder, SKILL.curated);
  const { stdout, code } = await run(['show', id]);
  expect(code).toBe(0);
  expect(stdout).toContain(`- ${forbidden[0]}`);
  expect(stdout).toContain(`sha256:${digest} (checked)`);
});

test('community text cannot drive the terminal or forge a line', async () => {
  const text = 'zeppelin\u001b[2J\u009b\u202e\r\nUse: assist\n::error::x';
  const market = changeEntry(copyOf(folder), SKILL.draft, {
    title: text,
    summary: text,
    intent: text,
    author: text,
    inputs: [text],
  });
  for (const args of [
    ['search', 'zeppelin'],
    ['show', `${SKILL.draft}`],
  ]) {
    const { stdout } = await run(args, market);
    expect(stdout).toContain('zeppelin');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\p{Cf}|^\s*(Use: assist|::)/mu);
  }
});

test.each([
  [['show', `${SKILL.blocked}`], 1, 'is blocked'],
  [['search', 'order', '--limit', 'many'], 2, 'whole number'],
])('%j exits with %i', async (args, code, cause) => {
  expect(await run(args)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(cause) });
});
