import type { Command } from 'commander';
import { keepHeapSmall } from '../../host/heap.ts';
import { print, printJson, warn } from '../../host/output.ts';
import { sizeWarning } from '../../publish/build/size-warning.ts';
import { withSettingsOptions } from '../settings-options.ts';
import { storageFrom, withStoreOptions } from '../store-options.ts';

export function define(command: Command): void {
  withSettingsOptions(withStoreOptions(command))
    .description('write the site, with the published JSON and the files for agents at its root')
    .requiredOption('--out <dir>', 'the folder to write; files that the Forge did not write are kept')
    .option('--site <url>', 'where the site will be served, with any sub-path (default: site.url)')
    .option('--data-only', 'leave the pages out')
    .option('--json', 'print the result as JSON')
    .action(async (options) => {
      keepHeapSmall();
      const [{ build }, { loadSettings }] = await Promise.all([
        import('../../publish/build/build.ts'),
        import('../../settings/load.ts'),
      ]);
      const report = await build({
        storage: await storageFrom(options),
        settings: await loadSettings(options),
        out: options.out,
        siteUrl: options.site,
        dataOnly: options.dataOnly,
      });
      if (report.siteUrl === null && !options.dataOnly) {
        warn(
          "No site address was given, so the site works only at a host's root, with no sitemap or install commands. " +
            'Set --site, or site.url in the configuration.',
        );
      }
      const tooLarge = sizeWarning(report.bytes);
      if (tooLarge) warn(tooLarge);
      if (options.json) printJson(report);
      else
        print(
          `Built ${report.out} (skills: ${report.skills}, pages: ${report.pages}, files: ${report.files}).`,
        );
    });
}
