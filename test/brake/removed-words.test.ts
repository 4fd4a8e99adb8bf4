import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { verifyStore } from '../../app/store/verify.ts';
import { installableIn, placesWith, servedBy } from '../support/brake.ts';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { packText } from '../support/packs.ts';
import { proposal } from '../support/proposals.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

const damageIn = async (market) => (await verifyStore(directoryStorage(market.store))).damage;
const published = async (market) =>
  (await loadPublication(directoryStorage(market.store), market.settings)).index.skills;

const PACK = 'v1/valid.pack.md';

const MODERATIONS = {
  hidden: (comment) => comment.hide(),
  deleted: (comment) => comment.delete(),
  edited: (comment) => comment.edit('Removed by a moderator.', 'mara'),
};
const RECORD =
  '```market-verify\nrevision: r1\nbuild: zebra\nenvironment: zebra\nchecks:\n  - {criterion: 1, result: fail}\n```';

describe.each(Object.keys(MODERATIONS))('a comment that is %s', (how) => {
  test.each([
    ['a finding', 'bo', () => '/market defect She lives at 12 Zebra Street'],
    ['a remark', 'bo', () => 'She lives at 12 Zebra Street'],
    ['a suggestion', 'bo', () => 'Inputs:\n- zebra'],
    ['an amendment', 'ana', () => 'Inputs:\n- zebra'],
    ['a verification', 'max', () => RECORD],
    ["a takedown's reason", 'mara', () => '/market withdraw Ask Zebra'],
    [
      'a package',
      'ana',
      (market) => market.upload({ 'SKILL.md': skillFile('Ask Zebra.'), 'zebra.txt': 'a' }),
    ],
    ['a Pack', 'bo', (market) => market.link('a.pack.md', `${packText(PACK)}\nAsk Zebra.\n`)],
  ])('loses the words of %s everywhere', async (_, login, textIn) => {
    const market = await documentMarket();
    const thread = await market.curated();
    const comment = thread.comment(login, textIn(market));
    await market.event(thread);
    expect(await placesWith(market, 'zebra')).not.toEqual([]);
    MODERATIONS[how](comment);
    await market.event(thread);
    expect(await placesWith(market, 'zebra')).toEqual([]);
    expect(await damageIn(market)).toEqual([]);
    expect((await market.sync({ full: true })).committed).toBe(false);
  });

  test('closes its finding only if it was hidden, and then for good', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const comment = thread.comment('bo', '/market defect Wrong total');
    await market.event(thread);
    MODERATIONS[how](comment);
    await market.event(thread);
    comment.delete();
    const { openFindings, credits } = await market.event(thread);
    expect([openFindings, credits.reviewer]).toMatchObject(
      how === 'hidden' ? [[], []] : [[{ number: 1, text: null }], ['bo']],
    );
  });

  test.each(['moved out', 'too large'])('loses them in a thread that is %s too', async (state) => {
    const market = await testMarket();
    const thread = await market.curated();
    const comment = thread.comment('bo', '/market defect She lives at 12 Zebra Street');
    await market.event(thread);
    if (state === 'moved out') thread.move('General');
    else for (let count = 0; count < 140; count++) thread.comment('cy', 'a'.repeat(60_000));
    await market.event(thread);
    MODERATIONS[how](comment);
    await market.event(thread);
    expect(await placesWith(market, 'zebra')).toEqual([]);
  });
});

test('an edit keeps the words that it did not take out, and showing a comment again brings its own back', async () => {
  const market = await documentMarket();
  const thread = await market.draft();
  const finding = thread.comment('bo', '/market defect Wrong total\n/market question Who is Zebra?');
  const others = [
    thread.comment('max', RECORD),
    thread.comment('ana', market.link('a.pack.md', packText(PACK))),
  ];
  const before = await market.event(thread);
  finding.edit('Sorry.\n\n/market defect Wrong total');
  for (const comment of others) comment.hide();
  expect((await market.event(thread)).openFindings.map(({ text }) => text)).toEqual(['Wrong total', null]);
  for (const comment of others) comment.unhide();
  expect(await market.event(thread)).toMatchObject({
    revision: before.revision,
    files: before.files,
    verifications: [{ build: 'zebra' }],
  });
  expect(await damageIn(market)).toEqual([]);
});

