import { describe, expect, test } from 'vitest';
import { forgeText, testMarket } from '../support/market.ts';
import { INJECTION, proposal } from '../support/proposals.ts';

const WEEK = 'Inputs:\n- week';

describe('amendments and suggestions', () => {
  test("the originator's items are added, a plan is replaced, and each item knows its post", async () => {
    const market = await testMarket();
    const thread = market.open();
    const amendment = thread.comment('ana', `${WEEK}\n\nExecution plan:\n1. engines.sales reads the week`);
    const { inputs, executionPlan, origins } = await market.event(thread);
    expect(inputs).toEqual(['warehouse code', 'week']);
    expect(executionPlan.map(({ engine }) => engine)).toEqual(['engines.sales']);
    expect(origins.items.inputs.map((index) => origins.posts[index])).toEqual([
      thread.data.url,
      amendment.url,
    ]);
  });

  test.each([
    ["a stranger's", (thread) => thread.comment('bo', WEEK)],
    ["a maintainer's", (thread) => thread.comment('mara', WEEK)],
    ['a flagged', (thread) => thread.comment('ana', `${WEEK}\n\n${INJECTION}`)],
    ['a hidden', (thread) => thread.comment('ana', WEEK).hide()],
    ['a quoted', (thread) => thread.comment('ana', '> Inputs:\n> - week\n\nNo.')],
  ])('%s section changes nothing', async (_, act) => {
    const market = await testMarket();
    const thread = await market.draft();
    act(thread);
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code'],
      revision: 'r1',
      trustTier: 'marketDraft',
    });
  });

  test('one deleted account does not amend for another', async () => {
    const market = await testMarket();
    const thread = market.open(proposal(), { author: null });
    thread.comment(null, `${WEEK}\n\n/market adopt`);
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code'],
      author: 'ghost',
      outcomes: ['unauthorised'],
      credits: { originator: [], coAuthor: [], reviewer: [] },
    });
  });

  test.each([
    ['by number', (thread) => thread.comment('ana', '/market adopt 1')],
    ['in a reply', (_, suggestion) => suggestion.reply('mara', '/market adopt')],
    ['pinned', (thread) => thread.comment('ana', '/market adopt #1 r1')],
  ])('a suggestion is adopted %s, and earns credit', async (_, adopt) => {
    const market = await testMarket();
    const thread = market.open();
    const suggestion = thread.comment('bo', WEEK);
    await market.event(thread);
    expect(forgeText(thread)).toContain('`/market adopt 1 r1`');
    adopt(thread, suggestion);
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code', 'week'],
      revision: 'r2',
      credits: { coAuthor: ['bo'] },
    });
  });

  test('a maintainer suggests, adopts and accepts in one comment', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', `${WEEK}\n\n/market adopt\n/market curated`);
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code', 'week'],
      version: 1,
      revisionStatus: 'current',
    });
  });

  test('a stranger cannot adopt their own', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', `${WEEK}\n\n/market adopt`);
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code'],
      outcomes: ['unauthorised'],
    });
  });

  test('adoption freezes the text until it is dropped', async () => {
    const market = await testMarket();
    const thread = market.open();
    const suggestion = thread.comment('bo', WEEK);
    thread.comment('ana', '/market adopt 1');
    const { revision } = await market.event(thread);
    for (const change of [
      () => suggestion.edit('Inputs:\n- your bank login'),
      () => suggestion.hide(),
      () => suggestion.delete(),
    ]) {
      change();
      expect(await market.event(thread)).toMatchObject({ inputs: ['warehouse code', 'week'], revision });
    }
    thread.comment('ana', '/market drop 1');
    thread.comment('ana', '/market drop 1');
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code'],
      outcomes: ['applied', 'invalid'],
      credits: { coAuthor: [] },
    });
  });

  test.each(['/market adopt 1', '/market adopt 1 r1'])(
    'a suggestion edited after %s is not taken',
    async (command) => {
      const market = await testMarket();
      const thread = market.open();
      const suggestion = thread.comment('bo', WEEK);
      await market.event(thread);
      thread.comment('ana', command);
      suggestion.edit('Inputs:\n- something else');
      expect(await market.event(thread)).toMatchObject({ inputs: ['warehouse code'], outcomes: ['stale'] });
    },
  );

  test('numbers stay when an earlier suggestion goes, and a later one cannot be adopted ahead', async () => {
    const market = await testMarket();
    const thread = market.open();
    const first = thread.comment('bo', WEEK);
    thread.comment('cy', 'Inputs:\n- aisle');
    await market.event(thread);
    first.delete();
    thread.comment('ana', '/market adopt 2\n/market adopt 3');
    thread.comment('di', 'Inputs:\n- slipped in');
    expect(await market.event(thread)).toMatchObject({
      inputs: ['warehouse code', 'aisle'],
      outcomes: ['applied', 'invalid'],
    });
  });
});

describe('credit', () => {
  test('each role is earned, and cites its post', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('fan', 'Great idea! +1');
    const posts = {
      coAuthor: thread.comment('bo', WEEK),
      reviewer: thread.comment('cy', '## Counterexample\n- a closed warehouse'),
      curator: thread.comment('mara', '/market adopt 1\n/market curated'),
      implementer: thread.comment('max', '/market credit @di Implementer'),
    };
    const { credits } = await market.event(thread);
    expect(credits).toEqual({
      originator: ['ana'],
      coAuthor: ['bo'],
      reviewer: ['cy'],
      curator: ['mara'],
      implementer: ['di'],
    });
    const { skills, people } = market.read('marketCredits.json');
    expect(Object.fromEntries(skills[0].evidence.map(({ role, url }) => [role, url]))).toEqual({
      originator: thread.data.url,
      ...Object.fromEntries(Object.entries(posts).map(([role, { url }]) => [role, url])),
    });
    expect(people.map(({ login, total }) => `${login} ${total}`)).toEqual([
      'ana 1',
      'bo 1',
      'cy 1',
      'di 1',
      'mara 1',
    ]);
  });

  test('runnable makes no curator, and uncredit corrects the ledger', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('mara', '/market runnable\n/market uncredit @ANA originator\n/market credit @bo hero');
    thread.comment('bo', '/market credit @bo curator');
    expect(await market.event(thread)).toMatchObject({
      outcomes: ['applied', 'applied', 'invalid', 'unauthorised'],
      credits: { originator: [], curator: [] },
    });
  });

  test('it follows a renamed login, and ends with a deleted account', async () => {
    const market = await testMarket();
    const [older, newer] = [await market.curated(), await market.curated()];
    const { digest } = market.entry(older);
    market.github.renameAccount('ana', 'anna');
    newer.comment('anna', WEEK);
    expect((await market.event(newer)).revisionDraft.inputs).toContain('week');
    expect(market.entry(older)).toMatchObject({ author: 'anna', credits: { originator: ['anna'] }, digest });

    market.github.deleteAccount('mara');
    await market.sync({ full: true });
    expect(market.entry(older)).toMatchObject({
      credits: { curator: [] },
      digest,
      revisionStatus: 'current',
    });
  });
});
