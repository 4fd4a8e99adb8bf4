import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { devNull } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { cleanEnv, testDir } from './cli.ts';

const gitEnv = () => cleanEnv({ GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' });
const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];

/** Runs git in `cwd`, apart from this machine's settings, and gives what it printed. */
export const git = (cwd, ...args) =>
  execFileSync('git', [...IDENTITY, ...args], { cwd, env: gitEnv(), encoding: 'utf8', stdio: 'pipe' }).trim();

export function bareRepository() {
  const dir = join(testDir(), 'origin.git');
  git(dirname(dir), 'init', '--bare', '--initial-branch=main', dir);
  // As GitHub does.
  git(dir, 'config', 'uploadpack.allowFilter', 'true');
  return dir;
}

export function commitAll(dir, message = 'Change files') {
  git(dir, 'add', '--all');
  git(dir, 'commit', '--allow-empty', '--message', message);
  return git(dir, 'rev-parse', 'HEAD');
}

/** A checkout of `files` on main, pushed to a new bare origin. */
export function checkoutWithOrigin(files = {}) {
  const [dir, origin] = [testDir(files), bareRepository()];
  git(dir, 'init', '--initial-branch=main');
  git(dir, 'remote', 'add', 'origin', origin);
  commitAll(dir);
  git(dir, 'push', '--set-upstream', 'origin', 'main');
  return { dir, origin };
}

export const basicAuth = (token) => `Basic ${btoa(`x-access-token:${token}`)}`;

/**
 * Serves a bare repository on loopback through `git http-backend`, until the test ends.
 * `handle(request, response, answer)` may stand in between: `answer()` does git's work and gives a function to send it.
 */
export async function serveRepository(repository, handle = async (_in, _out, answer) => (await answer())()) {
  const authorizations = [];
  const server = createServer((request, response) => {
    authorizations.push(request.headersDistinct.authorization ?? []);
    handle(request, response, () => runBackend(repository, request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const serverUrl = `http://127.0.0.1:${server.address().port}`;
  return { serverUrl, url: `${serverUrl}/${basename(repository)}`, authorizations };
}

async function runBackend(repository, request, response) {
  const [path, query = ''] = request.url.split('?');
  const backend = spawn('git', ['http-backend'], {
    env: {
      ...gitEnv(),
      GIT_PROJECT_ROOT: dirname(repository),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      REMOTE_USER: 'test',
      REQUEST_METHOD: request.method,
      PATH_INFO: path,
      QUERY_STRING: query,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
    },
  });
  request.pipe(backend.stdin.on('error', () => {}));
  const output = await buffer(backend.stdout);
  const split = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, split).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return () => response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(split + 4));
}
