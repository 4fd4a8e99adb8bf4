import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from '../../../contract/terms.ts';
import type { CheckInput } from '../../check/index.ts';
import { print, printJson } from '../../host/output.ts';
import { withSettingsOptions } from '../settings-options.ts';
import { type StoreOptions, storageFrom, withStoreOptions } from '../store-options.ts';

interface Options extends StoreOptions {
  format: 'text' | 'json' | 'github';
  json?: boolean;
  market?: string;
  language?: Language;
  config?: string;
  catalog?: string;
}

export function define(command: Command): void {
  withStoreOptions(withSettingsOptions(command))
    .description('check Packs, the configuration and the catalogue')
    .argument('[paths...]', 'files, or folders to search for *.pack.md (default: the whole repository)')
    .addOption(
      new Option('--format <format>', 'how findings are printed')
        .choices(['text', 'json', 'github'])
        .default('text'),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(
      new Option(
        '--market <dir|url>',
        "warn if the catalogue would break one of this market's accepted skills",
      ).conflicts(['store', 'branch']),
    )
    .addOption(
      new Option('--language <code>', "of a Pack's findings (default: as configured, or en)").choices(
        LANGUAGES,
      ),
    )
    .action(async (paths: string[], options: Options) => {
      const { checkOnDisk, describeCheck, printForGitHub } = await import('../../check/index.ts');
      const skills = await skillsOf(options);
      const report = await checkOnDisk({ ...options, paths: paths.length > 0 ? paths : ['.'], skills });
      if (options.format === 'json') printJson(report);
      else if (options.format === 'github') await printForGitHub(report);
      else print(describeCheck(report).join('\n'));
      if (!report.ok) process.exitCode = 1;
    });
}

async function skillsOf(options: Options): Promise<CheckInput['skills']> {
  if (options.market) return (await import('../../check/index.ts')).publishedSkills(options.market);
  if (!options.store && !options.branch) return undefined;
  return (await import('../../check/index.ts')).storedSkills(await storageFrom(options));
}
