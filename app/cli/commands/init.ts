import { type Command, Option } from 'commander';
import { LANGUAGES } from '../../../contract/terms.ts';
import { print, printJson } from '../../host/output.ts';
import { withSettingsOptions } from '../settings-options.ts';

export function define(command: Command): void {
  withSettingsOptions(command)
    .description('set a repository up, or upgrade its workflows; it remembers its flags')
    .addOption(new Option('--language <code>', 'of the form and the checklist').choices(LANGUAGES))
    .option('--action <owner/repo@ref>', 'where the Action lives (default: where this was installed from)')
    .option('--repo <owner/name>', 'the repository (default: from the git remote)')
    .option('--embed <path>', "put the market in this folder of the repository's own Pages site")
    .option('--app', 'the Probot app syncs and checks, so the workflow only builds')
    .option('--publish-private', 'publish to Pages even if the repository is private')
    .option('--no-embed', 'forget --embed')
    .option('--no-app', 'forget --app')
    .option('--no-publish-private', 'forget --publish-private')
    .option('--no-action', 'forget --action')
    .option('--no-repo', 'forget --repo')
    .option('--no-config', 'forget --config')
    .option('--no-catalog', 'forget --catalog')
    .option('--no-language', 'forget --language')
    .option('--take-pages', 'use Pages although a branch or file suggests an earlier site')
    .option('--force', 'replace edited workflows, and a form that differs; the configuration is always kept')
    .option('--dry-run', 'show what would be written, and write nothing')
    .option('--json', 'print the result as JSON')
    .action(async (options) => {
      const [{ init }, { describeInit }] = await Promise.all([
        import('../../init/init.ts'),
        import('../../init/report.ts'),
      ]);
      const report = await init(process.cwd(), options);
      if (options.json) printJson(report);
      else print(describeInit(report));
    });
}
