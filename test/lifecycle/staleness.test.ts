import { describe, expect, test } from 'vitest';
import { testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const REFUSED = { trustTier: 'marketDraft', outcomes: ['stale'], itemPath: null };
const changedBody = () => proposal().replace('warehouse code', 'shelf code');

describe('an acceptance does not cover what its maintainer may not have seen', () => {
  test.each(['/market curated', '/market curated r1'])(
    '%s, then an edit, then the first sync',
    async (command) => {
      const market = await testMarket();
      const thread = market.open();
      thread.comment('mara', command);
      thread.edit(changedBody());
      expect(await market.event(thread)).toMatchObject(REFUSED);
      thread.comment('mara', command);
      expect(await market.event(thread)).toMatchObject({ version: 1, inputs: ['shelf code'] });
    },
  );

  test('an edit in the same second', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    market.github.clock.tick();
    market.github.clock.step = 0;
    thread.edit(changedBody());
    thread.comment('mara', '/market curated');
    expect(await market.event(thread)).toMatchObject(REFUSED);
  });

  test.each([
    ['an edited body', ({ thread }) => thread.edit(changedBody())],
    ['a new title', ({ thread }) => thread.retitle('Order everything')],
    ['an edited amendment', ({ amendment }) => amendment.edit('Inputs:\n- aisle')],
    ['an amendment edited away', ({ amendment }) => amendment.edit('Never mind.')],
    ['a deleted amendment', ({ amendment }) => amendment.delete()],
    ['a hidden amendment', ({ amendment }) => amendment.hide()],
    ['an amendment shown again', ({ hidden }) => hidden.unhide()],
  ])('%s, pinned or not', async (_, change) => {
    for (const command of ['/market curated', '/market curated r1']) {
      const market = await testMarket();
      const thread = market.open();
      const amendment = thread.comment('ana', 'Inputs:\n- week');
      const hidden = thread.comment('ana', 'Inputs:\n- month').hide();
      await market.event(thread);
      thread.comment('mara', command);
      change({ thread, amendment, hidden });
      expect(await market.event(thread)).toMatchObject(REFUSED);
    }
  });

  test('only a pinned one notices an edit long before it', async () => {
    const market = await testMarket();
    const [pinned, loose] = [await market.draft(), await market.draft()];
    market.github.clock.step = 3600;
    pinned.edit(changedBody()).comment('mara', '/market curated r1');
    loose.edit(changedBody()).comment('mara', '/market curated');
    await market.sync();
    expect([pinned, loose].map((thread) => market.entry(thread).trustTier)).toEqual([
      'marketDraft',
      'marketCurated',
    ]);
  });

  test('a revision that does not exist', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market curated r2');
    expect(await market.event(thread)).toMatchObject(REFUSED);
  });

  test('a refused adoption before it', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market adopt 4\n/market curated');
    expect((await market.event(thread)).outcomes).toEqual(['invalid', 'stale']);
  });
});

describe('an acceptance stands', () => {
  test("despite a stranger's refused adoption or edited remark", async () => {
    const market = await testMarket();
    const thread = await market.draft();
    const remark = thread.comment('bo', '/market adopt 4');
    thread.comment('mara', '/market curated');
    remark.edit('/market adopt 4\nSorry.');
    expect((await market.event(thread)).outcomes).toEqual(['unauthorised', 'applied']);
  });

  test("when pinned, despite a later edit of the originator's remark", async () => {
    const market = await testMarket();
    const thread = await market.draft();
    const remark = thread.comment('ana', 'Thnaks');
    thread.comment('mara', '/market curated\n/market runnable r1');
    remark.edit('Thanks');
    expect(await market.event(thread)).toMatchObject({
      outcomes: ['stale', 'applied'],
      trustTier: 'marketRunnable',
    });
  });

  test('without the comments that came after it', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('mara', '/market curated');
    thread.comment('ana', 'Inputs:\n- week');
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code'],
      revision: 'r1',
      revisionStatus: 'pendingReview',
      revisionDraft: { revision: 'r2', inputs: ['warehouse code', 'week'] },
    });
  });
});

describe('revisions', () => {
  test('sources seen before keep their number, and other line ends are no change', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    const revisions = [];
    for (const body of [
      changedBody(),
      proposal(),
      `\uFEFF${proposal().replaceAll('\n', '\r\n')}`,
      changedBody(),
    ]) {
      revisions.push((await market.event(thread.edit(body))).revision);
    }
    expect(revisions).toEqual(['r2', 'r1', 'r1', 'r2']);
  });

  test('new labels redraft a draft, and put no accepted skill under review', async () => {
    const market = await testMarket();
    const body = `${proposal()}\n\n## Zorblat\n- aisle`;
    const draft = await market.draft(body);
    const accepted = await market.draft(body);
    accepted.comment('ana', '## Zorblat\n- bin');
    accepted.comment('mara', '/market curated');
    const before = await market.event(accepted);

    market.settings.config.labels = { inputs: ['Zorblat'] };
    await market.sync({ full: true });
    expect(market.entry(draft)).toMatchObject({ revision: 'r1', inputs: ['warehouse code', 'aisle'] });
    const unchanged = {
      digest: before.digest,
      inputs: ['warehouse code'],
      revisionStatus: 'current',
      version: 1,
    };
    expect(market.entry(accepted)).toMatchObject(unchanged);
    accepted.comment('mara', '/market curated r1');
    expect(await market.event(accepted)).toMatchObject(unchanged);
  });
});
