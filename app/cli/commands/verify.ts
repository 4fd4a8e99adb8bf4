import type { Command } from 'commander';
import { ForgeError } from '../../../contract/error.ts';
import { print, printJson } from '../../host/output.ts';
import { withSettingsOptions } from '../settings-options.ts';
import { type StoreOptions, storageFrom, withStoreOptions } from '../store-options.ts';

export function define(command: Command): void {
  withSettingsOptions(withStoreOptions(command))
    .description('Check a store for damage. The configuration and the catalogue make no difference to it.')
    .option('--json', 'print the report as JSON')
    .action(run);
}

async function run(options: StoreOptions & { json?: boolean }): Promise<void> {
  const storage = await storageFrom(options);
  const report = await (await import('../../store/verify.ts')).verifyStore(storage);
  const { ok, threads, entries, objects, damage } = report;
  if (options.json) printJson(report);
  else if (ok)
    print(`The store is whole. Threads: ${threads}. Ledger entries: ${entries}. Stored objects: ${objects}.`);
  else print(damage.map(({ path, problem }) => `${path} ${problem}`).join('\n'));
  if (!ok) {
    const paths = [...new Set(damage.map(({ path }) => path))];
    const others = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
    throw new ForgeError(
      `The store is damaged: ${paths[0]}${others}. Restore from a backup or from the branch's history.`,
    );
  }
}
