import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openMarket } from '../../../app/lookup/index.ts';
import { MAX_QUERY_LENGTH } from '../../../market/lookup/find.ts';
import { ROOT, testDir } from '../../support/cli.ts';
import { changeEntry, copyOf, demoMarket, entriesOf, entryOf, SKILL } from './demo-market.ts';

const folder = await demoMarket();
const market = await openMarket(folder);
const entry = (number) => entryOf(folder, number);
const hit = async (number, from = market) =>
  (await from.search(entry(number).title, { all: true })).market[0];
const changed = (number, fields) => openMarket(changeEntry(copyOf(folder), number, fields));
const ids = (results) => results.map(({ id }) => id);

describe('search', () => {
  test('stops at a builtin skill that matches every word, unless asked for all', async () => {
    expect(await market.search('track parcel')).toMatchObject({
      builtin: [{ id: 'shipping.tracking' }],
      market: [],
      marketSearched: false,
    });
    expect(ids((await market.search('track parcel', { all: true })).market)).toContain(
      entry(SKILL.curated).id,
    );
  });

  test('turns to the market when builtin skills match only some words', async () => {
    const found = await market.search('chilled parcel heatwave');
    expect(found.builtin[0].matchesEveryWord).toBe(false);
    expect(found).toMatchObject({
      marketSearched: true,
      market: [{ id: entry(SKILL.draft).id, matchesEveryWord: true }],
    });
  });

  test.each([
    [SKILL.draft, 'idea-only'],
    [SKILL.runnable, 'ask-first'],
    [SKILL.curated, 'assist'],
    [SKILL.builtinCandidate, 'review-only'],
  ])('skill %i comes with its standing and the use %s', async (number, use) => {
    const { id, sourceUrl, trustTier, author, missingDetails, revisionStatus } = entry(number);
    expect(await hit(number)).toMatchObject({
      id,
      sourceUrl,
      trustTier,
      author,
      missingDetails,
      revisionStatus,
      use,
    });
  });

  test('only an accepted skill comes with its plan and limits', async () => {
    const { executionPlan, dataSources, outputSchema, forbidden } = entry(SKILL.curated);
    expect(await hit(SKILL.curated)).toMatchObject({ executionPlan, dataSources, outputSchema, forbidden });
    expect(await hit(SKILL.draft)).not.toHaveProperty('executionPlan');
  });

  test('says a pending review and an open finding in words', async () => {
    const pending = entriesOf(folder).find(({ revisionStatus }) => revisionStatus === 'pendingReview');
    expect((await hit(pending.discussionNumber)).notices.join()).toContain('A review is pending');
    expect((await hit(SKILL.openFinding)).notices.join()).toContain('1 open finding');
    expect(
      (await hit(SKILL.openFinding, await openMarket(folder, { language: 'ko' }))).notices.join(),
    ).toContain('1건');
  });

  test.each(['title', 'inputs', 'forbidden', 'examples', 'tags', 'completionCriteria'])(
    'covers %s',
    async (field) => {
      const edited = await changed(SKILL.draft, { [field]: field === 'title' ? 'zeppelin' : ['zeppelin'] });
      expect(ids((await edited.search('zeppelin')).market)).toEqual([entry(SKILL.draft).id]);
    },
  );

  test('hides a blocked skill', async () => {
    const { id } = entry(SKILL.blocked);
    expect(JSON.stringify(await market.search(id, { all: true, limit: 99 }))).not.toContain(id);
    expect(JSON.stringify(await market.search(id, { all: true, limit: 99, doors: [] }))).not.toContain(id);
  });

  test('refuses a query past the limit, one with no word, and a limit of none', async () => {
    await expect(market.search('x'.repeat(MAX_QUERY_LENGTH))).resolves.toHaveProperty('market', []);
    await expect(market.search('x'.repeat(MAX_QUERY_LENGTH + 1))).rejects.toThrow('longer than 1000');
    await expect(market.search(' ')).rejects.toThrow('no word');
    await expect(market.search('orders', { limit: 0 })).rejects.toThrow('whole number');
  });
});

describe('doors', () => {
  test('a skill is offered only to a user who holds all that it needs', async () => {
    const { id, title, access } = entry(SKILL.curated);
    const [lacked, ...held] = access.doors;
    expect(ids((await market.search(title, { doors: access.doors })).market)).toContain(id);
    const found = await market.search(title, { doors: held });
    expect(ids(found.market)).not.toContain(id);
    expect(found.leftOut).toContainEqual({ id, market: folder, missingDoors: [lacked], unknownCallers: [] });
  });

  test('no doors needs nothing, but undeclared doors are unknown and reported', async () => {
    expect(ids((await market.search('Draw a chart', { doors: [] })).builtin)).toEqual(['reports.chart']);
    const found = await market.search('Export a spreadsheet', { doors: [] });
    expect(found.marketSearched).toBe(true);
    expect(found.leftOut[0]).toEqual({
      id: 'reports.export',
      market: folder,
      missingDoors: [],
      unknownCallers: ['reports.export'],
    });
  });
});

