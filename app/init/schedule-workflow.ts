import { permissionsToCall } from './called-workflow.ts';
import { marketPermissions } from './market-workflow.ts';
import { MARKET_WORKFLOW, type Setup, TRIAGE_WORKFLOW, WORKFLOWS } from './setup.ts';
import { indent, lines, workflow } from './workflow-steps.ts';

const ABOUT = `\
Starts the market's other workflows by the clock. After 60 days without activity in a public repository, GitHub
disables every workflow file that has a schedule, so this one holds nothing else. Enable it again under Actions.`;

/** `files` holds the set-up's workflows by name, each with its text if it is an edited one. Null if none can be called. */
export function scheduleWorkflow(setup: Setup, files: ReadonlyMap<string, string | null>): string | null {
  const calls = [
    { name: 'daily', cron: '23 3 * * *', file: MARKET_WORKFLOW, permissions: marketPermissions(setup) },
    { name: 'weekly', cron: '41 5 * * 1', file: TRIAGE_WORKFLOW, permissions: ['contents: read'] },
  ].flatMap((call) => {
    const edited = files.get(call.file);
    if (edited === undefined) return [];
    const permissions = edited === null ? call.permissions : permissionsToCall(edited, call.permissions);
    return permissions ? [{ ...call, permissions }] : [];
  });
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
        typeof permissions === 'string' || permissions.length === 0
          ? `  permissions: ${permissions.length === 0 ? '{}' : permissions}`
          : `  permissions:\n${indent(permissions.join('\n'), 4)}`,
      ),
    ),
  });
}