test('a command that was hidden when first read does nothing once it is shown', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  const comment = thread.comment('mara', '/market curated r1').hide();
  await market.event(thread);
  await market.event(thread);
  comment.unhide();
  expect(await market.event(thread)).toMatchObject({ version: null, outcomes: [] });
});

test('an adopted suggestion stays until it is dropped', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  const suggestion = thread.comment('bo', 'Inputs:\n- zebra');
  thread.comment('ana', '/market adopt 1');
  await market.event(thread);
  suggestion.delete();
  expect((await market.event(thread)).inputs).toContain('zebra');
  thread.comment('ana', '/market drop 1');
  await market.event(thread);
  expect([await placesWith(market, 'zebra'), await damageIn(market)]).toEqual([[], []]);
});

test("a deleted discussion's words go, but for what was accepted", async () => {
  const market = await documentMarket();
  const thread = await market.curated();
  thread.comment('bo', '/market defect zebra');
  thread.comment('ana', market.link('zebra.pack.md', `${packText(PACK)}\nAsk Zebra.\n`));
  await market.event(thread);
  thread.delete();
  expect(await market.event(thread)).toMatchObject({ version: 1, openFindings: [{ text: null }] });
  expect([await placesWith(market, 'zebra'), await damageIn(market)]).toEqual([[], []]);
});

test('a blocked skill earns no credit', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  thread.comment('bo', '/market defect Wrong total');
  thread.comment('mara', '/market blocked');
  await market.event(thread);
  expect(market.read('marketCredits.json').people).toEqual([]);
});

describe('yank', () => {
  async function twoVersions() {
    const market = await documentMarket();
    const files = (text) =>
      market.upload({ 'SKILL.md': skillFile(text), 'kept.txt': 'Kept.', 'own.txt': text });
    const thread = await market.curated(files('Ask Zebra.'));
    await market.event(thread.edit(files('Ask the owner.')));
    await market.command(thread, 'curated r2');
    return { market, thread };
  }

  test("takes one version's files out of the market and the store, and leaves the other whole", async () => {
    const { market, thread } = await twoVersions();
    const installed = await market.installed(thread);
    expect(await market.command(thread, 'yank v1 It names a person')).toMatchObject({
      version: 2,
      versions: [{ version: 2 }],
      outcomes: ['applied'],
    });
    expect(await placesWith(market, 'zebra')).toEqual([]);
    expect([...(await servedBy(market)).keys()].filter((path) => path.includes('/v1/'))).toEqual([]);
    expect([await market.installed(thread), await damageIn(market)]).toEqual([installed, []]);
    expect(forgeReplies(thread).at(-1)).toContain('Version 1 is yanked');
  });

  test.each([
    ['mara', 'yank v2', 'invalid'],
    ['mara', 'yank v3', 'invalid'],
    ['mara', 'yank', 'invalid'],
    ['ana', 'yank v1', 'unauthorised'],
    ['mara', 'YANK V1', 'applied'],
    ['mara', 'yank 1: old', 'applied'],
  ])('%s: %s is %s', async (login, command, outcome) => {
    const { market, thread } = await twoVersions();
    thread.comment(login, `/market ${command}`);
    expect((await market.event(thread)).outcomes).toEqual([outcome]);
  });

  test('stands if its own author edited it in, and once only', async () => {
    const { market, thread } = await twoVersions();
    const comment = thread.comment('mara', 'Hm.').edit('/market yank v1 tpyo');
    expect((await market.event(thread)).outcomes).toEqual(['applied']);
    comment.edit('/market yank v1 typo');
    expect((await market.event(thread)).outcomes).toEqual([]);
  });

  test('every version of a blocked skill can go, and the same text accepted again is a new one', async () => {
    const { market, thread } = await twoVersions();
    const { outcomes } = await market.command(
      thread,
      'blocked\n/market yank v2\n/market yank v1\n/market curated r2',
    );
    expect(outcomes).toEqual(Array(4).fill('applied'));
    expect(market.entry(thread).versions.map(({ version }) => version)).toEqual([3]);
    expect([(await market.installed(thread))['kept.txt'], await damageIn(market)]).toEqual(['Kept.', []]);
  });
});

