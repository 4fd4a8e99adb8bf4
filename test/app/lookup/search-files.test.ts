import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sirv from 'sirv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMarket } from '../../../app/lookup/index.ts';
import { build } from '../../../app/publish/build/build.ts';
import { listen } from '../../../app/publish/build/serve.ts';
import { directoryStorage } from '../../../app/store/directory.ts';
import { madeUpVocabulary } from '../../../bench/vocabulary.ts';
import { seededRandom } from '../../../fixtures/random.ts';
import { runCli, testDir } from '../../support/cli.ts';
import { filesIn } from '../../support/market.ts';
import { documentMarket } from '../../support/skills.ts';
import {
  changeEntry,
  copyOf,
  demoMarket,
  entriesOf,
  entryOf,
  rebuildSearch,
  SKILL,
  withoutSearch,
} from './demo-market.ts';

const ENTRY = 'search/entry.json';
const demo = await demoMarket();
const korean = entryOf(demo, SKILL.korean);
const readJson = (folder, path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));
const builtins = readJson(demo, 'catalog.json').skills;

/** Serves `site.folder`, unless `site.intercept` answers, and notes what was asked for. */
async function serve(folder) {
  const site = { folder, asked: [], intercept: () => false };
  const { server, url } = await listen((request, response) => {
    const path = request.url.slice(1);
    site.asked.push(path);
    if (!site.intercept(path, response)) sirv(site.folder, { dev: true, etag: true })(request, response);
  }, 0);
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(site, { url });
}

/** The demo's entries over and over, most of them in new words. Those that keep theirs tie. */
function madeUpMarket(seed, count) {
  const random = seededRandom(seed);
  const { text } = madeUpVocabulary(seededRandom(1));
  const index = readJson(demo, 'marketIndex.json');
  const words = {};
  const skills = Array.from({ length: count }, (_, at) => {
    const entry = index.skills[Math.floor(random() * index.skills.length)];
    const say = (most) => text(entry.language, 1 + Math.floor(random() * most));
    const id = `market.skill.${at + 1}`;
    const isNew = random() < 0.7;
    if (isNew && entry.version && entry.files.length > 0) words[id] = say(200);
    const status = random() < 0.3 ? ['deprecated', 'declined'][at % 2] : entry.status;
    return {
      ...entry,
      id,
      discussionNumber: at + 1,
      status,
      ...(isNew && { title: say(4), summary: say(20) }),
    };
  });
  return rebuildSearch(
    testDir({
      'marketIndex.json': JSON.stringify({ ...index, skills }),
      'marketSearch.json': JSON.stringify({ words }),
      'catalog.json': JSON.stringify({ skills: builtins.slice(0, count % builtins.length) }),
    }),
  );
}

