import { expect, test } from 'vitest';
import { BLOBS_IN_FLIGHT } from '../../../../app/sources/packages/linked.ts';
import { createUploads } from '../../../../app/sources/uploads.ts';
import { MAX_ARCHIVE_BYTES, MAX_PACKAGE_BYTES, refused } from '../../../../contract/package.ts';
import { toBytes, toText } from '../../../../contract/text.ts';
import { testGitHub } from '../../../support/github.ts';
import { startLoopback } from '../../../support/loopback.ts';

const filesOf = (count, pathAt) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [pathAt(at), `${at}`]));

async function setUp(files = { 'pdf/SKILL.md': 'main' }, options = {}) {
  const github = await testGitHub({ visibility: 'private', files: { 'SKILL.md': 'own' } });
  const other = github.addRepository('ana/skills', { files });
  const { readFolder, download } = createUploads({ ...github.connection, ...options });
  const read = (address) =>
    readFolder(address.startsWith('http') ? address : other.url + address, 'Acme/Widgets');
  const text = async (address) => {
    const folder = await read(address);
    return folder.problem?.code ?? toText(folder.files[0].bytes);
  };
  return { github, other, code: other.code, read, text, download };
}

test('reads a folder on a branch with slashes, and its address gives the same files when the branch has moved', async () => {
  const { other, code, read, text } = await setUp();
  const folder = '내 (pdf)'.normalize('NFD');
  const image = Uint8Array.of(0, 255);
  const files = {
    'skill.md': 'first',
    'bin/run.sh': { executable: 'ls' },
    'a.png': image,
    empty: '',
    '.DS_Store': 'x',
  };
  const commit = code.push(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [`all/${folder}/${path}`, content])),
    'ana/new/pdf',
  );
  const link = '/tree/ana/new/pdf/all/내 (pdf)/';
  const first = await read(link);
  expect(first).toEqual({
    url: `${other.url}/tree/${commit}/all/${encodeURIComponent('내'.normalize('NFD'))}%20%28pdf%29`,
    files: [
      { path: 'SKILL.md', bytes: toBytes('first'), executable: false },
      { path: 'a.png', bytes: image, executable: false },
      { path: 'bin/run.sh', bytes: toBytes('ls'), executable: true },
      { path: 'empty', bytes: toBytes(''), executable: false },
    ],
  });
  code.push({ [`all/${folder}/skill.md`]: 'second' }, 'ana/new/pdf');
  code.push({ [`all/${folder}/skill.md`]: 'posing' }, commit);
  expect(await text(link)).toBe('second');
  expect(await read(first.url)).toEqual(first);
});

test('understands every kind of ref', async () => {
  const { code, text } = await setUp();
  const old = code.push({ 'pdf/SKILL.md': 'old' }, 'gone');
  code.setBranch('gone', null);
  code.tag('v1', old);
  code.tag('pdf/v1', old, { annotated: true });
  code.tag('main', old);
  for (const ref of ['v1', 'pdf/v1', 'pdf%2Fv1', 'refs/tags/main', old, old.toUpperCase(), old.slice(0, 7)]) {
    expect(await text(`/tree/${ref}/pdf`), ref).toBe('old');
  }
  for (const ref of ['main', 'HEAD', 'refs/heads/main'])
    expect(await text(`/blob/${ref}/pdf/SKILL.md`)).toBe('main');
  for (const ref of ['gone', 'abcdef0', 'f'.repeat(40), 'a%3Fb%23'])
    expect(await text(`/tree/${ref}/pdf`)).toBe('not-a-folder');
});

test('needs no token or API address for a public repository, and follows a rename', async () => {
  const { github, other, code, read } = await setUp(
    { 'SKILL.md': 'root' },
    { token: undefined, apiUrl: undefined },
  );
  const before = other.url;
  other.rename('ana/tools');
  expect((await read(`${before}.git`)).url).toBe(`${github.serverUrl}/ana/tools/tree/${code.headSha}`);
  expect(github.requests.every(({ token }) => token === null)).toBe(true);
});

test("reads no private repository but the market's own, and does not tell whether one exists", async () => {
  const { github, read, text } = await setUp();
  const files = { 'SKILL.md': 'secret' };
  github.addRepository('acme/private', { files, visibility: 'private' });
  github.addRepository('acme/internal', { files, visibility: 'internal' });
  github.addRepository('acme/old', { files, visibility: 'private' }).rename('acme/new');
  for (const name of ['private', 'private/tree/none/x', 'internal', 'old', 'missing']) {
    expect(await read(`${github.serverUrl}/acme/${name}`)).toEqual(refused('not-public'));
  }
  expect(new Set(github.requests.map(({ operation }) => operation))).toEqual(
    new Set(['rateLimit', 'repository']),
  );
  expect(await text(github.repo.url)).toBe('own');
  const own = github.repo.url;
  github.repo.rename('acme/elsewhere');
  expect(await text(own)).toBe('not-public');
});

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;

