import { getInput } from '@actions/core';
import { UsageError } from '../../contract/error.ts';
import { storageFrom } from '../cli/store-options.ts';
import type { SettingsOptions } from '../settings/load.ts';
import { createClient, type GitHubClient } from '../sources/github/client.ts';
import { type GitHubEnvironment, githubEnvironment } from '../sources/github/environment.ts';
import { Retries } from '../sources/github/retries.ts';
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

export function gitHubAccess(): GitHubEnvironment & { repository: string; token: string } {
  const { token, ...environment } = githubEnvironment(process.env);
  if (!token) throw new UsageError("The input token is empty. Leave it out to use the workflow's own.");
  return { ...environment, token, repository: process.env.GITHUB_REPOSITORY ?? '' };
}

/** The workflow's repository, with a client that tries a failed request again. */
export function restAccess(): { client: GitHubClient; owner: string; repo: string } {
  const access = gitHubAccess();
  const [owner = '', repo = ''] = access.repository.split('/');
  const client = createClient(access);
  const retries = new Retries(access.retryMs);
  client.hook.wrap('request', (send, request) => retries.run(async () => send(request)));
  return { client, owner, repo };
}