test('any search gives the same JSON from the search files as from the whole index', async () => {
  const folders = [demo, madeUpMarket(1, 300), madeUpMarket(2, 41), madeUpMarket(3, 0)];
  const sites = await Promise.all(folders.map(serve));
  const texts = [...folders.flatMap(entriesOf), ...builtins].flatMap(({ id, title, summary = '' }) => [
    id,
    title,
    summary,
  ]);
  const word = fc.constantFrom(
    ...texts
      .join(' ')
      .split(/\s+/)
      .filter((each) => /^\p{L}/u.test(each)),
  );
  const start = fc.tuple(word, fc.integer({ min: 1, max: 4 })).map(([each, length]) => each.slice(0, length));
  const slip = fc.tuple(word, fc.nat(4)).map(([each, at]) => each.slice(0, at) + each.slice(at + 1) || each);
  const query = fc.oneof(
    fc.constantFrom(...texts.filter((each) => /\p{L}/u.test(each))),
    fc.constantFrom(...builtins.map(({ title }) => title)),
    ...[1, 3].map((maxLength) =>
      fc
        .array(
          fc.oneof(
            word,
            start,
            slip.filter((each) => /\p{L}/u.test(each)),
          ),
          { minLength: 1, maxLength },
        )
        .map((all) => all.join(' ')),
    ),
  );
  const flags = fc.record(
    {
      all: fc.boolean(),
      limit: fc.integer({ min: 1, max: 25 }),
      doors: fc.subarray([...new Set(builtins.flatMap(({ doors = [] }) => doors))]),
    },
    { requiredKeys: [] },
  );
  const catalogs = [undefined, { skills: [] }, { skills: builtins.map((each) => ({ ...each, doors: [] })) }];
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(sites, { minLength: 1 }),
      fc.record({ catalog: fc.constantFrom(...catalogs), language: fc.constantFrom(undefined, 'ko') }),
      fc.array(fc.tuple(query, flags), { minLength: 10, maxLength: 10 }),
      async (chosen, options, searches) => {
        const answers = async (plain) => {
          for (const site of chosen) {
            site.asked = [];
            site.intercept = (path, response) =>
              plain.includes(site) && path === ENTRY && response.writeHead(404).end();
          }
          const market = await openMarket(
            chosen.map(({ url }) => url),
            { ...options, oneShot: true },
          );
          const found = [];
          for (const search of searches) found.push(await market.search(...search));
          expect(chosen.filter(({ asked }) => asked.includes('marketIndex.json'))).toEqual(plain);
          return found;
        };
        const whole = await answers(chosen);
        expect(JSON.stringify(await answers([]), null, 1)).toBe(JSON.stringify(whole, null, 1));
        if (chosen.length > 1) expect(await answers(chosen.slice(1))).toEqual(whole);
        for (const { builtin, market, corrected, leftOut, notSearched } of whole) {
          const cases = {
            builtin: builtin.length > 0,
            corrected,
            passedOver: notSearched,
            leftOut: leftOut?.length,
            several: new Set(market.map((hit) => hit.market)).size > 1,
            deprecated: market.some(({ status }) => status === 'deprecated'),
            partial: market.some(({ matchesEveryWord }) => !matchesEveryWord),
          };
          for (const [name, isMet] of Object.entries(cases)) if (isMet) seen.add(name);
        }
      },
    ),
    { seed: 17, numRuns: 12, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual([
    'builtin',
    'corrected',
    'deprecated',
    'leftOut',
    'partial',
    'passedOver',
    'several',
  ]);
});

test('show answers as from the whole index, and reads that only for a skill that is not offered', async () => {
  const [site, plain] = [await serve(demo), withoutSearch(copyOf(demo))];
  const show = async (folder, reference) => {
    Object.assign(site, { folder, asked: [] });
    return (await openMarket(site.url, { oneShot: true })).show(reference).catch(({ message }) => message);
  };
  for (const { id, name, discussionNumber, trustTier, status } of entriesOf(demo)) {
    const reference = [id, `${name}@1`, `#${discussionNumber}`][discussionNumber % 3];
    expect(await show(plain, reference)).toEqual(await show(demo, reference));
    expect(site.asked.includes('marketIndex.json')).toBe(trustTier === 'blocked' || status === 'declined');
  }
  for (const reference of ['market.other.2', '9999', builtins[0].id])
    expect(await show(demo, reference)).toEqual(await show(plain, reference));
});

test('the command asks for the entry and the catalogue, some terms, and its results', async () => {
  const site = await serve(demo);
  const { stdout } = await runCli(['search', korean.title, '--all', '--json', '--market', site.url]);
  expect(JSON.parse(stdout).market[0].id).toBe(korean.id);
  const kinds = site.asked.map((path) => path.replace(/^search\/\w{16}\/(\w+)\/.*/, '$1'));
  expect([...new Set(kinds)].sort()).toEqual(['catalog.json', ENTRY, 'skills', 'terms']);
  expect(new Set(site.asked).size).toBe(site.asked.length);
});

