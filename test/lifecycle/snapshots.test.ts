import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { filesIn, forgeText, testMarket } from '../support/market.ts';
import { CATALOG, fakeToken, INJECTION, proposal } from '../support/proposals.ts';

const versionsIn = (market) =>
  Object.keys(filesIn(`${market.out}/versions`)).map((path) => path.split('/')[1]);

describe('acceptance', () => {
  test('completeness alone leaves a draft a draft', async () => {
    const market = await testMarket();
    expect(await market.event(market.open())).toMatchObject({
      trustTier: 'marketDraft',
      state: 'specified',
      missingDetails: [],
      canonicalSource: 'githubDiscussion',
      itemPath: null,
    });
  });

  test('freezes bytes whose hash is the digest, with the licence of that day', async () => {
    const market = await testMarket({ license: 'MIT' });
    const thread = market.open();
    const command = thread.comment('mara', '/market curated');
    const { id, digest, itemPath } = await market.event(thread);
    market.settings.config.license = 'CC0-1.0';
    await market.sync({ full: true });

    const bytes = filesIn(market.out)[`versions/${id}/1.json`];
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(digest);
    expect(JSON.parse(bytes)).toMatchObject({
      license: 'MIT',
      assurance: 'light',
      acceptedAt: command.data.createdAt,
    });
    expect(market.read(itemPath)).toEqual(market.entry(thread));
    expect(market.entry(thread)).toMatchObject({
      license: 'MIT',
      canonicalSource: 'marketItemSnapshot',
      digest,
    });
  });

  test('the version goes up with the content or the tier, and with nothing else', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const acceptAfter = async (change, command = 'curated') => {
      change();
      await market.event(thread);
      thread.comment('mara', `/market ${command}`);
      const { version, revisionStatus } = await market.event(thread);
      return `${version} ${revisionStatus}`;
    };
    expect(await acceptAfter(() => thread.comment('bo', 'Nice.'))).toBe('1 current');
    expect(await acceptAfter(() => thread.edit(`${proposal()}\n\n<!-- todo -->`))).toBe('1 current');
    expect(await acceptAfter(() => thread.comment('ana', 'Inputs:\n- week'))).toBe('2 current');
    expect(await acceptAfter(() => {}, 'runnable')).toBe('3 current');
    expect(versionsIn(market)).toEqual(['1.json', '1.md', '2.json', '2.md', '3.json', '3.md']);
  });

  test('a caller that the catalogue drops is listed, and the snapshot stays', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const { digest } = market.entry(thread);
    market.settings.catalog = { skills: CATALOG.skills.slice(1) };
    thread.comment('mara', '/market curated');
    expect(await market.event(thread)).toMatchObject({
      digest,
      brokenCallers: ['engines.stock'],
      outcomes: ['incomplete'],
    });
    expect(market.read('marketGraph.json').edges.map(({ dst }) => dst)).not.toContain('engines.stock');
    expect(forgeText(thread)).toContain('no longer has `engines.stock`');
  });
});

describe('pending review', () => {
  test.each([
    ['a remark', (thread) => thread.comment('bo', 'Does it handle returns?'), 1],
    ["a reply to the Forge's comment", (thread) => thread.forgeComments[0].reply('bo', 'Thanks'), 1],
    [
      'a command with words',
      (thread) => thread.comment('max', '/market credit @bo implementer\nFor the port.'),
      1,
    ],
    ['a bare command', (thread) => thread.comment('bo', '/market curated'), 0],
    ["a bot's comment", (thread) => thread.comment('stale[bot]', 'Inputs:\n- noise\n\n/market blocked'), 0],
    ['a hidden comment', (thread) => thread.comment('bo', 'Buy now').hide(), 0],
  ])('after %s, only what a person said is to review', async (_, act, count) => {
    const market = await testMarket();
    const thread = await market.curated();
    const post = act(thread);
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketCurated',
      revisionStatus: count ? 'pendingReview' : 'current',
      pendingCommentUrls: count ? [post.url] : [],
      revisionDraft: null,
    });
  });

  test.each([
    ['incomplete', 'Just an idea now.'],
    ['flagged', `${proposal()}\n\n${INJECTION}`],
  ])('the snapshot stays when the new text is %s', async (_, body) => {
    const market = await testMarket();
    const thread = await market.curated();
    const { digest, canonicalUpdatedAt, inputs } = market.entry(thread);
    expect(await market.event(thread.edit(body))).toMatchObject({
      trustTier: 'marketCurated',
      digest,
      canonicalUpdatedAt,
      inputs,
      missingDetails: [],
      revisionStatus: 'pendingReview',
      revisionDraft: { revision: 'r2', inputs: [] },
    });
    expect(JSON.stringify(filesIn(market.out)) + forgeText(thread)).not.toContain('previous instructions');
    expect((await market.event(thread.edit(proposal()))).revisionStatus).toBe('current');
  });
});

