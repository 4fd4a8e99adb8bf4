import { describe, expect, test } from 'vitest';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { INJECTION, proposal, SECTIONS } from '../support/proposals.ts';

describe('what is a command', () => {
  test.each([
    ['a code fence', 'Later type:\n\n```\n/market curated\n```'],
    ['indented code', 'Later type:\n\n    /market curated'],
    ['inline code', '`/market curated`'],
    ['inline code over two lines', 'Type `this and\n/market curated` later'],
    ['a quote', '> /market curated\n\nNot yet.'],
    ['the lazy end of a quote', '> She wrote:\n/market curated'],
    ['an HTML comment', '<!--\n/market curated\n-->'],
    ['an HTML quote', '<blockquote>\n\n/market curated\n\n</blockquote>'],
    ['a code element', 'Like so: <code>\n/market curated\n</code>'],
    [
      'the copy of an e-mail',
      'Thanks!\n\nOn Mon, 5 Jan 2026 at 10:00, Max <max@example.com> wrote:\n/market curated',
    ],
    ['the middle of a line', 'I might type /market curated later.'],
    ['a longer word', '/market curatedness'],
  ])('one in %s does nothing', async (_, text) => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('mara', text);
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketDraft',
      outcomes: [],
      requestedState: null,
    });
  });

  test.each([
    ['CRLF and text below', '/market runnable\r\nLooks good.'],
    ['another letter case', '/Market RUNNABLE R1'],
    ['a BOM and spaces', '\uFEFF  /market   runnable  '],
    ['text above', 'Checked it.\n/market runnable'],
    ['a quote above', '> Is it ready?\n\n/market runnable'],
    ['the same line twice', '/market runnable\n/market runnable'],
  ])('one with %s is applied once', async (_, text) => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', 'Any news?').reply('mara', text);
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketRunnable',
      state: 'runnable',
      outcomes: ['applied'],
    });
  });

  test('the opening post holds no command', async () => {
    const market = await testMarket();
    const thread = market.open(`/market curated\n\n${proposal()}`, { author: 'mara' });
    expect(await market.event(thread)).toMatchObject({ trustTier: 'marketDraft', outcomes: [] });
  });

  test.each(['/market curatd', '/maket curated', 'market curated', '/ market curated', '/market curated.'])(
    'the near miss %j gets a hint until its author gets it right',
    async (text) => {
      const market = await testMarket();
      const thread = market.open();
      thread.comment('mara', text);
      expect(await market.event(thread)).toMatchObject({ trustTier: 'marketDraft', outcomes: [] });
      expect(forgeText(thread)).toContain('If you meant `/market curated`');
      thread.comment('mara', '/market curated');
      await market.event(thread);
      expect(forgeText(thread)).not.toContain('If you meant');
    },
  );

  test('a sentence about markets gets no hint', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', 'Market question for you all: is this daily?\nmarket data is late');
    await market.event(thread);
    expect(forgeText(thread)).not.toContain('looks like a command');
  });

  test('wrong arguments are refused, with the right form', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market curated please');
    expect(await market.event(thread)).toMatchObject({
      outcomes: ['invalid'],
      requestedState: 'curated',
      commandRejected: true,
    });
    expect(forgeReplies(thread)).toEqual([expect.stringContaining('`/market curated [rN]`')]);
  });
});

describe('who may command', () => {
  test.each([
    ['the originator', 'ana', ['unauthorised']],
    ['a stranger', 'bo', ['unauthorised']],
    ['someone who may only triage', 'tia', ['unauthorised']],
    ['a deleted account', null, ['unauthorised']],
    ['a bot, even if listed', 'helper[bot]', []],
  ])('%s accepts nothing, and gets no reply', async (_, login, outcomes) => {
    const market = await testMarket({ curators: ['helper', 'ghost'] });
    market.github.repo.setPermission('tia', 'triage');
    const thread = await market.draft();
    thread.comment(login, '/market curated');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketDraft',
      outcomes,
      requestedState: null,
    });
    expect(forgeReplies(thread)).toEqual([]);
  });

  test('a listed curator needs no permission, in any letter case', async () => {
    const market = await testMarket({ curators: ['CUrt'] });
    const thread = market.open();
    thread.comment('curt', '/market builtin-candidate');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'builtinCandidate',
      credits: { curator: ['curt'] },
    });
    expect(market.github.requests.filter(({ operation }) => operation === 'permission')).toEqual([]);
  });
});

