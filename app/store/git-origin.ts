import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { assertBranchName, gitStorage } from './git.ts';
import { askGit, type GitConfig, type GitOptions, runGit } from './git-process.ts';
import { withoutCredentials } from './git-remote.ts';
import type { RemoteBranch } from './remote-branch.ts';
import type { Storage } from './storage.ts';

const TRANSPORT_KEYS = '^(http\\.|credential\\.|ssh\\.|core\\.(sshcommand|askpass)$)';

interface OriginOptions {
  cwd: string;
  branch: string;
  token: string | undefined;
  serverUrl: string;
}

export const originStorage = async (options: OriginOptions): Promise<Storage> =>
  gitStorage(await originBranch(options));

/** A branch of the `origin` of the checkout at `cwd`, reached as that checkout would reach it. */
export async function originBranch(options: OriginOptions): Promise<RemoteBranch> {
  const { cwd, branch, token, serverUrl } = options;
  await assertBranchName(branch);
  const [remote, pushRemote, config] = await Promise.all([
    originAddress(cwd),
    originAddress(cwd, '--push'),
    ownTransportConfig(cwd),
  ]);
  const needsToken = isOnServer(remote, serverUrl) && !(await hasOwnHeader(cwd, remote));
  return { remote, pushRemote, branch, config, token: needsToken ? token : undefined };
}

async function originAddress(cwd: string, ...flags: string[]): Promise<string> {
  const { ok, stdout, stderr } = await runGit(['remote', 'get-url', ...flags, 'origin'], { cwd });
  if (!ok) {
    throw new ForgeError(
      `A state branch needs a git checkout with a remote named origin. Run this in one, or use --store DIR.\ngit said: ${stderr.trim()}`,
    );
  }
  const address = stdout.toString().trim();
  const isUrlOrHome = /^([^/]+:|~)/.test(address);
  if (isUrlOrHome) return address;
  return resolve((await askGit(['rev-parse', '--show-toplevel'], { cwd })) ?? cwd, address);
}

/** What the checkout adds to the settings that every repository of this user gets. */
async function ownTransportConfig(cwd: string): Promise<GitConfig> {
  const list = async (options: GitOptions): Promise<string[]> =>
    (await runGit(['config', '-z', '--get-regexp', TRANSPORT_KEYS], options)).stdout.toString().split('\0');
  const [inside, outside] = await Promise.all([list({ cwd }), list({ gitDir: devNull })]);
  return inside
    .filter((entry) => !outside.includes(entry))
    .map((entry) => {
      const [key = '', ...value] = entry.split('\n');
      return [key, value.length > 0 ? value.join('\n') : 'true'];
    });
}

const isOnServer = (remote: string, serverUrl: string): boolean =>
  URL.canParse(remote) && new URL(remote).origin === new URL(serverUrl).origin;

/** actions/checkout leaves one, and GitHub refuses a request with two. */
async function hasOwnHeader(cwd: string, remote: string): Promise<boolean> {
  const header = await askGit(['config', '--get-urlmatch', 'http.extraHeader', withoutCredentials(remote)], {
    cwd,
  });
  return /^authorization:/i.test(header ?? '');
}
