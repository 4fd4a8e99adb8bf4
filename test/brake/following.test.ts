// A takedown works wherever its thread is, and whatever else is wrong with that thread or another.
import { describe, expect, test } from 'vitest';
import { installableIn, manifestOf, onBranch, placesWith, protectFromSecret } from '../support/brake.ts';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

describe('a thread that was moved out', () => {
  test.each([
    ['mara', 'blocked It deletes files', 'blocked'],
    ['ana', 'withdraw', 'withdrawn'],
    ['mara', 'erase', 'erased'],
  ])('%s can still say %s', async (login, command) => {
    const market = await testMarket();
    const thread = await market.curated();
    expect(await market.event(thread.move('General'))).toMatchObject({ version: 1, sourceStatus: 'missing' });
    expect(forgeText(thread)).toContain('Outside the market');
    thread.comment(login, `/market ${command}`);
    expect((await market.event(thread)).outcomes).toEqual(['applied']);
    expect(await installableIn(market)).toEqual([]);
    expect(forgeReplies(thread)).toHaveLength(2);
    expect((await market.sync({ full: true })).committed).toBe(false);
    await market.event(thread.move('Skill Market'));
    expect(await installableIn(market)).toEqual([]);
  });

  test.each([{}, { full: true }])(
    'a takedown whose event was dropped is found by a run with %j',
    async (scope) => {
      const market = await testMarket();
      const thread = await market.curated();
      await market.event(thread.move('General'));
      market.github.movesUpdatedAt.reply = !scope.full;
      thread.forgeComments[0].reply('mara', '/market blocked');
      await market.curated();
      await market.sync(scope);
      expect(await installableIn(market)).toEqual(['empty-shelf-warning-2']);
    },
  );

  test('obeys no stranger, accepts nothing, and stores none of its text', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    thread.move('General').comment('bo', '/market blocked zebra');
    thread.comment('mara', '/market builtin-candidate r1');
    thread.edit(`${proposal()}\n\nzebra`);
    expect(await market.event(thread)).toMatchObject({ trustTier: 'marketCurated', outcomes: [] });
    expect(await placesWith(market, 'zebra')).toEqual([]);
    expect(await market.sync({ full: true })).toMatchObject({ committed: false, comments: { written: 0 } });
  });
});

describe('a renamed category', () => {
  const rename = (market, from, name) =>
    Object.assign(market.github.repo.category(from), { name, slug: name.toLowerCase() });

  test('changes nothing, for old threads, new ones and the link that proposes one', async () => {
    const market = await testMarket();
    const [skill, draft] = [await market.curated(), await market.draft()];
    rename(market, 'Skill Market', 'Recipes');
    const fresh = market.open(proposal(), { category: 'Recipes' });
    skill.comment('mara', '/market blocked');
    expect(await market.sync({ full: true })).toMatchObject({ failure: null, warnings: [] });
    expect([skill, draft, fresh].map((thread) => market.entry(thread).status)).toEqual([
      'blocked',
      'active',
      'active',
    ]);
    expect(market.read('marketIndex.json').meta.propose.url).toMatch(/category=recipes$/);
  });

  test('a new category of the old name joins it, and another name in the configuration leaves both', async () => {
    const market = await testMarket();
    const old = await market.draft();
    rename(market, 'Skill Market', 'Archive');
    const fresh = await market.draft();
    await market.sync({ full: true });
    expect([old, fresh].map((thread) => market.entry(thread)?.status)).toEqual(['active', 'active']);
    market.settings.config.category = 'General';
    await market.sync({ full: true });
    expect(market.read('marketIndex.json').skills).toEqual([]);
  });
});