describe('show', () => {
  test('takes an id as people type it, a name or a number', async () => {
    const { id, name, digest } = entry(SKILL.korean);
    for (const reference of [id, ` ${id.normalize('NFD').toUpperCase()}`, name, '2', '#2', `${id}@1`]) {
      expect(await market.show(reference)).toMatchObject({ id, digest });
    }
  });

  test('gives an earlier version, and says so', async () => {
    const { id, versions } = entry(SKILL.twoVersions);
    expect(await market.show(`${id}@1`)).toMatchObject({
      version: 1,
      digest: versions[0].digest,
      notices: expect.arrayContaining(['This is an earlier version. The current one is 2.']),
    });
  });

  test('an earlier version gets no more trust than its skill has now', async () => {
    expect(await market.show(`${SKILL.builtinCandidate}@1`)).toMatchObject({
      trustTier: 'marketCurated',
      use: 'review-only',
      install: [],
    });
  });

  test('serves the checked snapshot, not what the index claims', async () => {
    const edited = await changed(SKILL.runnable, { forbidden: [], trustTier: 'marketCurated' });
    const { forbidden } = entry(SKILL.runnable);
    expect(await edited.show(`${SKILL.runnable}`)).toMatchObject({
      forbidden,
      trustTier: 'marketRunnable',
      use: 'ask-first',
    });
  });

  test.each([
    [`${SKILL.blocked}`, 'is blocked'],
    [`${SKILL.withdrawn}@1`, 'was recalled'],
    [`${SKILL.draft}@1`, 'is a draft'],
    [`${SKILL.twoVersions}@3`, 'It has: 1, 2'],
    [`${SKILL.twoVersions}@0`, 'It has: 1, 2'],
    ['3@latest', 'ID@N'],
    ['../catalog', 'no skill'],
  ])('refuses %s', async (reference, cause) => {
    await expect(market.show(reference)).rejects.toThrow(cause);
  });

  test('refuses a snapshot that was changed or is missing', async () => {
    const copy = copyOf(folder);
    const [first, second] = entry(SKILL.twoVersions).versions;
    appendFileSync(join(copy, second.path), ' ');
    rmSync(join(copy, first.path));
    const damaged = await openMarket(copy);
    await expect(damaged.show(`${SKILL.twoVersions}`)).rejects.toThrow('does not match its digest');
    await expect(damaged.show(`${SKILL.twoVersions}@1`)).rejects.toThrow('which is missing');
  });

  test("refuses another skill's snapshot, though its digest is right", async () => {
    const { version, digest, versions } = entry(SKILL.curated);
    const edited = await changed(SKILL.runnable, { version, digest, versions });
    await expect(edited.show(`${SKILL.runnable}`)).rejects.toThrow(
      'is not the snapshot that the index names',
    );
  });
});

describe("a market from DartLab's Forge", () => {
  test('needs no catalogue, digest, plan or versions', async () => {
    const skill = {
      id: 'market.금리.4',
      title: '금리 반응',
      trustTier: 'marketCurated',
      sourceUrl: 'u',
      version: 1,
      itemPath: 'items/market.금리.4.json',
    };
    const old = await openMarket(
      testDir({
        'marketIndex.json': `\uFEFF${JSON.stringify({ meta: {}, skills: [skill] })}`,
        [skill.itemPath]: JSON.stringify({ ...skill, forbidden: ['단정 금지'] }),
      }),
    );
    expect((await old.search('금리')).market).toMatchObject([{ use: 'assist', access: { known: false } }]);
    expect(await old.show(skill.id)).toMatchObject({
      forbidden: ['단정 금지'],
      digest: null,
      install: [],
      notices: [expect.stringContaining('no digest')],
    });
  });

  test.for([
    ['published-curated', 'assist'],
    ['published-draft', 'idea-only'],
  ])('the real %s gives %s', async ([name, use], { skip }) => {
    const real = join(ROOT, '../shared/real/dartlab', name);
    skip(!existsSync(real), "DartLab's published files are not here");
    const theirs = await openMarket(real);
    const [found] = (await theirs.search('함수')).market;
    expect(found.use).toBe(use);
    expect((await theirs.show(found.id)).inputs).toEqual(entriesOf(real)[0].inputs);
  });
});
