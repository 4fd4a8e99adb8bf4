import type { Command } from 'commander';
import { UsageError } from '../../contract/error.ts';
import { githubEnvironment } from '../sources/github/environment.ts';
import type { Storage } from '../store/storage.ts';

export interface StoreOptions {
  store?: string;
  branch?: string;
}

export const withStoreOptions = (command: Command): Command =>
  command
    .option('--store <dir>', 'the folder that holds the store')
    .option('--branch <name>', "the branch of this checkout's origin that holds the store");

export async function storageFrom({ store, branch }: StoreOptions): Promise<Storage> {
  if (store !== undefined && branch !== undefined) {
    throw new UsageError('--store and --branch both name the store. Give only one of them.');
  }
  if (store) return (await import('../store/directory.ts')).directoryStorage(store);
  if (!branch) throw new UsageError('Say where the store is, with --store DIR or --branch NAME.');
  const { token, serverUrl } = githubEnvironment(process.env);
  const { originStorage } = await import('../store/git-origin.ts');
  return originStorage({ cwd: process.cwd(), branch, token, serverUrl });
}
