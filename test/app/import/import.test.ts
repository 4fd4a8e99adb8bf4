import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { directoryStorage } from '../../../app/store/directory.ts';
import { verifyStore } from '../../../app/store/verify.ts';
import { MAX_IMPORTED_SLUG } from '../../../contract/imports/dartlab-parse.ts';
import { testDir } from '../../support/cli.ts';
import { filesIn } from '../../support/market.ts';
import { fakeToken, INJECTION } from '../../support/proposals.ts';
import { acceptedEntry, draftEntry, filesOf, importInto, json, publicationOf } from './support.ts';

const newStore = () => join(testDir(), 'store');
const ITEM = 'items/market.빈-선반-경고.1.json';

async function imported(files, options) {
  const store = newStore();
  const report = await importInto(store, files, options);
  return { store, report, ...(await publicationOf(store)).index };
}

describe('what is kept', () => {
  test('ids, versions, acceptance times and credits, in a store that verifies', async () => {
    const accepted = acceptedEntry(1);
    const draft = draftEntry(2, { credits: { originator: ['ana'], coAuthor: ['cy'] } });
    const { store, skills, meta } = await imported(
      filesOf(accepted, draft, draftEntry(3, { trustTier: 'blocked' })),
    );
    expect(skills).toMatchObject([
      { ...accepted, imported: true, importGaps: [], license: null, revisionStatus: 'current' },
      { id: draft.id, trustTier: 'marketDraft', credits: draft.credits, createdAt: draft.createdAt },
      { id: 'market.빈-선반-경고.3', trustTier: 'blocked', itemPath: null },
    ]);
    expect(meta).toMatchObject({
      repository: 'acme/widgets',
      repositoryUrl: 'https://github.example/acme/widgets',
    });
    expect(await verifyStore(directoryStorage(store))).toMatchObject({ ok: true, threads: 3, objects: 1 });
  });

  test("the item's text and not the index's, with everyone whom any file credits", async () => {
    const entry = acceptedEntry(1);
    const { skills } = await imported({
      ...filesOf({ ...entry, title: 'Later', criteria: ['unaccepted'], credits: { coAuthor: ['cy'] } }),
      [ITEM]: json(entry),
      'marketCredits.json': json({
        skills: [{ skillId: entry.id, credits: { implementer: ['di', 'ghost', 'helper[bot]'] } }],
      }),
    });
    expect(skills).toMatchObject([
      {
        title: entry.title,
        criteria: entry.criteria,
        credits: { ...entry.credits, coAuthor: ['cy'], implementer: ['di'] },
      },
    ]);
  });

  test('a block, though its old snapshot is still in the folder', async () => {
    const { store, skills } = await imported({
      ...filesOf(acceptedEntry(1, { trustTier: 'blocked' })),
      [ITEM]: json(acceptedEntry(1)),
    });
    expect(skills).toMatchObject([{ trustTier: 'blocked', version: null }]);
    expect(JSON.stringify(filesIn(store))).not.toContain('stock ledger');
  });

  test.each([
    ['no plan', { executionPlan: undefined }, ['executionPlan'], []],
    ['an unknown caller', { executionPlan: [{ engine: 'engines.gone' }] }, ['executionPlan'], []],
    [
      'an example with no result',
      { examples: ['Which shelves are low?'], forbidden: [] },
      ['forbidden', 'examples'],
      [],
    ],
    ['an example in two items', { examples: ['Input: W1', 'Expected output: 5 days'] }, [], []],
    ['words aimed at the agent', { procedure: [INJECTION] }, [], ['agent-instruction']],
  ])('a snapshot with %s, reporting what it lacks', async (_, fields, gaps, flags) => {
    const { report, skills } = await imported(filesOf(acceptedEntry(1, fields)));
    expect(report.skills).toMatchObject([{ trustTier: 'marketCurated', version: 3, gaps, flags }]);
    expect(skills[0]).toMatchObject({ importGaps: gaps, version: flags.length > 0 ? null : 3 });
  });

  test('no credential', async () => {
    const secret = `with ${fakeToken()}`;
    const plan = [{ engine: 'engines.stock', purpose: secret, inputs: [secret], failureMode: secret }];
    const { store, skills } = await imported(
      filesOf(
        acceptedEntry(1, { dataSources: [secret], executionPlan: plan }),
        draftEntry(2, { title: secret }),
      ),
    );
    expect(skills[0]).toMatchObject({ version: null, heldImport: { version: 3, rules: ['credential'] } });
    expect(JSON.stringify(filesIn(store)).toLowerCase()).not.toContain(fakeToken().slice(4).toLowerCase());
  });

  test('an accepted tier without a snapshot only as a draft, with a warning', async () => {
    const { report, skills } = await imported(filesOf(draftEntry(1, { trustTier: 'marketRunnable' })));
    expect(skills[0].trustTier).toBe('marketDraft');
    expect(report.warnings).toEqual([expect.stringContaining('has no itemPath')]);
  });
});

test.each([
  ['a BOM and CRLF', (path) => path, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['decomposed file names', (path) => path.normalize('NFD'), (text) => text],
  ['decomposed text', (path) => path, (text) => text.normalize('NFD')],
  ['times with a fraction and a zone', (path) => path, (text) => text.replaceAll(':00Z', ':00.123456+00:00')],
])('%s give the same store', async (_, rename, rewrite) => {
  const files = filesOf(acceptedEntry(1), draftEntry(2));
  const saved = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [rename(path), rewrite(text)]),
  );
  expect(filesIn((await imported(saved)).store)).toEqual(filesIn((await imported(files)).store));
});

