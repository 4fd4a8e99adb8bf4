import { marketPermissions } from './market-workflow.ts';
import { MARKET_WORKFLOW, type Setup, TRIAGE_WORKFLOW, WORKFLOWS } from './setup.ts';
import { indent, lines, workflow } from './workflow-steps.ts';

const ABOUT = `\
Starts the market's other workflows by the clock. After 60 days without activity in a public repository, GitHub
disables every workflow file that has a schedule, so this one holds nothing else. Enable it again under Actions.`;

/** `callable` names the workflow files that it may call. Null if that leaves it nothing to do. */
export function scheduleWorkflow(setup: Setup, callable: readonly string[]): string | null {
  const calls = [
    { name: 'daily', cron: '23 3 * * *', file: MARKET_WORKFLOW, permissions: marketPermissions(setup) },
    { name: 'weekly', cron: '41 5 * * 1', file: TRIAGE_WORKFLOW, permissions: ['contents: read'] },
  ].filter(({ file }) => callable.includes(file));
  if (calls.length === 0) return null;
  return workflow({
    about: ABOUT,
    name: 'Skill market schedule',
    on: lines('schedule:', ...calls.map(({ cron }) => `  - cron: '${cron}'`)),
    jobs: calls.map(({ name, cron, file, permissions }) =>
      lines(
        `${name}:`,
        `  if: github.event.schedule == '${cron}'`,
        `  uses: ./${WORKFLOWS}/${file}`,
        '  # Each job there takes only its own part of these.',
        '  permissions:',
        indent(permissions.join('\n'), 4),
      ),
    ),
  });
}
