import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openMarket } from '../../../app/lookup/index.ts';
import { runCli } from '../../support/cli.ts';
import { documentMarket, SITE, skillFile } from '../../support/skills.ts';

const start = () => documentMarket({ site: { title: null, url: SITE } });
const upload = (market, text) => market.upload({ 'SKILL.md': skillFile(text) });

function editIndex({ out }, change) {
  const file = join(out, 'marketIndex.json');
  const index = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...index, skills: change(index.skills) }));
}

test('a deprecated skill ranks last, and names its successor, reason and status file', async () => {
  const market = await start();
  const old = await market.curated(upload(market, 'Ask Zebra.'));
  const next = await market.curated(upload(market, 'Ask Zebra, and then the owner of each sheet.'));
  const draft = await market.draft(upload(market, 'Nobody who works here is asked.'));
  const lookup = await openMarket(market.out);
  const ids = async (options) => (await lookup.search('zebra', options)).market.map(({ id }) => id);
  const [oldId, nextId] = [old, next].map((thread) => market.entry(thread).id);
  expect(await ids({ limit: 1 })).toEqual([oldId]);

  await market.command(old, `deprecated #${next.number} Zebra has left`);
  expect(await ids()).toEqual([nextId, oldId]);
  expect(await ids({ limit: 1 })).toEqual([nextId]);
  const shown = await lookup.show(oldId);
  expect(shown).toMatchObject({
    successor: nextId,
    statusReason: 'Zebra has left',
    statusUrl: `${SITE}status/1.json`,
  });
  expect(shown.document).toContain(shown.statusUrl);
  expect(shown.outsideText.fields).toEqual(expect.arrayContaining(['successor', 'statusReason']));
  expect((await runCli(['search', 'zebra', '--market', market.out])).stdout).toMatch(
    `Reason given: “Zebra has left”\n    Successor: ${nextId}`,
  );
  expect((await lookup.show(`${draft.number}`)).statusUrl).toBeNull();

  editIndex(market, (skills) => skills.map(({ successor: _, ...released }) => released));
  expect(await lookup.show(nextId)).toMatchObject({ successor: null, statusUrl: null });
});

test('show says what became of a version, and of a skill that left the index', async () => {
  const market = await start();
  const thread = await market.curated(upload(market, 'Ask Zebra.'));
  await market.event(thread.edit(upload(market, 'Ask the owner.')));
  await market.command(thread, 'runnable r2');
  const lookup = await openMarket(market.out);
  expect(await lookup.show('1@1')).toMatchObject({
    trustTier: 'marketCurated',
    use: 'ask-first',
    install: [],
  });

  await market.command(thread, 'yank v1');
  await expect(lookup.show('1@1')).rejects.toThrow(/was yanked.*current version is 2/);
  const { id, name } = await market.command(thread, 'withdraw It misleads');
  await expect(lookup.show('1@2')).rejects.toThrow(/was recalled.*It misleads/s);

  editIndex(market, () => []);
  for (const reference of [id, name, '#1']) {
    await expect(lookup.show(reference)).rejects.toThrow(
      `${id} is no longer in this market: its status is withdrawn`,
    );
  }
  await expect(lookup.show('2')).rejects.toThrow('no skill');
});