describe('refusals name the cause and write nothing', () => {
  const slugged = (length) => filesOf(acceptedEntry(1, { id: `market.${'가'.repeat(length)}.1` }));
  const { [ITEM]: _item, ...withoutItem } = filesOf(acceptedEntry(1));
  const drafts = (...changes) => filesOf(...changes.map((fields, index) => draftEntry(index + 1, fields)));

  test.each([
    ['no index', {}, /marketIndex\.json was not found/],
    [
      'an index with a stray comma',
      { 'marketIndex.json': '{\n"skills": [,]}' },
      /marketIndex\.json:2.*not valid JSON/,
    ],
    ['an index in UTF-16', { 'marketIndex.json': Buffer.from('{}', 'utf16le') }, /Save it as UTF-8/],
    ['a missing item', withoutItem, /\.1\.json.*snapshot is missing/],
    ["another skill's item", { ...withoutItem, [ITEM]: json(acceptedEntry(2)) }, /snapshot of "market.*\.2"/],
    [
      'an item that is a draft',
      { ...withoutItem, [ITEM]: json(acceptedEntry(1, { trustTier: 'marketDraft' })) },
      /trustTier must be one of/,
    ],
    [
      'an item with no version',
      { ...withoutItem, [ITEM]: json(acceptedEntry(1, { version: undefined })) },
      /has no "version"/,
    ],
    [
      'an itemPath elsewhere',
      filesOf(acceptedEntry(1, { itemPath: '../other.json' })),
      /itemPath must be items\//,
    ],
    ['a draft with an itemPath', drafts({ itemPath: ITEM }), /A draft has no snapshot/],
    ['an id with a path in it', drafts({ id: 'market.a/../../b.1' }), /not of the form market\.<slug>\.1/],
    ["an id with another's number", drafts({ id: 'market.shelf.9' }), /not of the form market\.<slug>\.1/],
    ['a slug that is too long', slugged(MAX_IMPORTED_SLUG + 1), /A slug has up to 64/],
    [
      'an id with a resident number',
      drafts({ id: `market.${['900101', '1234568'].join('-')}.1` }),
      /id of discussion 1 holds/,
    ],
    [
      'an address that is not http',
      drafts({ sourceUrl: 'javascript:alert(1)' }),
      /sourceUrl must be the address of a discussion/,
    ],
    [
      "another discussion's address",
      drafts({ sourceUrl: draftEntry(11).sourceUrl }),
      /address of discussion 1\./,
    ],
    [
      'two repositories',
      drafts({}, { sourceUrl: 'https://github.example/acme/gears/discussions/2' }),
      /one repository's market/,
    ],
    [
      'a repeated number',
      filesOf(draftEntry(1), draftEntry(1, { id: 'market.other.1' })),
      /Discussion 1 is given twice/,
    ],
    [
      'a login that is none',
      drafts({ credits: { reviewer: ['../x'] } }),
      /reviewer\[0\] must be a GitHub login/,
    ],
    ['a local time', drafts({ createdAt: '2025-05-01 09:00' }), /createdAt must be a UTC time/],
    ['a credential as a faulty value', drafts({ trustTier: fakeToken() }), /but is "\[/],
    [
      'a market of our own',
      { 'marketIndex.json': json({ meta: { propose: {} }, skills: [] }) },
      /go on with its own store/,
    ],
    ['an empty market of no repository', filesOf(), /Add --repo/],
  ])('%s', async (_, files, message) => {
    const store = newStore();
    await expect(importInto(store, files)).rejects.toThrow(message);
    expect(existsSync(store)).toBe(false);
  });

  test('a slug at the limit is taken', async () => {
    expect((await imported(slugged(MAX_IMPORTED_SLUG))).skills).toHaveLength(1);
  });

  test('items that are a link out of the folder', async () => {
    const folder = testDir(withoutItem);
    symlinkSync(join(testDir(filesOf(acceptedEntry(1))), 'items'), join(folder, 'items'), 'junction');
    await expect(importInto(newStore(), {}, { folder })).rejects.toThrow(/outside the market/);
  });

  test.each([false, true])('a store that is not empty (dry run: %s)', async (dryRun) => {
    const { store } = await imported(filesOf(draftEntry(1)));
    const before = filesIn(store);
    await expect(importInto(store, filesOf(acceptedEntry(1)), { dryRun })).rejects.toThrow(/is not empty/);
    expect(filesIn(store)).toEqual(before);
  });
});

test('--repo names a renamed repository, with a warning, or that of an empty market', async () => {
  const renamed = await imported(filesOf(draftEntry(1)), { repository: 'acme/gears' });
  expect(renamed.meta.repository).toBe('acme/gears');
  expect(renamed.report.warnings).toEqual([expect.stringContaining('only after a rename')]);
  const empty = await imported(filesOf(), { repository: 'acme/gears' });
  expect([empty.meta.repositoryUrl, empty.report.warnings]).toEqual([
    'https://github.example/acme/gears',
    [],
  ]);
});
