import { chmodSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { gitStorage } from '../../../app/store/git.ts';
import { originStorage } from '../../../app/store/git-origin.ts';
import { UsageError } from '../../../contract/error.ts';
import { testDir } from '../../support/cli.ts';
import { bareRepository, basicAuth, checkoutWithOrigin, git, serveRepository } from '../../support/git.ts';
import { commitFiles, readTree, using } from './helpers.ts';

const branch = 'skill-market';
const token = ['made', 'up', 'token'].join('-');
const commitCount = (origin) => Number(git(origin, 'rev-list', '--count', branch));
const isPush = (request) => request.method === 'POST' && request.url.endsWith('git-receive-pack');
const distinct = (authorizations) => [...new Set(authorizations.map(String))];

function script(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`);
  chmodSync(path, 0o755);
  return path;
}

afterEach(() => vi.unstubAllEnvs());

describe('a branch', () => {
  test('gets one commit for each change, and none without one', async () => {
    const remote = bareRepository();
    for (const a of ['1', '2', '2']) await commitFiles(gitStorage({ remote, branch }), { a });
    expect(commitCount(remote)).toBe(2);
  });

  test.each([
    ['exists', { old: '0' }],
    ['is being created by both', {}],
  ])('is never forced when it %s, even by a run that decided the same', async (_case, before) => {
    const storage = gitStorage({ remote: bareRepository(), branch });
    await commitFiles(storage, before);
    await using(storage, false, async (late) => {
      await commitFiles(storage, { a: '1' });
      expect(await late.commit(new Map([['a', '1']]), 'Write files')).toBe('lost-race');
    });
    expect(await readTree(storage)).toEqual({ ...before, a: '1' });
  });

  test('that is protected gives an error, not a lost race', async () => {
    const remote = bareRepository();
    script(join(remote, 'hooks/pre-receive'), 'echo "GH006: Protected branch update failed" >&2; exit 1');
    await expect(commitFiles(gitStorage({ remote, branch }), { a: '1' })).rejects.toThrow(
      'Exempt this branch',
    );
  });

  test.each(['', '-x', '--upload-pack=x', 'a..b', 'a b', 'a:b', '*', 'HEAD', 'refs/heads/x'])(
    'cannot be named %j',
    (name) => expect(readTree(gitStorage({ remote: testDir(), branch: name }))).rejects.toThrow(UsageError),
  );

  test('of a remote that is not there is an error, not an empty store, and leaves no clone', async () => {
    const [remote, temporary] = [join(testDir(), 'gone'), testDir()];
    vi.stubEnv('TMPDIR', temporary);
    await expect(readTree(gitStorage({ remote, branch }))).rejects.toThrow('Cannot read the branch');
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("is written whatever the user's git settings, with no identity", async () => {
    const hooks = dirname(script(join(testDir(), 'pre-push'), 'exit 1'));
    const settings = `[core]\nautocrlf=true\nhooksPath=${hooks}\n[commit]\ngpgSign=true\n[push]\ngpgSign=true
      [user]\nuseConfigOnly=true\n[safe]\nbareRepository=explicit\n[transfer]\nfsckObjects=true`;
    const storage = gitStorage({ remote: bareRepository(), branch });
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(testDir({ settings }), 'settings')).stubEnv(
      'GIT_DEFAULT_HASH',
      'sha256',
    );
    await commitFiles(storage, { a: '1\r\n2\n' });
    expect(await readTree(storage)).toEqual({ a: '1\r\n2\n' });
  });
});

describe('over HTTP', () => {
  test.each([
    ['alone', {}],
    ['though a rival has built on it', { rival: '1' }],
  ])('a push whose answer was lost is recognised %s', async (_case, rivalFiles) => {
    const origin = bareRepository();
    const { url } = await serveRepository(origin, async (request, response, answer) => {
      const send = await answer();
      if (!isPush(request)) return send();
      await commitFiles(gitStorage({ remote: origin, branch }), rivalFiles);
      response.writeHead(502).end();
    });
    const storage = gitStorage({ remote: url, branch });
    expect(await commitFiles(storage, { a: '1' })).toBe('committed');
    expect(await readTree(storage)).toEqual({ a: '1', ...rivalFiles });
  });

  test('a 502 on the fetch and on the push is tried again', async () => {
    const origin = bareRepository();
    const failed = new Set();
    const { url } = await serveRepository(origin, async (request, response, answer) => {
      if (failed.has(isPush(request))) return (await answer())();
      failed.add(isPush(request));
      response.writeHead(502).end();
    });
    expect(await commitFiles(gitStorage({ remote: url, branch }), { a: '1' })).toBe('committed');
    expect(commitCount(origin)).toBe(1);
  });

  test.each([401, 403])('a %i names the fix and not the token', async (status) => {
    const { url } = await serveRepository(bareRepository(), (_in, out) => out.writeHead(status).end());
    vi.stubEnv('GIT_TRACE_CURL', '1').stubEnv('GIT_TRACE_REDACT', '0').stubEnv('GIT_ASKPASS', '');
    const storage = gitStorage({ remote: url.replace('//', `//x-access-token:${token}@`), branch });
    const { message } = await readTree(storage).catch((error) => error);
    expect(message).toContain('contents: write');
    for (const secret of [token, basicAuth(token)])
      expect(message + storage.description).not.toContain(secret);
  });

  test('the token does not follow a redirect', async () => {
    const other = await serveRepository(bareRepository());
    const { url } = await serveRepository(bareRepository(), (request, response) =>
      response.writeHead(302, { location: other.serverUrl + request.url }).end(),
    );
    await expect(readTree(gitStorage({ remote: url, branch, token }))).rejects.toThrow('has moved');
    expect(other.authorizations).toEqual([]);
  });
});

