import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { createUploads, MAX_UPLOAD_REDIRECTS } from '../../../app/sources/uploads.ts';
import { MAX_PACK_BYTES } from '../../../contract/pack/terms.ts';
import { startLoopback } from '../../support/loopback.ts';

const PATH = '/user-attachments/files/1/a.pack.md';

async function serve(handler, options = {}) {
  const { url, seen } = await startLoopback(handler);
  const { download } = createUploads({ serverUrl: url, token: 'for-the-server', ...options });
  return { url, seen, download: (address = url + PATH) => download(address) };
}

const redirect = (response, location) => response.writeHead(302, { location }).end();

it('follows a redirect, keeps the bytes, and sends the token no further', async () => {
  const bytes = Buffer.from('\uFEFF깻잎\r\n');
  const { download, seen } = await serve((request, response) =>
    request.url === PATH ? redirect(response, '/signed?for=5m') : response.end(bytes),
  );
  expect(await download()).toEqual({ status: 'ok', bytes: new Uint8Array(bytes) });
  expect(seen.requests.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer for-the-server',
    undefined,
  ]);
});

it('asks again without a token that is refused', async () => {
  const { download } = await serve(({ headers }, response) =>
    response.writeHead(headers.authorization ? 404 : 200).end('a'),
  );
  expect((await download()).status).toBe('ok');
});

it('asks no other server, directly or by a redirect, and for no other path', async () => {
  const other = await startLoopback();
  const { download, url, seen } = await serve((_, response) => redirect(response, other.url + PATH));
  for (const address of [
    other.url + PATH,
    `${url}/api/v3/user`,
    `${url}${PATH}/../../../../settings`,
    'not an address',
  ]) {
    expect(await download(address)).toEqual({ status: 'unavailable' });
  }
  expect(seen.connections).toBe(0);
  expect(await download()).toEqual({ status: 'unavailable' });
  expect(other.seen.connections).toBe(0);
});

it.each([
  ['a 404', (_, response) => response.writeHead(404).end(), 1],
  ['a plain 403', (_, response) => response.writeHead(403).end(), 1],
  ['a sign-in page', (_, response) => redirect(response, '/login?return_to=a'), 1],
  ['a loop', (_, response) => redirect(response, PATH), MAX_UPLOAD_REDIRECTS + 1],
])('gives up for good on %s', async (_, handler, requests) => {
  const { download, seen } = await serve(handler, { token: undefined });
  expect(await download()).toEqual({ status: 'unavailable' });
  expect(seen.requests).toHaveLength(requests);
});

it.each([
  ['ok', 'exactly the limit', (response) => response.end(Buffer.alloc(MAX_PACK_BYTES))],
  [
    'too-large',
    'a byte more, announced',
    (response) => response.writeHead(200, { 'content-length': MAX_PACK_BYTES + 1 }).write('a'),
  ],
  ['too-large', 'a byte more, with no end', (response) => response.write(Buffer.alloc(MAX_PACK_BYTES + 1))],
  [
    'too-large',
    'a small body that inflates',
    (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(4 * MAX_PACK_BYTES))),
  ],
])('says %s for %s', async (status, _, answer) => {
  const { download } = await serve((_request, response) => answer(response));
  expect((await download()).status).toBe(status);
});

it.each([
  ['a 503', (_, response) => response.writeHead(503).end()],
  ['a 429', (_, response) => response.writeHead(429).end()],
  ['a rate limit as 403', (_, response) => response.writeHead(403, { 'retry-after': '60' }).end()],
  [
    'an expired signature',
    (request, response) =>
      request.url === PATH ? redirect(response, '/signed') : response.writeHead(403).end(),
  ],
  ['a reset', (request) => request.socket.resetAndDestroy()],
  [
    'a body that is cut off',
    (_, response) => response.writeHead(200, { 'content-length': 9 }).write('a', () => response.destroy()),
  ],
])('throws on %s, which may pass', async (_, handler) => {
  await expect((await serve(handler)).download()).rejects.toThrow('The next run tries again');
});

it('throws when the body stalls', async () => {
  const { download } = await serve((_, response) => response.write('a'), { timeoutMs: 200 });
  await expect(download()).rejects.toThrow('longer than 0.2 s');
});