describe('a thread that cannot be taken in', () => {
  test('a download that keeps failing holds back its other commands, and not its takedown', async () => {
    const market = await documentMarket();
    const thread = await market.curated();
    thread.comment('ana', `Skill files: ${market.upload({ 'SKILL.md': skillFile() })}`);
    thread.comment('bo', '/market question Why?');
    thread.comment('mara', '/market blocked Harmful');
    market.github.fail('attachment');
    const report = await market.sync({ discussions: [thread.number] });
    expect(report).toMatchObject({
      deferred: [{ number: 1 }],
      commands: [{ command: 'blocked', outcome: 'applied' }],
    });
    expect(market.entry(thread)).toMatchObject({
      status: 'blocked',
      statusReason: 'Harmful',
      openFindings: [],
    });
    expect(forgeText(thread)).not.toContain('warehouse code');

    market.github.heal();
    expect(await market.event(thread)).toMatchObject({
      status: 'blocked',
      statusReason: 'Harmful',
      outcomes: ['applied'],
    });
  });

  test('a yank that needs the acceptance before it waits with that, and an acceptance beside a block cannot undo it', async () => {
    const market = await documentMarket();
    const thread = await market.curated();
    thread.comment('bo', `Skill files: ${market.upload({ 'SKILL.md': skillFile() })}`);
    thread.comment('mara', '/market runnable r1\n/market yank v1');
    market.github.fail('attachment');
    expect((await market.sync({ discussions: [1] })).commands).toEqual([]);
    market.github.heal();
    expect((await market.event(thread)).versions.map(({ version }) => version)).toEqual([2]);

    thread.comment('bo', `Skill files: ${market.upload({ 'SKILL.md': skillFile() })}`);
    thread.comment('mara', '/market curated r1\n/market blocked');
    market.github.fail('attachment');
    await market.sync({ discussions: [1] });
    market.github.heal();
    expect(await market.event(thread)).toMatchObject({ status: 'blocked', outcomes: ['stale'] });
  });

  test("it does not fail another thread's event", async () => {
    const market = await documentMarket();
    const other = await market.draft();
    market.open(market.upload({ 'SKILL.md': skillFile() }));
    market.github.fail('attachment');
    other.comment('mara', '/market curated r1');
    expect(await market.sync({ discussions: [other.number] })).toMatchObject({
      failure: null,
      warnings: [expect.stringContaining('Discussion 2 stays as it was')],
    });
    expect(market.entry(other).version).toBe(1);
  });
});

describe("a secret that only GitHub's push protection knows", () => {
  const SECRET = ['zebra', 'key', '42'].join('-');
  const protectedMarket = async () => {
    const market = onBranch(await documentMarket());
    protectFromSecret(market, SECRET);
    return market;
  };

  test('holds back its own thread, which is told, and no other', async () => {
    const market = await protectedMarket();
    const skill = await market.curated();
    const leaky = market.open(`${proposal()}\n\nLog in with ${SECRET}.`);
    skill.comment('mara', '/market blocked');
    expect(await market.sync()).toMatchObject({
      committed: true,
      failure: expect.stringMatching(/Discussion 2 .*secret/),
    });
    expect([market.entry(skill).status, market.entry(leaky)]).toEqual(['blocked', undefined]);
    expect(forgeText(leaky)).toContain('Revoke that secret');
    expect(await placesWith(market, SECRET)).toEqual([]);
    expect((await manifestOf(market)).retry).toEqual([]);

    expect(await market.event(await market.curated())).toMatchObject({ version: 1 });
    expect(await market.event(leaky.edit(proposal()))).toMatchObject({ status: 'active', revision: 'r1' });
    expect(leaky.forgeComments).toHaveLength(1);
  });

  test('a takedown in that thread is committed, without its reason if the secret is there', async () => {
    const market = await protectedMarket();
    const [first, second] = [await market.curated(), await market.curated()];
    first.comment('bo', `Try ${SECRET}`);
    first.comment('mara', '/market blocked It leaks');
    second.comment('mara', `/market blocked It leaks ${SECRET}`);
    expect((await market.sync()).commands).toMatchObject([{ outcome: 'applied' }, { outcome: 'applied' }]);
    expect(await installableIn(market)).toEqual([]);
    expect(market.entry(first).statusReason).toBe('It leaks');
    expect(await placesWith(market, SECRET)).toEqual([]);
  });

  test("in a package's file, it refuses the acceptance and keeps the draft", async () => {
    const market = await protectedMarket();
    const thread = await market.draft(market.upload({ 'SKILL.md': skillFile(), 'notes.txt': SECRET }));
    thread.comment('mara', '/market curated r1');
    expect((await market.sync()).failure).toContain('secret');
    expect(market.entry(thread)).toMatchObject({ trustTier: 'marketDraft', files: [{}, {}] });
    expect(await placesWith(market, SECRET)).toEqual([]);
  });
});

test("a block that waited is not overtaken by the author's withdraw", async () => {
  const market = await testMarket();
  const thread = await market.curated(proposal().replace('warehouse', 'zebra'));
  thread.comment('mara', '/market blocked Harmful');
  thread.comment('ana', '/market withdraw');
  market.github.fail('permission', { when: (r) => JSON.stringify([r.url, r.path]).includes('mara') });
  expect((await market.sync({ discussions: [1] })).commands).toMatchObject([{ command: 'withdraw' }]);
  market.github.heal();
  const entry = await market.event(thread);
  expect([entry.status, entry.outcomes]).toEqual(['blocked', ['applied']]);
  expect((await placesWith(market, 'zebra')).filter((p) => !p.startsWith('store'))).toEqual([]);
});
