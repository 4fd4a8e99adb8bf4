import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from '../../../contract/terms.ts';
import { print, printJson, warn } from '../../host/output.ts';

interface Flags {
  market?: string[];
  remove?: boolean;
  language: Language;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('Check installed skills against their markets: outdated, edited, deprecated or recalled.')
    .argument(
      '[dir...]',
      "projects, folders of skills or skills (default: the agents' folders, here and at home)",
    )
    .option(
      '--market <dir|url|owner/repo#branch>',
      'ask this market about its skills, whatever they name; may be repeated',
      (market: string, earlier: string[] = []) => [...earlier, market],
    )
    .option('--remove', 'delete the recalled skills that were not edited')
    .addOption(new Option('--language <code>', 'of the advice').choices(LANGUAGES).default('en'))
    .option('--json', 'print JSON')
    .action(async (dirs: string[], { market, remove, language, json }: Flags) => {
      const { audit } = await import('../../lookup/audit/index.ts');
      const { describeAudit } = await import('../../../market/lookup/audit/describe.ts');
      const report = await audit({ dirs, markets: market, remove, language });
      if (json) printJson(report);
      else print(describeAudit(report, language));
      for (const error of report.errors) warn(`error: ${error}`);
      if (!report.ok) process.exitCode = 1;
    });
}
