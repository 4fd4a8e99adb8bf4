import type { Command } from 'commander';
import { UsageError } from '../../../contract/error.ts';
import { print, printJson } from '../../host/output.ts';
import { loadSettings, type SettingsOptions } from '../../settings/load.ts';
import { githubEnvironment } from '../../sources/github/environment.ts';
import { originBranch } from '../../store/git-origin.ts';
import { purge } from '../../store/git-purge.ts';
import { withSettingsOptions } from '../settings-options.ts';

const OUT_OF_REACH = [
  'Clones and forks, and any tag or other branch made from the old history. Ask their owners to delete them.',
  "The old commits on GitHub, which can be opened by their ids until it removes them. Ask GitHub Support (https://support.github.com), or your Enterprise Server's administrator.",
  'The artifacts of earlier workflow runs, which hold the old site. Delete those runs on the Actions page.',
  'The discussion itself, with the edit history of its posts. Delete it on GitHub.',
];

export function define(command: Command): void {
  command
    .description(
      'Replace the history of the state and install branches with one commit each, so that erased text leaves them.',
    )
    .requiredOption('--branch <name>', "the branch of this checkout's origin that holds the store");
  withSettingsOptions(command)
    .option('--yes', 'do it; it cannot be undone')
    .option('--json', 'print the report as JSON')
    .action(run);
}

async function run(
  options: SettingsOptions & { branch: string; yes?: boolean; json?: boolean },
): Promise<void> {
  const { branch, yes, json } = options;
  const { token, serverUrl } = githubEnvironment(process.env);
  const state = await originBranch({ cwd: process.cwd(), branch, token, serverUrl });
  const { config } = await loadSettings(options);
  const { branches } = await purge({ state, config, dryRun: !yes });
  if (json) printJson({ branches, outOfReach: OUT_OF_REACH });
  else {
    const outcomes = branches.map(({ branch: name, commit }) =>
      commit
        ? `The branch ${name} is now one commit, ${commit}, with the same files. If you lifted its protection, put it back.`
        : `This would replace the whole history of the branch ${name} with one commit of its present files, by a forced push.`,
    );
    print([...outcomes, 'A purge cannot reach:', ...OUT_OF_REACH.map((place) => `- ${place}`)].join('\n'));
  }
  if (!yes) throw new UsageError('Nothing was changed. A purge cannot be undone: add --yes to go ahead.');
}
