// Restoring and starting over undo no takedown, and bring no removed word back.
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installableIn, onBranch, placesWith, restore } from '../support/brake.ts';
import { forgeText, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const ZEBRA = proposal().replace('warehouse', 'zebra');

test('a yank outlasts a rewind and start-over', async () => {
  const market = onBranch(await testMarket());
  const thread = await market.curated(ZEBRA);
  const early = market.tip();
  await market.event(thread.edit(proposal()));
  thread.comment('mara', '/market curated r2');
  thread.comment('mara', '/market yank v1');
  await market.event(thread);
  expect(await placesWith(market, 'zebra')).toEqual([]);
  market.rewindTo(early);
  expect((await market.sync()).commands.map((c) => c.outcome)).not.toContain('invalid');
  await market.sync({ startOver: true });
  expect(await placesWith(market, 'zebra')).toEqual([]);
});

test.each(['start-over', 'restore'])('an author cannot lift a block in a held thread: %s', async (how) => {
  const market = onBranch(await testMarket());
  const thread = await market.curated(ZEBRA);
  const early = market.tip();
  const block = thread.comment('mara', '/market blocked');
  await market.event(thread);
  const late = market.tip();
  block.delete();
  market.rewindTo(early);
  await market.sync();
  thread.comment('ana', '/market withdraw');
  await market.sync();
  if (how === 'restore') {
    restore(market, late, 'threads/0/1.json');
    expect((await market.sync({ full: true })).held).toEqual([]);
  }
  await market.sync({ startOver: true });
  expect(market.entry(thread).status).toBe('blocked');
  expect((await placesWith(market, 'zebra')).filter((p) => !p.startsWith('store'))).toEqual([]);
});

test('a held thread without a record that is deleted can be got rid of', async () => {
  const market = onBranch(await testMarket());
  await market.curated();
  const early = market.tip();
  const newer = await market.draft();
  market.rewindTo(early);
  await market.sync();
  newer.delete();
  expect((await market.sync({ startOver: true })).failure).toBeNull();
});

test.each(['erase', 'blocked'])('%s works in a held thread without a record', async (command) => {
  const market = onBranch(await testMarket());
  await market.curated();
  const early = market.tip();
  const newer = await market.curated(ZEBRA);
  const late = market.tip();
  market.rewindTo(early);
  await market.sync();
  const comment = newer.comment('mara', `/market ${command}`);
  expect((await market.sync({ discussions: [2] })).commands).toHaveLength(1);
  expect(await placesWith(market, 'zebra')).toEqual([]);
  comment.delete();
  restore(market, late, 'threads/0/2.json');
  await market.sync({ full: true });
  expect(await installableIn(market)).toHaveLength(1);
});

test('a dropped, deleted suggestion does not come back with start-over', async () => {
  const market = onBranch(await testMarket());
  const thread = await market.draft();
  const suggestion = thread.comment('bo', 'Inputs:\n- zebra');
  thread.comment('ana', '/market adopt 1');
  await market.event(thread);
  const early = market.tip();
  thread.comment('mara', '/market drop 1');
  suggestion.delete();
  await market.event(thread);
  expect(await placesWith(market, 'zebra')).toEqual([]);
  market.rewindTo(early);
  await market.sync({ startOver: true });
  expect(await placesWith(market, 'zebra')).toEqual([]);
});

test('restoring a record brings no erased objects back', async () => {
  const market = onBranch(await testMarket());
  const [thread, personal] = [await market.curated(), await market.curated(ZEBRA)];
  const early = market.tip();
  thread.comment('bo', '/market question Why?');
  await market.event(thread);
  const late = market.tip();
  market.rewindTo(early);
  personal.comment('mara', '/market erase');
  await market.sync();
  expect(await placesWith(market, 'zebra')).toEqual([]);
  restore(market, late, 'threads/0/1.json');
  expect((await market.sync({ full: true })).failure).toBeNull();
  expect(await placesWith(market, 'zebra')).toEqual([]);
});

test('a discussion transferred from another market is no rewind', async () => {
  const other = await testMarket();
  const there = await other.curated();
  const market = await testMarket();
  const own = await market.curated();
  const arrived = market.open();
  arrived.comment('github-actions[bot]', forgeText(there));
  expect((await market.sync()).failure).toBeNull();
  expect(market.entry(arrived).id).not.toBe(market.entry(own).id);
});

test('a refused erase stays refused after start-over', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  thread.comment('bo', '/market erase');
  expect((await market.event(thread)).outcomes).toEqual(['unauthorised']);
  market.github.repo.setPermission('bo', 'write');
  rmSync(market.store, { recursive: true });
  await market.sync({ startOver: true });
  expect(market.entry(thread).status).not.toBe('erased');
});

test("a loss is noticed when the comments were written with a person's token", async () => {
  const market = await testMarket();
  const token = market.github.issueToken({ as: 'max' });
  const thread = market.open();
  await market.sync({ token });
  thread.comment('mara', '/market curated');
  await market.sync({ token });
  const block = thread.comment('mara', '/market blocked');
  await market.sync({ token });
  block.delete();
  rmSync(market.store, { recursive: true });
  thread.retitle('Order everything');
  await expect(market.sync()).rejects.toThrow('there is no store');
});

test("after --start-over with a maintainer's token, no second Forge comment keeps a blocked skill's words", async () => {
  const market = await testMarket();
  const thread = await market.curated(ZEBRA);
  const finding = thread.comment('bo', '/market defect She lives at 12 Okapi Street');
  await market.event(thread);
  rmSync(market.store, { recursive: true });
  await market.sync({ startOver: true, token: market.github.issueToken({ as: 'mara' }) });
  finding.delete();
  thread.comment('mara', '/market blocked');
  await market.event(thread);
  await market.sync({ full: true });
  const left = thread.posts.filter(({ body }) => body.startsWith('<!-- skill-market-forge'));
  expect(left.map(({ author, body }) => [author, /zebra/.test(body), /Okapi/.test(body)])).toEqual([
    ['github-actions[bot]', false, false],
  ]);
});

test('start-over applies no old acceptance where the Forge comment is gone', async () => {
  const market = await testMarket();
  await market.curated();
  const thread = await market.draft();
  thread.comment('mara', '/market curated');
  await market.event(thread);
  thread.forgeComments[0].delete();
  rmSync(market.store, { recursive: true });
  thread.retitle('Order everything');
  await market.sync({ startOver: true });
  expect(await installableIn(market)).toEqual([]);
});

test('start-over frees a held thread that a stranger flooded', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  for (let count = 0; count < 280; count++) thread.comment('bo', 'a'.repeat(60_000));
  rmSync(market.store, { recursive: true });
  expect((await market.sync({ startOver: true })).failure).toBeNull();
  expect((await market.sync({ startOver: true })).held).toEqual([]);
});