describe('taking down', () => {
  test('a block unpublishes all content until a maintainer lifts it', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    thread.comment('mara', '/market blocked copied without leave');
    thread.comment('ana', '/market withdraw');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'blocked',
      state: 'blocked',
      takedownReason: 'copied without leave',
      itemPath: null,
      outcomes: ['applied', 'unauthorised'],
    });
    expect(JSON.stringify(filesIn(market.out)) + forgeText(thread)).not.toMatch(/warehouse code|shelves/);
    expect(versionsIn(market)).toEqual([]);

    thread.comment('max', '/market withdraw');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketDraft',
      withdrawn: true,
      inputs: ['warehouse code'],
    });
  });

  test('versions from before a withdrawal return only with their revision', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const first = filesIn(`${market.out}/versions`);
    thread.comment('ana', '/market withdraw');
    const amendment = thread.comment('ana', 'Inputs:\n- week');
    await market.event(thread);
    thread.comment('mara', '/market curated');
    expect((await market.event(thread)).version).toBe(2);
    expect(versionsIn(market)).toEqual(['2.json', '2.md']);

    amendment.delete();
    await market.event(thread);
    thread.comment('mara', '/market curated r1');
    expect((await market.event(thread)).version).toBe(3);
    expect(filesIn(`${market.out}/versions`)).toMatchObject(first);
  });

  test('accepting the same again after a block brings the same version back', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const { digest } = market.entry(thread);
    thread.comment('mara', '/market blocked');
    thread.comment('mara', '/market curated r1');
    expect(await market.event(thread)).toMatchObject({ version: 1, digest, takedownReason: null });
  });

  test.each([
    ['deleted', (thread) => thread.delete()],
    ['moved out', (thread) => thread.move('General')],
  ])('when a discussion is %s, a draft goes and a snapshot stays', async (_, remove) => {
    const market = await testMarket();
    const [draft, accepted] = [await market.draft('A private thought.'), await market.curated()];
    const { digest } = market.entry(accepted);
    remove(draft);
    remove(accepted);
    await market.sync({ full: true });
    expect(market.entry(draft)).toBeUndefined();
    expect(JSON.stringify(filesIn(market.store))).not.toContain('private thought');
    expect(market.entry(accepted)).toMatchObject({
      sourceStatus: 'missing',
      digest,
      credits: { originator: ['ana'] },
    });
    expect((await market.sync({ full: true })).news).toBe(false);

    market.settings.config.withdrawn = [accepted.number];
    await market.sync();
    expect(market.entry(accepted)).toBeUndefined();
    expect(versionsIn(market)).toEqual([]);
  });

  test('a thread that moves back keeps its id and its ledger', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market blocked');
    const { id } = await market.event(thread);
    await market.event(thread.move('General').retitle('Innocent'));
    expect(await market.event(thread.move('Skill Market'))).toMatchObject({
      id,
      trustTier: 'blocked',
      outcomes: [],
    });
  });
});

describe('screening', () => {
  test('a flagged draft is withheld until it is allowed, and again when it changes', async () => {
    const market = await testMarket();
    const body = `${INJECTION}\n\n${proposal()}`;
    const thread = market.open(body);
    thread.comment('mara', '/market curated');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'blocked',
      inputs: [],
      outcomes: ['incomplete'],
      flags: [{ rule: 'agent-instruction', place: 'body', line: 1 }],
    });
    expect(forgeText(thread)).toContain('`/market allow r1`');
    thread.comment('ana', '/market allow r1');
    thread.comment('mara', '/market allow r1');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketDraft',
      outcomes: ['unauthorised', 'applied'],
    });
    expect((await market.event(thread.edit(`${body}\n- more`))).trustTier).toBe('blocked');
  });

  test('a credential is never stored, published or echoed, even when allowed', async () => {
    const market = await testMarket();
    const token = fakeToken();
    const thread = market.open(proposal().replace('warehouse code', `key ${token}`), {
      title: `Use ${token}`,
    });
    thread.comment('bo', `/market defect try ${token}`);
    expect((await market.event(thread)).id).toBe(`market.skill.${thread.number}`);
    expect(forgeText(thread)).toContain('Revoke it');
    thread.comment('mara', '/market allow r1\n/market curated r1');
    expect((await market.event(thread)).trustTier).toBe('marketCurated');
    const everything = JSON.stringify([filesIn(market.store), filesIn(market.out), forgeText(thread)]);
    expect(everything.toLowerCase()).not.toContain(token.slice(4).toLowerCase());
  });
});
