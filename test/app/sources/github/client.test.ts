import { expect, test } from 'vitest';
import { changedFiles } from '../../../../app/sources/github/changed-files.ts';
import { createClient } from '../../../../app/sources/github/client.ts';
import { connectGitHub } from '../../../../app/sources/github/index.ts';
import { Transport } from '../../../../app/sources/github/transport.ts';
import { startLoopback } from '../../../support/loopback.ts';

test('GraphQL goes to the address that is set, whatever the REST address suggests', async () => {
  const { url } = await startLoopback((request, response) =>
    response.end(JSON.stringify({ data: { path: request.url } })),
  );
  const transport = new Transport({ token: 'a', apiUrl: `${url}/api/v3`, graphqlUrl: `${url}/elsewhere` });
  expect(await transport.graphql('{ path }', {})).toEqual({ path: '/elsewhere' });
});

test('a redirect to another server is not followed, and is no verdict on a permission', async () => {
  const other = await startLoopback();
  const { url } = await startLoopback((_, response) =>
    response.writeHead(301, { location: other.url }).end(),
  );
  const { source } = connectGitHub({ repository: 'a/b', token: 'hush', apiUrl: url, graphqlUrl: url });
  await expect(source.canWrite('mara')).rejects.toThrow(/redirects to another server.*GITHUB_API_URL/);
  expect(other.seen.connections).toBe(0);
});

test.each(['', '[{"filename'])('the body %j is not a pull request with no files', async (body) => {
  const { url } = await startLoopback((_, response) => response.end(body));
  const listing = changedFiles(createClient({ apiUrl: url }), { owner: 'a', repo: 'b' }, 1);
  await expect(listing).rejects.toThrow('no whole answer');
});

const listFrom = (url) =>
  changedFiles(createClient({ apiUrl: url, token: 'hush' }), { owner: 'a', repo: 'b' }, 1);
const pageBefore = (response, next) =>
  response.writeHead(200, { link: `<${next}>; rel="next"` }).end('[{"filename":"a.md"}]');

test('a next page on another server is not asked for', async () => {
  const other = await startLoopback();
  const { url } = await startLoopback((_, response) => pageBefore(response, other.url));
  await expect(listFrom(url)).rejects.toThrow('it is not the API');
  expect(other.seen.connections).toBe(0);
});

test('pages that never end are left at the most that GitHub lists', async () => {
  const { url } = await startLoopback((request, response) =>
    pageBefore(response, `http://${request.headers.host}/again`),
  );
  expect((await listFrom(url)).touched).toHaveLength(30);
});

test('a conflict is not a pull request with no files', async () => {
  const { url } = await startLoopback((_, response) => response.writeHead(409).end('{}'));
  expect((await listFrom(url)).isWhole).toBe(false);
});