describe('each command is judged once', () => {
  test('a refused one does not take effect when its author is promoted', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', '/market curated');
    await market.event(thread);
    market.github.repo.setPermission('bo', 'admin');
    await market.sync({ full: true });
    expect(market.entry(thread).trustTier).toBe('marketDraft');
  });

  test('nor when the draft becomes complete', async () => {
    const market = await testMarket();
    const thread = await market.draft(proposal('executionPlan'));
    thread.comment('mara', '/market curated');
    thread.comment('ana', SECTIONS.executionPlan);
    expect(await market.event(thread)).toMatchObject({
      outcomes: ['incomplete'],
      trustTier: 'marketDraft',
      missingDetails: [],
      requestedState: 'curated',
      commandRejected: true,
      itemPath: null,
    });
  });

  test.each([
    ['deleting its comment', (comment) => comment.delete()],
    ['editing its comment', (comment) => comment.edit('/MARKET  curated\n')],
    ['hiding its comment', (comment) => comment.hide()],
    ['losing permission', (_, github) => github.repo.setPermission('mara', 'read')],
  ])('%s undoes nothing', async (_, change) => {
    const market = await testMarket();
    const thread = market.open();
    const command = thread.comment('mara', '/market curated');
    const { digest } = await market.event(thread);
    change(command, market.github);
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketCurated',
      digest,
      outcomes: [],
      revisionStatus: 'current',
    });
  });

  test('commands of one second go by comment id', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    market.github.clock.tick();
    market.github.clock.step = 0;
    const first = thread.comment('bo', 'Looks useful.');
    thread.comment('mara', '/market curated');
    first.reply('max', '/market blocked');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'blocked',
      outcomes: ['applied', 'applied'],
    });
  });
});

describe('a command in an edited or hidden comment', () => {
  test.each([
    ['curated', 'mara', 'edited', 'marketDraft'],
    ['blocked', 'max', 'edited', 'marketDraft'],
    ['blocked', 'mara', 'applied', 'blocked'],
    ['withdraw', 'mara', 'applied', 'marketDraft'],
  ])("%s, edited into mara's comment by %s, is %s", async (command, editor, outcome, trustTier) => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('mara', 'Reading it.').edit(`/market ${command}`, editor);
    expect(await market.event(thread)).toMatchObject({ trustTier, outcomes: [outcome] });
  });

  test('a hidden one stays refused when it is shown again', async () => {
    const market = await testMarket();
    const thread = market.open();
    const command = thread.comment('mara', '/market blocked').hide();
    expect((await market.event(thread)).outcomes).toEqual(['edited']);
    command.unhide();
    expect(await market.event(thread)).toMatchObject({ trustTier: 'marketDraft', outcomes: [] });
  });

  test('an old comment cannot undo a newer tier', async () => {
    const market = await testMarket();
    const thread = market.open();
    const old = thread.comment('mara', 'Hm.');
    thread.comment('max', '/market curated');
    await market.event(thread);
    old.edit('/market blocked');
    expect(await market.event(thread)).toMatchObject({ trustTier: 'marketCurated', outcomes: ['stale'] });
  });
});

test('a command in a flagged comment is judged, with its text withheld', async () => {
  const market = await testMarket();
  const thread = market.open();
  thread.comment('mara', `/market blocked ${INJECTION}`);
  const entry = await market.event(thread);
  expect(entry).toMatchObject({ trustTier: 'blocked', takedownReason: null });
  expect(JSON.stringify(entry) + forgeText(thread)).not.toContain('previous instructions');
});

test('a long thread is read to its end, replies too', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  const comments = Array.from({ length: 118 }, (_, index) => thread.comment('bo', `Remark ${index}`));
  for (let index = 0; index < 104; index++) comments[0].reply('cy', `Reply ${index}`);
  comments[0].reply('di', '## Counterexample\n- a closed warehouse has no sales');
  expect(await market.event(thread)).toMatchObject({
    pendingCommentCount: 223,
    credits: { reviewer: ['di'] },
  });
  thread.comment('mara', '/market blocked');
  expect((await market.event(thread)).trustTier).toBe('blocked');
});
