import { rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMarket } from '../../../app/lookup/index.ts';
import { listen } from '../../../app/publish/build/serve.ts';
import { testDir } from '../../support/cli.ts';
import {
  changeEntry,
  copyOf,
  demoMarket,
  entryOf,
  rebuildSearch,
  SKILL,
  withoutSearch,
} from './demo-market.ts';

const host = testDir();
const folder = await demoMarket(null, join(host, 'sub/path'));
const korean = entryOf(folder, SKILL.korean);

async function serve(handler) {
  const { server, url } = await listen(handler, 0);
  onTestFinished(() => server.close().closeAllConnections());
  return url;
}

test('a market is named by its folder, its site or its index file', async () => {
  const site = `${await serve(sirv(host, { dev: true }))}sub/path`;
  const index = join(folder, 'marketIndex.json');
  for (const location of [
    site,
    `${site}/`,
    `${site}/?q=x#top`,
    `${site}/marketIndex.json`,
    index,
    pathToFileURL(folder).href,
  ]) {
    expect((await (await openMarket(location)).show(korean.id)).digest).toBe(korean.digest);
  }
});

test('show offers to install from the site that it read, pinned if asked', async () => {
  const site = await serve(sirv(folder, { dev: true }));
  const { install } = await (await openMarket(site)).show(`${korean.id}@1`);
  expect(install).toEqual([
    { tool: 'skills', command: `npx skills add ${site}skills/${korean.name}/v1/ --skill ${korean.name}` },
  ]);
});

test('an open market with no search files asks only whether the index changed, and sees when it has', async () => {
  const copy = withoutSearch(copyOf(folder));
  const files = sirv(copy, { dev: true, etag: true });
  const statuses = [];
  const market = await openMarket(
    await serve((request, response) => {
      files(request, response);
      statuses.push(response.statusCode);
    }),
  );
  await market.search('발주');
  expect(statuses.sort()).toEqual([200, 200, 304, 304, 404, 404]);
  changeEntry(copy, SKILL.korean, { trustTier: 'blocked' });
  await expect(market.show(korean.id)).rejects.toThrow('is blocked');
  rmSync(join(copy, 'marketIndex.json'));
  await expect(market.search('발주')).rejects.toThrow('no skill market');
});

describe('what is no market is an error, never an empty result', () => {
  test.each([
    ['a missing page', (_, response) => response.writeHead(404).end(), 'no skill market'],
    ['a failing server', (_, response) => response.writeHead(503).end(), 'HTTP 503'],
    ['a web page', (_, response) => response.end('<!doctype html>'), 'not JSON'],
    ['other JSON', (_, response) => response.end('{"meta":{}}'), "required property 'skills'"],
    [
      'a newer format',
      (_, response) => response.end('{"meta":{"schemaVersion":"2"},"skills":[]}'),
      'schemaVersion',
    ],
    ['a dropped connection', (request) => request.destroy(), 'Cannot reach the market'],
  ])('%s', async (_name, handler, cause) => {
    await expect(openMarket(await serve(handler))).rejects.toThrow(cause);
  });

  test('a server that stalls, or drips without end', async () => {
    await expect(openMarket(await serve(() => {}), { limits: { silenceMs: 50 } })).rejects.toThrow(
      'sent nothing for 0.05 s',
    );
    const drip = await serve((_, response) => response.write(' '));
    await expect(openMarket(drip, { limits: { totalMs: 100 } })).rejects.toThrow('took more than 0.1 s');
  });

  test('an index one byte past the size limit', async () => {
    const { size } = statSync(join(folder, 'marketIndex.json'));
    for (const location of [folder, await serve(sirv(withoutSearch(copyOf(folder)), { dev: true }))]) {
      await expect(openMarket(location, { limits: { bytes: size } })).resolves.toBeDefined();
      await expect(openMarket(location, { limits: { bytes: size - 1 } })).rejects.toThrow('is larger than');
    }
  });

  test('a missing folder, a tier that is not known, and an address with a login', async () => {
    await expect(openMarket(join(host, 'absent'))).rejects.toThrow('no skill market');
    await expect(openMarket(changeEntry(copyOf(folder), 1, { trustTier: 'gold' }))).rejects.toThrow(
      '/trustTier',
    );
    const url = await serve(sirv(folder));
    await expect(openMarket(url.replace('//', '//me:word@'))).rejects.toThrow('must hold no login');
  });
});

describe('a path from the index stays in the market', () => {
  const pointedAt = (path) =>
    rebuildSearch(changeEntry(copyOf(folder), SKILL.korean, { versions: [{ ...korean.versions[0], path }] }));

  test.each(['../x.json', 'versions/../../x.json', '..\\x.json', join(folder, korean.versions[0].path)])(
    '%s',
    async (path) => {
      await expect((await openMarket(pointedAt(path))).show(korean.id)).rejects.toThrow('outside the market');
    },
  );

  test('a link that leads out of the folder', async () => {
    const copy = pointedAt('link.json');
    symlinkSync(join(folder, korean.versions[0].path), join(copy, 'link.json'));
    await expect((await openMarket(copy)).show(korean.id)).rejects.toThrow('outside the market');
  });

  test('another site, and encoded dots', async () => {
    const asked = [];
    const other = await serve((request, response) => response.end(String(asked.push(request.url))));
    for (const [path, cause] of [
      [`${other}x.json`, 'outside the market'],
      ['%2e%2e/x.json', '/%252e%252e/x.json'],
    ]) {
      const market = await openMarket(await serve(sirv(pointedAt(path), { dev: true })));
      await expect(market.show(korean.id)).rejects.toThrow(cause);
    }
    expect(asked).toEqual([]);
  });
});
