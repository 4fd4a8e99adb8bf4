import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { READ_AHEAD_FROM } from '../../app/sync/read-ahead.ts';
import { runCli, testDir } from '../support/cli.ts';
import { filesIn, forgeText, testMarket } from '../support/market.ts';
import { fakeToken, proposal } from '../support/proposals.ts';
import { zipOf } from '../support/zips.ts';

const numbersIn = (market) =>
  market.read('marketIndex.json').skills.map(({ discussionNumber }) => discussionNumber);

describe('entrances', () => {
  test.each([true, false])('the category, and Ideas with the prefix (first sync: %s)', async (first) => {
    const market = await testMarket();
    if (!first) await market.sync();
    market.open();
    const idea = market.open(proposal(), { category: 'Ideas', title: ' [skill  market] Shelf check' });
    market.open(proposal(), { category: 'Ideas', title: 'Dark mode' });
    market.open(proposal(), { category: 'General', title: '[Skill Market] Wrong place' });
    await market.sync();
    expect(numbersIn(market)).toEqual([1, 2]);
    expect(market.entry(idea)).toMatchObject({
      id: 'market.skill-market-shelf-check.2',
      title: 'Shelf check',
      name: 'shelf-check-2',
    });
  });

  test('without the category, the fallback is offered and the gap is reported', async () => {
    const market = await testMarket({}, { categories: ['Ideas'] });
    expect((await market.sync()).warnings).toEqual([expect.stringContaining('no category "Skill Market"')]);
    expect(market.read('marketIndex.json').meta.propose).toEqual({
      url: `${market.github.repo.url}/discussions/new?category=ideas`,
      titlePrefix: '[Skill Market] ',
    });
  });

  test('with neither, nothing is unpublished', async () => {
    const market = await testMarket({ category: 'Skils', fallback: { category: 'Idaes', prefix: '[x]' } });
    await expect(market.sync()).rejects.toThrow(/no discussion category "Skils".*set `category`/);
  });
});

test('ids keep Hangul, are never empty, and survive a change of title', async () => {
  const market = await testMarket();
  const titles = ['재고 점검', '배당 점검'.normalize('NFD'), '🚀', `${'a'.repeat(47)} b`, '../../etc/passwd'];
  const threads = titles.map((title) => market.open('An idea.', { title }));
  await market.sync();
  for (const thread of threads) thread.retitle('Another');
  await market.sync();
  expect(threads.map((thread) => [market.entry(thread).id, market.entry(thread).name])).toEqual([
    ['market.재고-점검.1', 'jaego-jeomgeom-1'],
    ['market.배당-점검.2', 'baedang-jeomgeom-2'],
    ['market.skill.3', 'skill-3'],
    [`market.${'a'.repeat(47)}.4`, `${'a'.repeat(47)}-4`],
    ['market.etc-passwd.5', 'etc-passwd-5'],
  ]);
});

describe('cost', () => {
  test('a run with no news parses, commits, publishes and posts nothing', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    await market.draft('Just an idea.');
    const before = [filesIn(market.store), filesIn(market.out)];
    market.github.resetCounts();
    for (const options of [{}, { discussions: [thread.number] }, { full: true }]) {
      expect(await market.sync(options)).toMatchObject({
        news: false,
        committed: false,
        postsParsed: 0,
        published: { filesWritten: 0 },
      });
    }
    expect([filesIn(market.store), filesIn(market.out)]).toEqual(before);
    expect(market.github.requests.filter(({ kind }) => kind !== 'query')).toEqual([]);
  });

  test('an event reads and parses only what changed, in at most 8 requests', async () => {
    const market = await testMarket();
    const threads = Array.from({ length: 130 }, () => market.open());
    for (const thread of threads) thread.comment('bo', 'Useful.');
    await market.sync({ writer: undefined });
    await market.event(threads[5]);
    market.github.resetCounts();
    threads[5].comment('mara', '/market curated r1');
    const report = await market.sync({ discussions: [threads[5].number] });
    expect(report).toMatchObject({ postsParsed: 1, comments: { written: 1, replies: 1 } });
    expect(report.threadsRead).toBeLessThanOrEqual(2);
    expect(market.github.requests.length).toBeLessThanOrEqual(8);
  });
});