describe('after a deployment', () => {
  const blocked = rebuildSearch(changeEntry(copyOf(demo), SKILL.korean, { trustTier: 'blocked' }));
  const idsFrom = async (market) =>
    (await market.search(korean.title, { all: true })).market.map(({ id }) => id);

  test('an open market drops a blocked skill at once, though it holds the files that had it', async () => {
    const site = await serve(demo);
    const market = await openMarket(site.url);
    expect(await idsFrom(market)).toContain(korean.id);
    await market.show(korean.id);
    site.asked = [];
    await idsFrom(market);
    expect(site.asked.sort()).toEqual(['catalog.json', ENTRY]);
    site.folder = blocked;
    expect(await idsFrom(market)).not.toContain(korean.id);
    await expect(market.show(korean.id)).rejects.toThrow('is blocked');
  });

  test('a search under way starts again from the entry', async () => {
    const site = await serve(demo);
    const market = await openMarket(site.url, { oneShot: true });
    site.folder = blocked;
    expect(await idsFrom(market)).not.toContain(korean.id);
    expect(site.asked.filter((path) => [ENTRY, 'marketIndex.json'].includes(path))).toEqual([ENTRY, ENTRY]);
  });

  test('a market that goes down halfway is reported, and the others answer', async () => {
    const site = await serve(blocked);
    const market = await openMarket([site.url, demo], { oneShot: true });
    site.intercept = (_, response) => response.writeHead(503).end();
    const found = await market.search(korean.title, { all: true });
    expect(found.market[0]).toMatchObject({ id: korean.id, market: demo });
    expect(found.unavailable).toEqual([{ market: site.url, error: expect.stringContaining('503') }]);
  });
});

describe('the whole index answers', () => {
  const entry = readJson(demo, ENTRY);
  const write = (path, text) => (folder) => writeFileSync(join(folder, path), text);
  const rewrite = (fields) => write(ENTRY, JSON.stringify({ ...entry, ...fields }));

  test.each([
    ['another way of cutting terms', rewrite({ terms: 'later-2' })],
    ['a newer format', rewrite({ format: 2 })],
    ['a folder outside the market', rewrite({ folder: '../..' })],
    ['a web page in place of the entry', write(ENTRY, '<!doctype html>')],
    ['files that stay gone', (folder) => rmSync(join(folder, 'search', entry.folder), { recursive: true })],
    ['a damaged file', write(`search/${entry.folder}/skills/0.json`, '[{"id":1}]')],
    ['positions past the last skill', rewrite({ tierCounts: [1, 0, 0, 0] })],
  ])('for %s', async (_, spoil) => {
    const site = await serve(demo);
    const search = async () => (await openMarket(site.url)).search(korean.title, { all: true });
    const expected = await search();
    site.folder = copyOf(demo);
    spoil(site.folder);
    expect(await search()).toEqual(expected);
    expect(site.asked).toContain('marketIndex.json');
  });
});

describe('a folder that is published to again', () => {
  const searchText = (out) =>
    Object.entries(filesIn(out))
      .flatMap(([path, text]) => (path.startsWith('search/') ? text : []))
      .join();
  const buildOf = ({ store, settings, out }) =>
    build({ storage: directoryStorage(store), settings, out, dataOnly: true });

  test.each(['blocked', 'erase'])('keeps no word of a skill after /market %s', async (command) => {
    const market = await documentMarket();
    await market.curated('Sweeps the floor of the depot. Use it at closing time.');
    const thread = await market.curated('Moors a zeppelin at the mast. Use it in calm weather.');
    await buildOf(market);
    expect(searchText(market.out)).toContain('zeppelin');
    await market.command(thread, command);
    expect(existsSync(join(market.out, 'search'))).toBe(false);
    await buildOf(market);
    expect(searchText(market.out)).toContain('depot');
    expect(searchText(market.out)).not.toContain('zeppelin');
  });

  test('loses its search files to a sync that has news, and to no other', async () => {
    const market = await documentMarket();
    await market.curated('Sweeps the floor of the depot. Use it at closing time.');
    await buildOf(market);
    await market.sync();
    expect(existsSync(join(market.out, ENTRY))).toBe(true);
    await market.curated('Moors a zeppelin at the mast. Use it in calm weather.');
    expect(['search', 'llms.txt'].map((path) => existsSync(join(market.out, path)))).toEqual([false, true]);
    const site = await serve(market.out);
    expect((await (await openMarket(site.url)).search('zeppelin')).market).toHaveLength(1);
  });
});