describe('erase', () => {
  async function personal() {
    const market = await documentMarket();
    const shared = { 'shared.txt': 'Used by both.' };
    const other = await market.curated(market.upload({ 'SKILL.md': skillFile(), ...shared }));
    const body = market.upload({
      'SKILL.md': skillFile('Ask Zebra.').replace('sheet-check', 'zebra'),
      'zebra.txt': 'Zebra',
      ...shared,
    });
    const thread = await market.draft(body, { title: 'Call Zebra at home' });
    thread.comment('bo', 'Inputs:\n- zebra\n\n/market defect zebra');
    thread.comment('ana', '/market adopt 1');
    await market.event(thread);
    expect((await market.command(thread, 'curated r2')).version).toBe(1);
    return { market, thread, other };
  }

  test('removes all its text, its id and its name, and no file that another skill has', async () => {
    const { market, thread, other } = await personal();
    const [old] = thread.forgeComments;
    expect(await market.command(thread, 'erase')).toMatchObject({
      id: 'market.skill.2',
      name: 'skill-2',
      status: 'erased',
      trustTier: 'blocked',
    });
    expect(await placesWith(market, 'zebra')).toEqual([]);
    expect(thread.forgeComments.map(({ id, data }) => [id === old.id, data.lastEditedAt])).toEqual([
      [false, null],
    ]);
    expect([(await market.installed(other))['shared.txt'], await damageIn(market)]).toEqual([
      'Used by both.',
      [],
    ]);
  });

  test('is final: no command lifts it, and the text is never stored again', async () => {
    const { market, thread } = await personal();
    thread.comment('mara', '/market erase\n/market withdraw');
    await market.event(thread);
    thread.edit(`${proposal()} zebra`).comment('mara', '/market curated');
    expect(await market.sync({ full: true })).toMatchObject({
      committed: false,
      commands: [],
      comments: { written: 0 },
    });
    expect([market.entry(thread).status, await placesWith(market, 'zebra')]).toEqual(['erased', []]);
  });

  test('before the first sync, it leaves nothing to store', async () => {
    const market = await testMarket();
    const thread = market.open(`Zebra. ${proposal()}`, { title: 'Zebra' });
    thread.comment('mara', '/market curated');
    thread.comment('mara', 'Oh.').edit('/market erase');
    expect((await market.event(thread)).status).toBe('erased');
    expect([await placesWith(market, 'zebra'), await damageIn(market)]).toEqual([[], []]);
  });

  test('a Forge comment that could not be replaced at once is by the next run, and a locked thread still loses it', async () => {
    const { market, thread, other } = await personal();
    thread.comment('mara', '/market erase');
    market.github.fail('forbidden');
    await market.event(thread);
    market.github.heal();
    thread.lock();
    await market.event(other);
    expect(await placesWith(market, 'zebra')).toEqual([]);
  });

  test.each([
    ['ana', 'erase', 'unauthorised'],
    ['mara', 'erase v1', 'invalid'],
    ['mara', 'erase that comment', 'invalid'],
  ])('%s: %s is %s', async (login, command, outcome) => {
    const market = await testMarket();
    const thread = await market.curated();
    thread.comment(login, `/market ${command}`);
    expect(await market.event(thread)).toMatchObject({ version: 1, outcomes: [outcome] });
  });

  test.each(['deleted', 'there'])(
    '`erased` does the same, at build and then in the store, if the discussion is %s',
    async (state) => {
      const { market, thread } = await personal();
      if (state === 'deleted') {
        thread.delete();
        await market.event(thread);
      }
      market.settings.config.erased = [thread.number];
      market.github.resetCounts();
      expect(JSON.stringify(await published(market))).not.toMatch(/zebra/i);
      expect([await installableIn(market), market.github.requests]).toEqual([['sheet-check-1'], []]);

      await market.sync();
      market.settings.config.erased = [];
      await market.sync({ full: true });
      expect([
        market.entry(thread).status,
        await placesWith(market, 'zebra'),
        await damageIn(market),
      ]).toEqual(['erased', [], []]);
    },
  );

  test('`erased` replaces a damaged record', async () => {
    const { market, thread } = await personal();
    writeFileSync(join(market.store, 'threads/0/2.json'), 'zebra');
    market.settings.config.erased = [thread.number];
    expect((await market.sync()).failure).toBeNull();
    expect([await placesWith(market, 'zebra'), await damageIn(market)]).toEqual([[], []]);
    expect(forgeText(thread)).toContain('Erased');
  });
});

