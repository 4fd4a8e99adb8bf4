import { ForgeError, UsageError } from '../../contract/error.ts';
import { askGit } from '../store/git-process.ts';
import type { Repository } from './setup.ts';

export const GITHUB = 'https://github.com';
const NAME = /^[\w-]+\/(?!\.\.?$)[\w.-]+$/;

/** The repository behind an https, ssh or scp-like git address. Credentials in it are dropped. */
export function parseRemote(address: string): Repository | undefined {
  const asUrl = address.includes('://')
    ? address.replace(/^git\+/, '')
    : `ssh://${address.replace(':', '/')}`;
  if (!URL.canParse(asUrl) || !address.includes(':')) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(asUrl);
  const name = pathname.replace(/^\/+|(\.git)?\/*$/g, '');
  if (!hostname || !NAME.test(name)) return undefined;
  if (/^https?:$/.test(protocol)) return { name, serverUrl: origin.replace('//www.', '//') };
  // Such as ssh.github.com, or an alias from ~/.ssh/config such as github.com-work.
  const isGitHub = !hostname.includes('.') || /^(ssh\.)?github\.com(-|$)/i.test(hostname);
  return { name, serverUrl: isGitHub ? GITHUB : `https://${hostname}` };
}

export async function remoteOf(cwd: string): Promise<Repository | undefined> {
  const remotes = (await askGit(['remote'], { cwd }))?.split('\n') ?? [];
  const remote = remotes.length === 1 ? remotes[0] : 'origin';
  const written = await askGit(['config', '--get', `remote.${remote}.url`], { cwd });
  const rewritten = await askGit(['remote', 'get-url', '--', remote ?? ''], { cwd });
  return parseRemote(rewritten ?? '') ?? parseRemote(written ?? '');
}

export async function findRepository(root: string, named: string | undefined): Promise<Repository> {
  if (named !== undefined && !NAME.test(named)) {
    throw new UsageError('--repo takes OWNER/NAME, such as acme/widgets.');
  }
  const found = await remoteOf(root);
  const name = named ?? found?.name;
  if (!name) {
    throw new ForgeError(
      'No git remote here names a GitHub repository. Run this in a clone of one, or give --repo OWNER/NAME.',
    );
  }
  return {
    name,
    serverUrl: process.env.GITHUB_SERVER_URL?.replace(/\/+$/, '') || found?.serverUrl || GITHUB,
  };
}

export async function branchesOf(cwd: string): Promise<string[]> {
  const refs = await askGit(['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes/origin'], {
    cwd,
  });
  return refs?.split('\n').map((ref) => ref.replace(/^refs\/(heads|remotes\/origin)\//, '')) ?? [];
}

/** Only a clone records its remote's default branch; otherwise this is a good guess. */
export async function defaultBranchOf(cwd: string): Promise<string> {
  const recorded = await askGit(['symbolic-ref', 'refs/remotes/origin/HEAD'], { cwd });
  if (recorded) return recorded.replace('refs/remotes/origin/', '');
  const branches = await branchesOf(cwd);
  const usual = ['main', 'master'].find((name) => branches.includes(name));
  return usual ?? ((await askGit(['branch', '--show-current'], { cwd })) || 'main');
}

/** Where Pages serves the repository unless it has a domain of its own. */
export function pagesUrl({ name, serverUrl }: Repository): string {
  const [owner = '', repository = ''] = name.split('/');
  if (serverUrl !== GITHUB) return `${serverUrl}/pages/${name}/`;
  const host = `${owner.toLowerCase()}.github.io`;
  return repository.toLowerCase() === host ? `https://${host}/` : `https://${host}/${repository}/`;
}
