import { MARKET_WORKFLOW, WORKFLOWS } from '../../setup.ts';
import { type Finding, fix, ok } from '../finding.ts';
import type { Installed, Workflow } from '../installed.ts';
import type { Rest } from '../reader.ts';
import type { Subject } from '../subject.ts';

export const workflowPage = (home: string, file: string): string =>
  `${home}/actions/workflows/${encodeURIComponent(file)}`;

export async function checkWorkflows(subject: Subject): Promise<Finding | Finding[]> {
  const { words, home } = subject;
  const installed = await subject.installed();
  if (installed.workflows.length === 0) return fix(words.workflows.none, `${home}/actions`);
  return [
    ...installed.workflows
      .filter(({ jobs }) => !jobs)
      .map(({ file }) => fix(words.workflows.broken(file), workflowPage(home, file))),
    ...embedding(subject, installed),
    ...deploying(subject, installed),
    ...(await subject.attempt(
      words.workflows.whetherOn,
      () => states(subject, installed.workflows),
      `${home}/actions`,
    )),
  ];
}

async function states({ github, words, home }: Subject, workflows: Workflow[]): Promise<Finding[]> {
  const listed = await github.list<Rest['workflow']>('/actions/workflows', 'Actions');
  const faults = workflows.flatMap(({ file }) => {
    const state = listed.find(({ path }) => path === `${WORKFLOWS}/${file}`)?.state;
    if (state === 'active') return [];
    if (!state) return fix(words.workflows.unlisted(file), `${home}/settings/actions`);
    const said = state === 'disabled_inactivity' ? words.workflows.idle : words.workflows.disabled;
    return fix(said(file), workflowPage(home, file));
  });
  return faults.length > 0 ? faults : [ok(words.workflows.on(workflows.map(({ file }) => file)))];
}

function deploying({ words, home }: Subject, installed: Installed): Finding[] {
  const { isEmbedded, builder, deploysToPages, deploys, verifies } = installed;
  const source = (file: string): string => `${home}/blob/HEAD/${WORKFLOWS}/${file}`;
  if (isEmbedded && builder && deploysToPages && deploys.length + verifies.length === 0) {
    return [fix(words.workflows.unverified(builder.file), source(builder.file))];
  }
  return deploys
    .filter(({ workflow, job }) => !job.concurrency && !workflow.concurrency)
    .map(({ workflow: { file } }) => fix(words.workflows.ungrouped(file), source(file)));
}

/** The step and the trigger that `init` leaves to be pasted. */
function embedding({ words, home }: Subject, { isEmbedded, builder, app, workflows }: Installed): Finding[] {
  if (!isEmbedded) return [];
  const folder = `${home}/tree/HEAD/${WORKFLOWS}`;
  // Only the app with an embedded market does without that file, so it may just as well be lost.
  const mayBeLost = app && !workflows.some(({ file }) => file === MARKET_WORKFLOW);
  if (!builder) return [fix(mayBeLost ? words.workflows.idleMarket : words.workflows.notEmbedded, folder)];
  const trigger = builder.triggers.repository_dispatch as { types?: string | string[] } | null | undefined;
  const hears = trigger !== undefined && [trigger?.types ?? 'skill-market'].flat().includes('skill-market');
  return hears
    ? []
    : [fix(words.workflows.deaf(builder.file), `${home}/blob/HEAD/${WORKFLOWS}/${builder.file}`)];
}
