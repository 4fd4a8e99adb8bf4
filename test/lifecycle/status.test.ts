import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { installableIn, onBranch, servedBy } from '../support/brake.ts';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';
import { documentMarket, partsOf, SITE, skillFile } from '../support/skills.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const statusOf = (market, { number }) => market.read(`status/${number}.json`);
const versionsOf = (market, thread) => statusOf(market, thread).versions.map(({ status }) => status);

async function twoVersions(config) {
  const market = await documentMarket(config);
  const files = (text) => market.upload({ 'SKILL.md': skillFile(text), 'zebra.txt': text });
  const thread = await market.curated(files('Ask Zebra.'));
  const first = await market.installed(thread);
  await market.event(thread.edit(files('Ask the owner.')));
  await market.command(thread, 'curated r2');
  return { market, thread, first };
}

describe('status/{number}.json', () => {
  test('gives each version with the hashes of what is installed, and the installed notice points to it', async () => {
    const { market, thread, first } = await twoVersions({ site: { title: null, url: SITE } });
    const status = statusOf(market, thread);
    expect(status).toEqual({
      repository: 'acme/widgets',
      id: market.entry(thread).id,
      status: 'active',
      trustTier: 'marketCurated',
      reason: null,
      successor: null,
      since: market.entry(thread).acceptedAt,
      version: 2,
      versions: [
        {
          version: 1,
          status: 'superseded',
          hashes: [partsOf(first['SKILL.md']).body.trim(), 'Ask Zebra.'].map(sha256).sort(),
          frontMatter: status.versions[1].frontMatter,
        },
        {
          version: 2,
          status: 'current',
          hashes: [expect.any(String), expect.any(String)],
          frontMatter: expect.stringMatching(/^[0-9a-f]{64}$/),
        },
      ],
    });
    expect(new Ajv().validate(market.read('schemas/status.schema.json'), status)).toBe(true);
    expect(first['SKILL.md']).toContain(`<${SITE}status/1.json>`);
    expect(market.has(`status/${(await market.draft()).number}.json`)).toBe(false);
  });

  test.each([
    ['yank v1', 'active', ['yanked', 'current']],
    ['withdraw', 'withdrawn', ['recalled', 'recalled']],
    ['blocked', 'blocked', ['recalled', 'recalled']],
    ['erase', 'erased', ['recalled', 'recalled']],
  ])('after %s it keeps the hashes, and outlives the discussion', async (command, status, versions) => {
    const { market, thread } = await twoVersions();
    const hashes = statusOf(market, thread).versions.map(({ hashes }) => ({ hashes }));
    await market.command(thread, command);
    thread.delete();
    await market.event(thread);
    expect(statusOf(market, thread)).toMatchObject({ status, versions: hashes });
    expect(versionsOf(market, thread)).toEqual(versions);
    expect(JSON.stringify(statusOf(market, thread))).not.toMatch(/zebra|owner/i);
  });

  test('a version stays recalled when its skill comes back with other text, and returns with its own', async () => {
    const { market, thread } = await twoVersions();
    await market.command(thread, 'blocked It leaks');
    expect(statusOf(market, thread)).toMatchObject({
      reason: 'It leaks',
      version: null,
      trustTier: 'blocked',
    });
    await market.command(thread, 'curated r2');
    expect(versionsOf(market, thread)).toEqual(['recalled', 'current']);
  });

  test.each(['withdrawn', 'erased'])(
    'a skill that is listed under `%s` is recalled, even if its record is lost',
    async (list) => {
      const { market, thread } = await twoVersions();
      market.settings.config[list] = [thread.number];
      const built = async () =>
        (await loadPublication(directoryStorage(market.store), market.settings)).statuses.get(1);
      expect(await built()).toMatchObject({
        status: list,
        since: null,
        versions: [{ status: 'recalled' }, { status: 'recalled' }],
      });
      rmSync(join(market.store, 'threads/0/1.json'));
      expect(await built()).toMatchObject({ status: list, version: null });
    },
  );

  test('versions that a store has lost are recalled, while it is held and after starting over', async () => {
    const market = onBranch(await testMarket());
    const thread = await market.draft();
    const early = market.tip();
    thread.comment('mara', '/market runnable r1\n/market curated r1');
    await market.event(thread);
    market.rewindTo(early);
    await market.sync();
    expect(versionsOf(market, thread)).toEqual(['recalled', 'recalled']);
    await market.sync({ startOver: true });
    thread.comment('mara', '/market curated r1');
    await market.event(thread);
    expect(versionsOf(market, thread)).toEqual(['recalled', 'recalled', 'current']);
  });
});

test('an earlier version with more trust than its skill has now is not offered', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  const pinsAfter = async (command) => {
    thread.comment('mara', `/market ${command} r1`);
    await market.event(thread);
    return [...(await servedBy(market)).keys()].flatMap((path) => /\/(v\d)\/.*index/.exec(path)?.[1] ?? []);
  };
  expect(await pinsAfter('runnable')).toEqual(['v2']);
  expect(await pinsAfter('curated')).toEqual(['v1', 'v2', 'v3']);
});

describe('deprecated', () => {
  test('keeps a skill installable and names its successor, until it is accepted again', async () => {
    const market = await testMarket();
    const [old, next] = [await market.curated(), await market.curated()];
    old.comment('mara', '/market deprecated #2 It uses the old API');
    const told = { status: 'deprecated', successor: market.entry(next).id, version: 1 };
    expect(await market.event(old)).toMatchObject({
      ...told,
      statusReason: 'It uses the old API',
      revisionStatus: 'current',
    });
    expect(statusOf(market, old)).toMatchObject({ ...told, reason: 'It uses the old API' });
    expect(await installableIn(market)).toHaveLength(2);
    expect([forgeText(old), forgeReplies(old).at(-1)]).toEqual(
      Array(2).fill(expect.stringMatching(/\[#2\]\(\S+\/discussions\/2\) replaces it/)),
    );

    old.comment('ana', '/market deprecated I no longer use it');
    expect(await market.event(old)).toMatchObject({ ...told, statusReason: 'I no longer use it' });
    next.comment('mara', '/market blocked');
    await market.event(next);
    expect(statusOf(market, old)).toMatchObject({ status: 'deprecated', successor: null });
    old.comment('mara', '/market curated r1');
    expect(await market.event(old)).toMatchObject({
      status: 'active',
      statusReason: null,
      successor: null,
      version: 1,
    });
  });

  test.each([
    ['ana', 'deprecated', 'applied'],
    ['ana', 'deprecated #2', 'unauthorised'],
    ['bo', 'deprecated', 'unauthorised'],
    ['mara', 'deprecated #1', 'invalid'],
    ['mara', 'deprecated #3', 'invalid'],
    ['mara', 'deprecated #99', 'invalid'],
    ['mara', 'DEPRECATED #2: see there', 'applied'],
    ['mara', 'withdraw\n/market deprecated', 'invalid'],
  ])('%s: %s is %s, also in a first sync', async (login, command, outcome) => {
    const market = await testMarket();
    const [thread] = [market.open(), market.open(), market.open(proposal(), { category: 'General' })];
    thread.comment('mara', '/market curated');
    thread.comment(login, `/market ${command}`);
    expect((await market.sync()).commands.at(-1).outcome).toBe(outcome);
  });
});