test.each([
  [{ 'pdf/a': { link: '../b' } }, '/tree/main/pdf', 'link', 'a'],
  [{ alias: { link: 'pdf' } }, '/blob/main/alias/SKILL.md', 'link', 'alias'],
  [{ 'pdf/a/lib': { submodule: 'a'.repeat(40) } }, '/tree/main/pdf', 'submodule', 'a/lib'],
  [{ lib: { submodule: 'a'.repeat(40) } }, '/tree/main/lib/pdf', 'submodule', 'lib'],
  [{ 'pdf/a.png': POINTER }, '/tree/main/pdf', 'lfs-pointer', 'a.png'],
  [{ 'pdf/a/SKILL.md': '' }, '/tree/main/pdf', 'second-skill-file', 'a/SKILL.md'],
  [{}, '', 'no-skill-file', 'pdf/SKILL.md'],
  [{ 'docs/a.md': '' }, '/tree/main/docs', 'no-skill-file', null],
  [{ 'a.md': '' }, '/tree/main/a.md', 'not-a-folder', 'a.md'],
  [{}, '/tree/main/none', 'not-a-folder', null],
  [{}, '/issues/1', 'not-a-folder', null],
])('%j at %j is refused as %s', async (files, address, code, path) => {
  const { read } = await setUp({ 'pdf/SKILL.md': 'a', ...files });
  expect(await read(address)).toEqual(refused(code, path));
});

test('fetches no file of a folder that is too large', async () => {
  const { github, text } = await setUp({ 'SKILL.md': 'a', big: Buffer.alloc(MAX_PACKAGE_BYTES) });
  expect(await text('')).toBe('too-large');
  expect(github.requests.filter(({ operation }) => operation === 'blob')).toEqual([]);
});

test('reads a folder whose one file is nearly all that a package may hold', async () => {
  const { read } = await setUp({ 'SKILL.md': 'a', big: Buffer.alloc(MAX_PACKAGE_BYTES - 1) });
  expect((await read('')).files.map(({ bytes }) => bytes.length)).toEqual([1, MAX_PACKAGE_BYTES - 1]);
});

test('finds a folder in a repository too large to list, and takes no listing that is cut short', async () => {
  const { github, code, read, text } = await setUp({
    ...filesOf(900, (at) => `code/${at % 30}/${at}`),
    ...filesOf(20, (at) => `skills/pdf/docs/${at}`),
    'skills/pdf/SKILL.md': 'a',
  });
  code.maxTreeEntries = 22;
  github.latencyMs = 5;
  expect((await read('/tree/main/skills/pdf')).files).toHaveLength(21);
  expect(github.requests).toHaveLength(8 + 21);
  expect(github.peakInFlight).toBeLessThanOrEqual(BLOBS_IN_FLIGHT);
  code.maxTreeEntries = 21;
  expect(await text('/tree/main/skills/pdf')).toBe('too-many-files');
});

test.each(['repository', 'ref', 'git-commit', 'tree', 'blob'])(
  'a failure at the %s is retried, and then thrown',
  async (step) => {
    const { github, text } = await setUp();
    const when = ({ operation }) => operation === step;
    github.fail('502', { when, times: 1 });
    expect(await text('/tree/main/pdf')).toBe('main');
    const limit = github.fail('secondary-limit', { when, retryAfter: 60 });
    await expect(text('/tree/main/pdf')).rejects.toThrow('rate limit');
    limit.off();
    github.fail('502', { when });
    await expect(text('/tree/main/pdf')).rejects.toThrow('502');
  },
);

test('bytes that do not give their id are never taken', async () => {
  const { code, text } = await setUp();
  for (const id of code.blobs.keys()) code.blobs.set(id, Buffer.from('mine'));
  await expect(text('/tree/main/pdf')).rejects.toThrow('no whole answer');
});

test('a bad token still reads what is public, and is no verdict on what is not', async () => {
  const { github, text } = await setUp(undefined, { token: 'expired' });
  expect(await text('/tree/main/pdf')).toBe('main');
  await expect(text(github.repo.url)).rejects.toThrow('401');
});

async function answering(handler) {
  const { url } = await startLoopback(handler);
  return createUploads({ serverUrl: url, token: 'a-token', timeoutMs: 200, retryMs: 1 }).readFolder(
    `${url}/a/b`,
    'c/d',
  );
}

test.each([403, 451])('a repository that answers %i is not public', async (status) => {
  expect(await answering((_, response) => response.writeHead(status).end('{}'))).toEqual(
    refused('not-public'),
  );
});

test('follows no redirect to another server', async () => {
  const other = await startLoopback();
  expect(await answering((_, response) => response.writeHead(301, { location: other.url }).end())).toEqual(
    refused('not-public'),
  );
  expect(other.seen.connections).toBe(0);
});

test.each([
  ['rate limit', (response) => response.writeHead(403).end('{"message":"API rate limit exceeded"}')],
  ['no whole answer', (response) => response.end('<html>')],
  ['longer than 0.2 s', (response) => response.write('{')],
])('throws "%s"', async (message, answer) => {
  await expect(answering((_, response) => answer(response))).rejects.toThrow(message);
});

test('only an upload that is named as a zip may be as large as an archive', async () => {
  const { github, download } = await setUp();
  const status = async (name, size) => (await download(github.attach(name, Buffer.alloc(size)))).status;
  expect(await status('a.ZIP', MAX_ARCHIVE_BYTES)).toBe('ok');
  expect(await status('a.zip', MAX_ARCHIVE_BYTES + 1)).toBe('too-large');
  expect(await status('a.zip.md', MAX_ARCHIVE_BYTES)).toBe('too-large');
});
