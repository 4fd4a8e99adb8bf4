import { expect, test } from 'vitest';
import { paste, planned, queueOf } from '../../market/triage/support.ts';
import { filesIn, forgeText, testMarket } from '../../support/market.ts';
import { INJECTION, proposal } from '../../support/proposals.ts';
import { acceptedEntry, draftEntry, filesOf, importInto } from './support.ts';

/** A thread that ends in a maintainer's command, imported as the other Forge left it. */
async function moved({
  body = proposal(),
  command = '/market curated',
  entryOf = acceptedEntry,
  fields = {},
} = {}) {
  const market = await testMarket();
  const thread = market.open(body);
  const { createdAt: at } = thread.comment('mara', command).data;
  const { title, url: sourceUrl, createdAt } = thread.data;
  const entry = entryOf(thread.number, {
    title,
    sourceUrl,
    createdAt,
    updatedAt: at,
    acceptedAt: at,
    ...fields,
  });
  await importInto(market.store, filesOf(entry));
  return { market, thread, entry };
}

test('an untouched thread is the accepted revision, and its old command is not judged again', async () => {
  const { market, thread, entry } = await moved();
  const { id, version, acceptedAt, credits } = entry;
  const kept = { id, version, acceptedAt, credits, revision: 'r1', revisionStatus: 'current', outcomes: [] };
  expect(await market.event(thread)).toMatchObject(kept);
  expect(Object.keys(queueOf(market))).toEqual(['fieldsOnly']);
});

test.each([
  ['an edit', (thread) => thread.edit(proposal().replace('seven', 'five'))],
  ['a new title', (thread) => thread.retitle('Low shelves')],
  ['an amendment', (thread) => thread.comment('ana', '## Inputs\n- aisle')],
])('%s since the acceptance is pending, and becomes the next version', async (_, change) => {
  const { market, thread, entry } = await moved();
  change(thread);
  expect(await market.event(thread)).toMatchObject({
    version: 3,
    criteria: entry.criteria,
    revisionStatus: 'pendingReview',
  });
  const accepted = await paste(market, thread, queueOf(market).pendingReview[0].paste);
  expect(accepted).toMatchObject({
    id: entry.id,
    version: 4,
    imported: false,
    versions: [{ version: 3 }, { version: 4 }],
  });
});

test("a snapshot short of today's gates is in the queue until it is mended", async () => {
  const { market, thread } = await moved({
    body: proposal('executionPlan'),
    fields: { executionPlan: undefined },
  });
  await market.event(thread);
  const [item] = queueOf(market).importGaps;
  expect(item.notes).toEqual([{ kind: 'importGaps', fields: ['executionPlan'] }]);
  expect((await paste(market, thread, planned(item.paste, 'engines.stock reads'))).outcomes).toEqual([
    'applied',
  ]);
  expect(await paste(market, thread, queueOf(market).importGaps[0].paste)).toMatchObject({
    version: 4,
    importGaps: [],
  });
  expect(queueOf(market)).toEqual({});
});

test('one that fails screening is never published, and its thread is accepted as the next version', async () => {
  const { market, thread, entry } = await moved({ fields: { procedure: [INJECTION] } });
  expect(await market.event(thread)).toMatchObject({ id: entry.id, itemPath: null, versions: [] });
  expect(JSON.stringify(filesIn(market.out))).not.toContain(INJECTION);
  expect(forgeText(thread)).toContain('fails screening');
  const [item] = queueOf(market).importGaps;
  expect(item.notes).toEqual([{ kind: 'importFlag', rule: 'agent-instruction' }]);
  expect(await paste(market, thread, item.paste)).toMatchObject({
    id: entry.id,
    trustTier: 'marketCurated',
    versions: [{ version: 4 }],
  });
  expect(JSON.stringify(filesIn(market.out))).not.toContain(INJECTION);
  expect(JSON.stringify(filesIn(market.store))).toContain(INJECTION);
  expect(queueOf(market)).toEqual({});
});

test('if its thread is flagged too, a maintainer allows that first', async () => {
  const body = `${proposal()}\n\n## Procedure\n- ${INJECTION}`;
  const { market, thread } = await moved({ body, fields: { procedure: [INJECTION] } });
  await market.event(thread);
  for (const version of [null, 4])
    expect(await paste(market, thread, queueOf(market).importGaps[0].paste)).toMatchObject({ version });
});

test('withdrawing one that fails screening takes it off the queue', async () => {
  const { market, thread } = await moved({ fields: { procedure: [INJECTION] } });
  await market.event(thread);
  await paste(market, thread, queueOf(market).importGaps[0].alternative);
  expect(queueOf(market)).toEqual({});
});

test('a block outlasts an older acceptance and stays out of the queue, until a maintainer lifts it', async () => {
  const { market, thread } = await moved({ entryOf: draftEntry, fields: { trustTier: 'blocked' } });
  expect(await market.event(thread)).toMatchObject({ trustTier: 'blocked', outcomes: [] });
  expect(queueOf(market)).toEqual({});
  expect(await paste(market, thread, { text: '/market runnable r1' })).toMatchObject({
    trustTier: 'marketRunnable',
  });
});

test('a command that the other Forge refused stays refused, and the draft is ready', async () => {
  const { market, thread, entry } = await moved({ entryOf: draftEntry, fields: { commandRejected: true } });
  expect(await market.event(thread)).toMatchObject({ id: entry.id, trustTier: 'marketDraft', outcomes: [] });
  expect(await paste(market, thread, queueOf(market).ready[0].paste)).toMatchObject({ version: 1 });
});

test('a snapshot whose discussion is gone stays published', async () => {
  const { market, thread } = await moved();
  thread.delete();
  await market.sync();
  expect(market.entry(thread)).toMatchObject({ version: 3, sourceStatus: 'missing' });
  expect(Object.keys(queueOf(market))).toEqual(['sourcesGone']);
});