test.each(['record', 'snapshot'])(
  'a damaged %s holds no publishing back once it is listed under `withdrawn`, as the error says',
  async (what) => {
    const market = await testMarket();
    const [thread, other] = [await market.curated(), await market.curated()];
    const { digest } = market.entry(thread);
    rmSync(
      join(market.store, what === 'record' ? 'threads/0/1.json' : `objects/${digest.slice(0, 2)}/${digest}`),
    );
    other.comment('mara', '/market blocked');
    expect((await market.sync()).failure).toContain('if 1 is listed under `withdrawn`');
    market.settings.config.withdrawn = [1];
    expect(await published(market)).toMatchObject([{ discussionNumber: 2, status: 'blocked' }]);
  },
);

const ZEBRA = proposal().replace('warehouse', 'zebra');

test('words edited out of the post or title go in a thread that a stranger flooded', async () => {
  const market = await testMarket();
  const thread = await market.draft(ZEBRA);
  for (let count = 0; count < 140; count++) thread.comment('cy', 'a'.repeat(60_000));
  await market.event(thread);
  await market.event(thread.edit(proposal(), 'mara'));
  expect(await placesWith(market, 'zebra')).toEqual([]);
});

test.each(['blocked', 'withdraw'])(
  'after %s, the last version can be yanked and an earlier one brought back',
  async (command) => {
    const market = await testMarket();
    const thread = await market.curated();
    await market.event(thread.edit(ZEBRA));
    thread.comment('mara', '/market curated r2');
    await market.event(thread);
    thread.edit(proposal());
    thread.comment('mara', `/market ${command}\n/market yank v2\n/market curated r1`);
    expect((await market.event(thread)).outcomes).toEqual(['applied', 'applied', 'applied']);
    expect(await placesWith(market, 'zebra')).toEqual([]);
  },
);

test.each(['delete', 'edit'])('%s takes words out of a thread past 16M characters', async (how) => {
  const market = await testMarket();
  const thread = await market.curated();
  const comment = thread.comment('bo', '/market defect She lives at 12 Zebra Street');
  await market.event(thread);
  for (let count = 0; count < 280; count++) thread.comment('bo', 'a'.repeat(60_000));
  await market.event(thread);
  if (how === 'delete') comment.delete();
  else comment.edit('Removed.', 'mara');
  await market.sync({ discussions: [1], comments: [{ number: 1, id: comment.id }] });
  await market.sync({ full: true });
  expect(await placesWith(market, 'zebra')).toEqual([]);
});

test('a change of token and back leaves no stale Forge comment', async () => {
  const market = await testMarket();
  const thread = await market.curated(ZEBRA);
  const token = market.github.issueToken({ as: 'forge-app[bot]' });
  thread.comment('bo', '/market question Why?');
  await market.sync({ token });
  thread.comment('mara', '/market blocked');
  await market.sync({ token });
  expect((await placesWith(market, 'zebra')).filter((p) => !p.startsWith('store'))).toEqual([]);
});

test('a deletion that is paid from the reserve takes its words out', async () => {
  const market = await testMarket({}, { budget: 1000 });
  const thread = await market.curated();
  const comment = thread.comment('bo', '/market defect 12 Zebra Street');
  await market.event(thread);
  market.github.budget.remaining = 100;
  comment.delete();
  await market.sync({ discussions: [1] });
  expect(await placesWith(market, 'zebra')).toEqual([]);
});