describe("a checkout's origin", () => {
  const commitFrom = async (cwd, serverUrl = 'https://github.invalid') =>
    commitFiles(await originStorage({ cwd, branch, token, serverUrl }), { a: '1' });

  test('is written with the checkout untouched, even from one of its hooks', async () => {
    const { dir, origin } = checkoutWithOrigin({ file: '1' });
    writeFileSync(join(dir, 'file'), 'unsaved');
    const state = () => [readdirSync(dir, { recursive: true }), git(dir, 'diff')];
    const before = state();
    vi.stubEnv('GIT_DIR', join(dir, '.git')).stubEnv('GIT_OBJECT_DIRECTORY', join(dir, '.git/objects'));
    await commitFrom(dir);
    vi.unstubAllEnvs();
    expect(state()).toEqual(before);
    expect(git(origin, 'ls-tree', '--name-only', branch)).toBe('a');
  });

  const ADDRESSES = {
    'a relative path': (dir, origin) => ({ 'remote.origin.url': relative(dir, origin) }),
    insteadOf: (_dir, origin) => ({ 'remote.origin.url': 'short:', [`url.${origin}.insteadOf`]: 'short:' }),
    "ssh with the checkout's own command": (_dir, origin) => ({
      'remote.origin.url': `git@host.invalid:${origin}`,
      'ssh.variant': 'simple',
      'core.sshCommand': script(join(testDir(), 'local-ssh'), 'exec sh -c "$2"'),
    }),
  };
  test.each(Object.entries(ADDRESSES))('is reached from a subfolder through %s', async (_how, settings) => {
    const { dir, origin } = checkoutWithOrigin({ 'sub/folder/file': '' });
    for (const setting of Object.entries(settings(dir, origin))) git(dir, 'config', ...setting);
    await commitFrom(join(dir, 'sub/folder'));
    expect(commitCount(origin)).toBe(1);
  });

  async function httpCheckout() {
    const { dir, origin } = checkoutWithOrigin();
    const server = await serveRepository(origin);
    git(dir, 'remote', 'set-url', 'origin', server.url);
    return { dir, ...server };
  }

  test('gets the token on the GitHub server', async () => {
    const { dir, serverUrl, authorizations } = await httpCheckout();
    await commitFrom(dir, serverUrl);
    expect(distinct(authorizations)).toEqual([basicAuth(token)]);
  });

  test('gets the credentials of its own URL, once', async () => {
    const { dir, url, serverUrl, authorizations } = await httpCheckout();
    git(dir, 'remote', 'set-url', 'origin', url.replace('//', '//x-access-token:own%21@'));
    await commitFrom(dir, serverUrl);
    expect(distinct(authorizations)).toEqual([basicAuth('own!')]);
  });

  test('gets no token on another host', async () => {
    const { dir, authorizations } = await httpCheckout();
    await commitFrom(dir);
    expect(distinct(authorizations)).toEqual(['']);
  });

  test('gets only the header that actions/checkout left', async () => {
    const { dir, serverUrl, authorizations } = await httpCheckout();
    const file = join(testDir(), 'credentials');
    git(
      dir,
      'config',
      '--file',
      file,
      `http.${serverUrl}/.extraheader`,
      `AUTHORIZATION: ${basicAuth('own')}`,
    );
    git(dir, 'config', `includeIf.gitdir:${dir}/.git.path`, file);
    await commitFrom(dir, serverUrl);
    expect(distinct(authorizations)).toEqual([basicAuth('own')]);
  });

  test('is asked for where there is none', () =>
    expect(commitFrom(testDir())).rejects.toThrow('a remote named origin'));
});
