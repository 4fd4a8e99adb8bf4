import { type Command, Option } from 'commander';
import { LANGUAGES } from '../../../contract/terms.ts';
import { print, printJson } from '../../host/output.ts';
import { withSettingsOptions } from '../settings-options.ts';

export function define(command: Command): void {
  withSettingsOptions(command)
    .description("check a repository's set-up on GitHub, and name each fix; it changes nothing")
    .option('--repo <owner/name>', 'the repository (default: from the git remote)')
    .addOption(new Option('--language <code>', 'of the report').choices(LANGUAGES))
    .option('--json', 'print the report as JSON')
    .action(async (options) => {
      const [{ doctor }, { describeDoctor, isNothingChecked }] = await Promise.all([
        import('../../init/doctor/doctor.ts'),
        import('../../init/doctor/report.ts'),
      ]);
      const report = await doctor(process.cwd(), options);
      if (options.json) printJson(report);
      else print(describeDoctor(report));
      if (report.counts.fix > 0 || isNothingChecked(report)) process.exitCode = 1;
    });
}
