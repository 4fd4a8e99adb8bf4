import type { Logger } from 'pino';
import { messageOf } from '../../contract/error.ts';
import { SettingsError } from '../settings/reader.ts';
import { RateLimitError } from '../sources/source.ts';
import { LostStoreError } from '../sync/losses.ts';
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

interface Stage {
  name: string;
  takes: (task: Task) => boolean;
  /** All its tasks at once, rather than one at a time. */
  merged: boolean;
  run: Step;
}

const ofKind =
  (...kinds: Task['kind'][]) =>
  ({ kind }: Task): boolean =>
    kinds.includes(kind);
const isUrgent = (task: Task): boolean => task.kind === 'discussion' && task.urgency !== 'none';
const isSync = ofKind('discussion', 'catch-up', 'full');

const URGENT: Stage = { name: 'sync', takes: isUrgent, merged: true, run: syncStep };
const DISPATCH: Stage = { name: 'dispatch', takes: ofKind('dispatch'), merged: true, run: dispatchStep };
/** In order. */
const STAGES: Stage[] = [
  { name: 'push', takes: ofKind('push'), merged: true, run: pushStep },
  { name: 'sync', takes: (task) => isSync(task) && !isUrgent(task), merged: true, run: syncStep },
  DISPATCH,
  { name: 'check', takes: ofKind('check'), merged: false, run: checkStep },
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

/** One step's failure holds back no other. What is urgent, and its site, go before each of the others. */
async function runSteps(context: StepContext): Promise<void> {
  const { job } = context;
  const failures: unknown[] = [];
  const hurried = new Set<string>();
  const dueFor = async ({ takes }: Stage): Promise<Entry[]> =>
    (await job.backlog.list()).filter(({ task }) => takes(task));

  async function perform({ name, run }: Stage, entries: Entry[]): Promise<void> {
    if (entries.length === 0) return;
    const log = context.log.child({ step: name });
    await run({ ...context, log }, entries)
      .then(() => job.backlog.remove(entries))
      .catch((error) => dropOrThrow(error, job, entries, log))
      .catch((error) => failures.push(error));
  }

  async function hurry(): Promise<void> {
    const urgent = (await dueFor(URGENT)).filter(({ stamp }) => !hurried.has(stamp));
    if (urgent.length === 0) return;
    for (const { stamp } of urgent) hurried.add(stamp);
    await perform(URGENT, urgent);
    await perform(DISPATCH, await dueFor(DISPATCH));
  }

  await hurry();
  for (const stage of STAGES) {
    const due = await dueFor(stage);
    for (const entries of stage.merged ? [due] : due.map((entry) => [entry])) {
      await perform(stage, entries);
      await hurry();
    }
  }
  // A wait for the budget has no last attempt, so it must not be hidden by a failure that has.
  if (failures.length > 0) throw failures.find((error) => error instanceof RateLimitError) ?? failures[0];
}

/** Tasks that can never succeed as things stand are dropped. Whoever mends the cause sets off a new event. */
async function dropOrThrow(error: unknown, { backlog }: Job, entries: Entry[], log: Logger): Promise<null> {
  // No retry can bring a store back. Its tasks are kept for the push that does.
  if (error instanceof LostStoreError) {
    log.error(`Needs a maintainer: ${error.message}`);
    return null;
  }
  if (!(error instanceof SettingsError) && !isRefusal(error)) {
    log.warn(`Will be tried again: ${messageOf(error)}`);
    throw error;
  }
  log.error(`Given up: ${messageOf(error)}`);
  await backlog.remove(entries);
  return null;
}
