import { type Command, InvalidArgumentError } from 'commander';
import { print, printJson, warn } from '../../host/output.ts';
import { githubEnvironment } from '../../sources/github/environment.ts';
import { withSettingsOptions } from '../settings-options.ts';
import { type StoreOptions, storageFrom, withStoreOptions } from '../store-options.ts';

interface Options extends StoreOptions {
  repo?: string;
  config?: string;
  catalog?: string;
  dryRun?: boolean;
  json?: boolean;
}

function repositoryName(text: string): string {
  if (!/^[\w-]+\/[\w.-]+$/.test(text))
    throw new InvalidArgumentError('Give OWNER/NAME, such as acme/widgets.');
  return text;
}

export function define(command: Command): void {
  withSettingsOptions(withStoreOptions(command))
    .description("Adopt a market that DartLab's Forge published, into an empty store.")
    .argument('<dir>', 'the folder that holds marketIndex.json and items/')
    .option(
      '--repo <owner/name>',
      'the repository, if it was renamed since or the market is empty',
      repositoryName,
    )
    .option('--dry-run', 'show what would be imported, and change nothing')
    .option('--json', 'print the report as JSON')
    .action(run);
}

async function run(folder: string, options: Options): Promise<void> {
  const storage = await storageFrom(options);
  const settings = await (await import('../../settings/load.ts')).loadSettings(options);
  const { describeImport, importMarket } = await import('../../import/index.ts');
  const { serverUrl } = githubEnvironment(process.env);
  const { repo: repository, dryRun } = options;
  const report = await importMarket({ folder, storage, settings, repository, serverUrl, dryRun });
  for (const warning of report.warnings) warn(`warning: ${warning}`);
  if (options.json) printJson(report);
  else print(describeImport(report).join('\n'));
}