test('a large first sync, parsed on two threads, stores what a small one would', async () => {
  const market = await testMarket();
  const bodies = [proposal(), `key ${fakeToken()}`, 'Just an idea.'];
  for (let at = 0; at < READ_AHEAD_FROM; at++) market.open(`${bodies[at % 3]}\n\nNumber ${at}.`);
  const skill = { 'pdf/SKILL.md': '---\nname: pdf\ndescription: Fills forms.\n---\n\nFill the form.\n' };
  const other = market.github.addRepository('ana/skills');
  other.code.push(skill, 'main');
  market.open(`Skill files: ${other.url}/tree/main/pdf`);
  // More than are fetched ahead.
  for (let at = 0; at < 5; at++) market.open(`[pdf.zip](${market.github.attach('pdf.zip', zipOf(skill))})`);
  const run = (store) =>
    runCli(['sync', '--repo', 'acme/widgets', '--store', store, '--no-comment'], { env: market.github.env });
  const [atOnce, later] = [testDir(), testDir()];
  const threads = new Map(market.github.repo.discussions);
  expect((await run(atOnce)).code).toBe(0);
  const asked = market.github.requests.map(({ operation, path }) => `${operation} ${path}`);
  expect(asked.filter((request) => request.startsWith('download '))).toHaveLength(5);
  expect(asked.filter((request) => request.includes('/git/blobs/'))).toHaveLength(1);

  market.github.repo.discussions.clear();
  market.github.repo.revision++;
  await run(later);
  for (const [number, thread] of threads) market.github.repo.discussions.set(number, thread);
  market.github.repo.revision++;
  await run(later);
  expect(filesIn(atOnce)).toEqual(filesIn(later));
});

describe('events are only hints', () => {
  test("a dropped event is made up for by another thread's, even in the cursor's own second", async () => {
    const market = await testMarket();
    const [silent, loud] = [await market.draft(), await market.draft()];
    market.github.clock.step = 0;
    loud.comment('bo', 'Hello');
    await market.event(loud);
    silent.comment('mara', '/market blocked');
    await market.event(loud);
    expect(market.entry(silent).trustTier).toBe('blocked');
  });

  test('a change that moves no updatedAt is found by the full run', async () => {
    const market = await testMarket();
    const thread = market.open();
    const amendment = thread.comment('ana', 'Inputs:\n- week');
    await market.sync({ writer: undefined });
    market.open();
    await market.sync({ writer: undefined });
    amendment.hide();
    expect((await market.sync()).news).toBe(false);
    await market.sync({ full: true });
    expect(market.entry(thread).inputs).toEqual(['warehouse code']);
  });

  test('a named number that is no discussion does no harm', async () => {
    const market = await testMarket();
    await market.draft();
    expect(await market.sync({ discussions: [404] })).toMatchObject({ news: false, failure: null });
  });
});

test('a dry run tells what would happen, and changes nothing', async () => {
  const market = await testMarket();
  const thread = market.open();
  thread.comment('mara', '/market curated');
  expect(await market.sync({ dryRun: true })).toMatchObject({
    changed: [{ trustTier: 'marketCurated' }],
    comments: { owed: 1, written: 0 },
    committed: false,
  });
  expect([existsSync(market.store), existsSync(market.out), thread.forgeComments]).toEqual([
    false,
    false,
    [],
  ]);
});

test('a post built to stall the parser gets a note, and stops no other', async () => {
  const market = await testMarket();
  const hostile = market.open('>'.repeat(60_000));
  const honest = market.open();
  honest.comment('bo', `${'- '.repeat(20_000)}x`);
  honest.comment('mara', '/market curated');
  expect((await market.sync()).failure).toBeNull();
  expect(market.entry(hostile).warnings).toHaveLength(1);
  expect(forgeText(hostile)).toContain('could not be read');
  expect(market.entry(honest).trustTier).toBe('marketCurated');
  expect(forgeText(honest)).toContain('was not read');
});

test('a store refuses another repository, and follows its own through a rename', async () => {
  const [market, other] = [await testMarket(), await testMarket({}, { repository: 'acme/gadgets' })];
  await market.draft();
  other.github.repo.id = 'R_other';
  other.store = market.store;
  await expect(other.sync()).rejects.toThrow('belongs to another repository, acme/widgets');
  market.github.repo.name = 'acme/sprockets';
  await market.sync();
  expect(market.read('marketIndex.json').meta.repository).toBe('acme/sprockets');
});
