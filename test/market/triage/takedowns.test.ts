import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { releaseCheck, triage } from '../../../market/triage/index.ts';
import { documentMarket, skillFile } from '../../support/skills.ts';

const queueOf = (market) =>
  triage(market.read('marketIndex.json'), market.read('marketGraph.json')).sections.flatMap(
    ({ name, items }) => items.map(({ discussionNumber, paste }) => [name, discussionNumber, paste?.text]),
  );

test('a yank asks nothing more of maintainers, and an erased skill is in no list', async () => {
  const market = await documentMarket();
  const thread = await market.curated(skillFile('Ask the owner.'));
  await market.event(thread.edit(skillFile('Ask the team.')));
  await market.command(thread, 'curated r2');
  expect((await market.command(thread, 'yank v1')).outcomes).toEqual(['applied']);
  expect(queueOf(market)).toEqual([]);

  thread.comment('bo', '/market defect Wrong total');
  await market.event(thread);
  expect(queueOf(market)).toEqual([['findings', 1, '/market resolve 1']]);
  await market.command(thread, 'erase');
  expect([queueOf(market), releaseCheck(market.read('marketIndex.json')).total]).toEqual([[], 0]);
});

test('after starting over, an accepted skill waits to be accepted again, and a blocked one does not', async () => {
  const market = await documentMarket();
  const kept = await market.curated(skillFile('Ask the owner.'));
  await market.command(await market.curated(skillFile('Sort the rows.')), 'blocked');
  rmSync(market.store, { recursive: true });
  await market.sync({ startOver: true });
  expect(queueOf(market)).toEqual([['ready', 1, `/market curated ${market.entry(kept).revision}`]]);
});
