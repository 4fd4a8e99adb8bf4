import { type Command, Option } from 'commander';
import { ForgeError, UsageError } from '../../../contract/error.ts';
import type { Publication } from '../../../contract/published/publication.ts';
import { LANGUAGES, type Language, languageOrEnglish } from '../../../contract/terms.ts';
import { print, printJson, warn } from '../../host/output.ts';
import { withSettingsOptions } from '../settings-options.ts';
import { type StoreOptions, storageFrom, withStoreOptions } from '../store-options.ts';

const FORMATS = ['text', 'markdown', 'json'] as const;

interface Options extends StoreOptions {
  market?: string;
  config?: string;
  catalog?: string;
  format: (typeof FORMATS)[number];
  language?: Language;
  release?: boolean;
}

export function define(command: Command): void {
  withSettingsOptions(withStoreOptions(command))
    .description('List what needs a maintainer, oldest first, each with the command to paste.')
    .addOption(
      new Option('--market <dir|url>', 'a published market, in place of a store and its settings').conflicts([
        'store',
        'branch',
        'config',
        'catalog',
      ]),
    )
    .option(
      '--release',
      'list curated skills and builtin candidates; fail on an open defect or a broken caller',
    )
    .addOption(new Option('--format <format>', 'how the list is printed').choices(FORMATS).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(
      new Option('--language <code>', "of the list (default: the market's own, or en)").choices(LANGUAGES),
    )
    .action(run);
}

async function marketOf(options: Options): Promise<Pick<Publication, 'index' | 'graph'>> {
  if (options.market) return (await import('../../lookup/published.ts')).loadPublished(options.market);
  if (options.store === undefined && options.branch === undefined) {
    throw new UsageError('Say where the market is, with --store DIR, --branch NAME or --market DIR|URL.');
  }
  const storage = await storageFrom(options);
  const settings = await (await import('../../settings/load.ts')).loadSettings(options);
  return (await import('../../publish/load.ts')).loadPublication(storage, settings);
}

async function run(options: Options): Promise<void> {
  const { index, graph } = await marketOf(options);
  const { releaseCheck, triage, triageMarkdown, triageText } = await import(
    '../../../market/triage/index.ts'
  );
  const result = options.release ? releaseCheck(index) : triage(index, graph);
  const language = options.language ?? languageOrEnglish(index.meta.language);
  if (options.branch !== undefined) {
    const { stoppedSchedule } = await import('../../init/stopped-schedule.ts');
    const stopped = await stoppedSchedule(await storageFrom(options), language);
    if (stopped) warn(stopped);
  }
  if (options.format === 'json') printJson(result);
  else print((options.format === 'markdown' ? triageMarkdown : triageText)(result, language));
  if (!result.ok) {
    throw new ForgeError(
      'The release check failed. Resolve the defects and mend the plans that it lists, or withdraw those skills.',
    );
  }
}
