import type { Logger } from 'pino';
import { messageOf } from '../../contract/error.ts';
import { SettingsError } from '../settings/reader.ts';
import { checkStep } from './check-step.ts';
import { type GitHubApp, isRefusal } from './github-app.ts';
import type { ServerOptions } from './options.ts';
import { pushStep } from './push-step.ts';
import type { Entry, Job, Task } from './queue/queue.ts';
import { remoteReader } from './remote-settings.ts';
import { createBlobCache, RepositoryFiles } from './repository-files.ts';
import type { Step, StepContext } from './step.ts';
import { syncStep } from './sync-step.ts';

/** The repository's own workflow builds the site on this event. */
const dispatchStep: Step = async ({ access: { client, owner, repo } }) => {
  await client.request('POST /repos/{owner}/{repo}/dispatches', { owner, repo, event_type: 'skill-market' });
};

/** In order. A merged step takes all its tasks at once, any other one at a time. */
const STEPS: { name: string; kinds: Task['kind'][]; merged: boolean; run: Step }[] = [
  { name: 'push', kinds: ['push'], merged: true, run: pushStep },
  { name: 'sync', kinds: ['discussion', 'catch-up', 'full'], merged: true, run: syncStep },
  { name: 'dispatch', kinds: ['dispatch'], merged: true, run: dispatchStep },
  { name: 'check', kinds: ['check'], merged: false, run: checkStep },
];

/** What a queue calls to work off one repository's backlog. */
export function createWork(
  app: GitHubApp,
  github: ServerOptions['github'],
  root: Logger,
): (job: Job) => Promise<void> {
  const cache = createBlobCache();
  return async (job) => {
    const { target, backlog, attempt } = job;
    const log = root.child({ repository: target.name, installation: target.installationId, attempt });
    const entries = await backlog.list();
    if (entries.length === 0) return;
    log.info({ tasks: entries.length }, 'Started');
    const access = await app.accessTo(target).catch((error) => dropOrThrow(error, job, entries, log));
    if (!access) return;
    if (access.archived) return backlog.remove(entries);
    await runSteps({
      job,
      access,
      github,
      log,
      filesAt: (sha) => remoteReader(new RepositoryFiles(access, cache, sha)),
    });
  };
}

/** One step's failure holds back no other. */
async function runSteps(context: StepContext): Promise<void> {
  const { job } = context;
  const failures: unknown[] = [];
  for (const { name, kinds, merged, run } of STEPS) {
    const log = context.log.child({ step: name });
    const due = (await job.backlog.list()).filter(({ task }) => kinds.includes(task.kind));
    for (const entries of merged && due.length > 0 ? [due] : due.map((entry) => [entry])) {
      await run({ ...context, log }, entries)
        .then(() => job.backlog.remove(entries))
        .catch((error) => dropOrThrow(error, job, entries, log))
        .catch((error) => failures.push(error));
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Tasks that can never succeed as things stand are dropped. Whoever mends the cause sets off a new event. */
async function dropOrThrow(error: unknown, { backlog }: Job, entries: Entry[], log: Logger): Promise<null> {
  if (!(error instanceof SettingsError) && !isRefusal(error)) {
    log.warn(`Will be tried again: ${messageOf(error)}`);
    throw error;
  }
  log.error(`Given up: ${messageOf(error)}`);
  await backlog.remove(entries);
  return null;
}
