import { readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openMarket } from '../../../app/lookup/index.ts';
import { runCli, testDir } from '../../support/cli.ts';

const skill = (number, title, more = {}) => ({
  id: `market.${title.toLowerCase().replaceAll(' ', '-')}.${number}`,
  discussionNumber: number,
  title,
  trustTier: 'marketDraft',
  sourceUrl: 'https://github.example/acme/widgets/discussions/1',
  ...more,
});

const marketWith = (skills, builtins = []) =>
  testDir({
    'marketIndex.json': JSON.stringify({ meta: {}, skills }),
    'catalog.json': JSON.stringify({
      skills: builtins.map((entry) => ({
        purpose: '',
        tags: [],
        whenToUse: [],
        inputs: [],
        outputs: [],
        ...entry,
      })),
    }),
  });

const placed = (results) => results.map(({ market, title }) => [market, title]);
const flags = (...markets) => markets.flatMap((market) => ['--market', market]);

const team = marketWith([skill(1, 'Count stock'), skill(2, 'Sweep', { inputs: ['stock'] })]);
const open = marketWith([skill(1, 'Count stock'), skill(2, 'Stock'), skill(3, 'Water plants')]);

describe('search', () => {
  test('ranks the markets as one, and names the market of each result', async () => {
    const both = await openMarket([team, open]);
    expect(placed((await both.search('stock')).market)).toEqual([
      [open, 'Stock'],
      [team, 'Count stock'],
      [open, 'Count stock'],
      [team, 'Sweep'],
    ]);
    expect(placed((await both.search('stock', { limit: 1 })).market)).toEqual([[open, 'Stock']]);
    expect(placed((await both.search('sweep stock')).market)).toEqual([[team, 'Sweep']]);
    const { stdout } = await runCli(['search', 'stock', ...flags(team, open)]);
    expect(stdout.match(/(?<=Market: ).*/g)).toEqual([open, team, open, team]);
  });

  test('a market named twice counts once', async () => {
    const link = join(testDir(), 'link');
    symlinkSync(team, link);
    const copy = testDir({ 'marketIndex.json': readFileSync(join(team, 'marketIndex.json'), 'utf8') });
    const once = await openMarket([team, join(team, 'marketIndex.json'), link, copy]);
    expect((await once.search('stock')).market).toHaveLength(2);
    expect(await once.show('1')).toMatchObject({ market: team });
  });

  test("each market's callers are judged by its own catalogue", async () => {
    const [free, guarded] = [[], ['payments']].map((doors, at) =>
      marketWith(
        [skill(at + 1, 'Refund', { executionPlan: [{ engine: 'pay' }] })],
        [{ id: 'pay', title: 'Pay', effect: 'read', doors }],
      ),
    );
    const found = await (await openMarket([guarded, free])).search('refund', { doors: [] });
    expect(placed(found.market)).toEqual([[free, 'Refund']]);
    expect(found.leftOut).toMatchObject([{ market: guarded, missingDoors: ['payments'] }]);
  });

  test('a builtin skill stands in for its own market only, and the answer says how to search that', async () => {
    const builtins = [{ id: 'stock', title: 'Stock' }];
    const [first, second] = [8, 9].map((number) => marketWith([skill(number, 'Stock take')], builtins));
    const found = await (await openMarket([first, second, team])).search('stock');
    expect(placed(found.builtin)).toEqual([[first, 'Stock']]);
    expect(found).toMatchObject({
      market: [{ market: team }, { market: team }],
      marketSearched: false,
      notSearched: [first, second],
    });
    const { stdout } = await runCli(['search', 'stock', ...flags(first, team)]);
    expect(stdout).toContain(`Add --all to search it too.\n  Not searched: ${first}`);
  });
});

test.each(['1', '2', 'market.count-stock.1'])('show asks which %s is meant', async (reference) => {
  const both = await openMarket([team, open]);
  await expect(both.show(reference)).rejects.toThrow(new RegExp(`Which is meant.*${team}.*${open}`, 's'));
  expect(await both.show(reference, { market: open })).toMatchObject({ market: open });
});

test('show finds what only one market has, and reads no market that was not opened', async () => {
  expect(await (await openMarket([team, open])).show('3')).toMatchObject({ market: open });
  await expect((await openMarket(team)).show('3', { market: open })).rejects.toThrow('is not open');
});

describe('a market that is down', () => {
  test('is reported at the start or later, hides no other, and may come back', async () => {
    const flaky = marketWith([skill(7, 'Stock alarm')]);
    const [index, away] = ['marketIndex.json', 'away'].map((name) => join(flaky, name));
    renameSync(index, away);
    const both = await openMarket([flaky, team]);
    const down = { market: [{ market: team }, { market: team }], unavailable: [{ market: flaky }] };
    expect(await both.search('stock')).toMatchObject(down);
    expect((await runCli(['search', 'stock', ...flags(flaky, team)])).stdout).toContain(
      `were not searched\n  ${flaky}: There is no skill market`,
    );
    await expect(both.show('1')).rejects.toThrow(`${flaky} cannot be read`);
    expect(await both.show('1', { market: team })).toMatchObject({ market: team });

    renameSync(away, index);
    expect((await both.search('stock')).market).toHaveLength(3);
    writeFileSync(index, '<html>');
    expect(await both.search('stock')).toMatchObject(down);
  });

  test('is an error when all are', async () => {
    expect(await runCli(['search', 'stock', ...flags(testDir(), testDir())])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('None of the markets can be read'),
    });
  });
});
