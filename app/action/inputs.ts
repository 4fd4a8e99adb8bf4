import { getInput } from '@actions/core';
import { UsageError } from '../../contract/error.ts';
import { storageFrom } from '../cli/store-options.ts';
import type { SettingsOptions } from '../settings/load.ts';
import { createClient, type GitHubClient } from '../sources/github/client.ts';
import { type GitHubEnvironment, githubEnvironment } from '../sources/github/environment.ts';
import { TOKEN_FIXES } from '../sources/github/failures.ts';
import { Retries } from '../sources/github/retries.ts';
import type { RemoteBranch } from '../store/remote-branch.ts';
import type { Storage } from '../store/storage.ts';

export const input = (name: string): string | undefined => getInput(name.replaceAll('-', '_')) || undefined;

export function isOn(name: string): boolean {
  const value = input(name)?.toLowerCase();
  if (value === 'true' || value === 'false') return value === 'true';
  throw new UsageError(`The input ${name} must be true or false.`);
}

export const settingsInputs = (): SettingsOptions => ({ config: input('config'), catalog: input('catalog') });

export async function stateBranch(): Promise<Storage> {
  const branch = input('branch');
  if (!branch) throw new UsageError('The input branch is empty. Leave it out to use skill-market.');
  return storageFrom({ branch });
}

export async function stateRemote(): Promise<RemoteBranch> {
  const remote = (await stateBranch()).onRemote?.();
  if (!remote) throw new UsageError('The input branch must name a branch of the origin.');
  return remote;
}

export function gitHubAccess(): GitHubEnvironment & { repository: string; token: string } {
  const { token, ...environment } = githubEnvironment(process.env);
  if (!token) throw new UsageError("The input token is empty. Leave it out to use the workflow's own.");
  return { ...environment, token, repository: process.env.GITHUB_REPOSITORY ?? '' };
}

/** The workflow's repository, with a client that tries a failed request again. `forbidden` is the advice for a 403. */
export function restAccess(forbidden?: string): { client: GitHubClient; owner: string; repo: string } {
  const access = gitHubAccess();
  const [owner = '', repo = ''] = access.repository.split('/');
  const client = createClient({ ...access, fixes: forbidden ? { ...TOKEN_FIXES, forbidden } : undefined });
  const retries = new Retries(access.retryMs);
  client.hook.wrap('request', (send, request) => retries.run(async () => send(request)));
  return { client, owner, repo };
}
