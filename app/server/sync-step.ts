import { ForgeError } from '../../contract/error.ts';
import type { Config } from '../../contract/settings/config.ts';
import { INSTALL_BRANCH } from '../../contract/store/layout.ts';
import { foldName } from '../../contract/text.ts';
import { entersMarket } from '../../market/thread/entrance.ts';
import { settingsFrom } from '../settings/load.ts';
import { locateSettings } from '../settings/locate.ts';
import { connectGitHub } from '../sources/github/index.ts';
import { ReserveError, type ThreadSource } from '../sources/source.ts';
import { createUploads } from '../sources/uploads.ts';
import { NotPushedError } from '../store/git-remote.ts';
import type { Storage } from '../store/storage.ts';
import { following } from '../sync/event-lead.ts';
import { checkpointsIn } from '../sync/forge-comments.ts';
import { DEFAULT_MAX_COMMENTS } from '../sync/outbox.ts';
import { warningsOf } from '../sync/report.ts';
import { POSTPONED } from '../sync/shortfalls.ts';
import { sync } from '../sync/sync.ts';
import type { SyncReport } from '../sync/types.ts';
import { APP_FIXES } from './github-app.ts';
import type { Backlog, Entry, Task } from './queue/queue.ts';
import { stateBranchOf } from './state-branch.ts';
import type { Step, StepContext } from './step.ts';

/** A refused comment may be refused for good, as in a locked thread. */
const COMMENT_ATTEMPTS = 3;

export const syncStep: Step = async (context, entries) => {
  const { access, job, log } = context;
  if (!access.hasDiscussions) return;
  const tasks = entries.map(({ task }) => task);
  const leads = following(tasks.filter((task) => task.kind === 'discussion'));
  const full = tasks.some(({ kind }) => kind === 'full');
  const repository = `${access.owner}/${access.repo}`;
  const github = { ...context.github, repository, token: access.token };
  const { source, writer } = connectGitHub({ ...github, fixes: APP_FIXES });
  // Before the settings are fetched, which a flood of events would otherwise pay for each time.
  if (tasks.every(isPatient) && (await source.isInReserve())) throw new ReserveError(POSTPONED);
  const located = await locateSettings(context.filesAt());
  const settings = await settingsFrom(located);
  const storage = stateBranchOf(context);
  if (!located.config && !(await hasMarket(source, storage, settings.config, leads.discussions))) return;

  const report = await sync({
    source,
    writer,
    storage: withDispatch(storage, job.backlog),
    settings,
    installBranch: INSTALL_BRANCH,
    keepsInstallBranch: true,
    uploads: createUploads(github),
    ...leads,
    canWait: tasks.every((task) => isPatient(task) || (task.kind === 'discussion' && task.by !== undefined)),
    full,
  });
  const { threadsRead, changed, commands, committed, comments } = report;
  log.info(
    {
      full,
      threadsRead,
      changed: changed.length,
      commands,
      committed,
      comments: comments.written + comments.replies,
    },
    'Synced',
  );
  for (const warning of warningsOf(report)) log.warn(warning);
  if (report.held.length > 0 || report.installRefusal)
    log.error({ held: report.held }, `Needs a maintainer: ${report.failure}`);
  if (report.postponed && (await source.isInReserve())) await waitForBudget(job.backlog, entries, report);
  await keepWhatIsLeft(context, entries, report);
};

const isPatient = (task: Task): boolean =>
  task.kind === 'discussion' ? task.urgency === 'none' : task.kind !== 'full' || task.canWait === true;

/**
 * Keeps every lead, but as one that can wait, or each later event would spend the reserve on it again.
 * A takedown that did not get through has one more try first.
 */
async function waitForBudget(backlog: Backlog, entries: Entry[], { failure }: SyncReport): Promise<never> {
  const impatient = entries.filter(({ task }) => !isPatient(task));
  for (const { task } of impatient) {
    await backlog.put(
      task.kind === 'discussion'
        ? { ...task, urgency: task.urgency === 'takedown' && failure ? 'removal' : 'none' }
        : { kind: 'full', canWait: true },
    );
  }
  await backlog.remove(impatient);
  throw new ReserveError(failure ?? POSTPONED);
}

/** The app may be installed on a whole organisation. A repository that never asked for a market gets no branch. */
async function hasMarket(
  source: ThreadSource,
  storage: Storage,
  config: Config,
  named: readonly number[],
): Promise<boolean> {
  // The store first: it costs none of the budget, and outlasts a category's name.
  const checkout = await storage.checkOut({ readOnly: true, expected: [] });
  if ((await checkout.list().finally(() => checkout.close())).length > 0) return true;
  if (await source.isInReserve()) throw new ReserveError(POSTPONED);
  const { categories } = await source.survey(null);
  if (categories.some(({ name }) => foldName(name) === foldName(config.category))) return true;
  return (await source.read(named)).some(
    (answer) =>
      answer.status !== 'gone' &&
      (entersMarket(answer.thread, config) || checkpointsIn(answer.thread).some(({ author }) => author.bot)),
  );
}

const withDispatch = (storage: Storage, backlog: Backlog): Storage => ({
  ...storage,
  async checkOut(options) {
    const checkout = await storage.checkOut(options);
    return {
      ...checkout,
      commit: (...change) => owingDispatch(backlog, () => checkout.commit(...change)),
    };
  },
});

/** Noted first, so that a process that dies just after its commit still owes the site's build. */
async function owingDispatch<Outcome>(backlog: Backlog, commit: () => Promise<Outcome>): Promise<Outcome> {
  const owed = async (): Promise<Entry[]> =>
    (await backlog.list()).filter(({ task }) => task.kind === 'dispatch');
  if ((await owed()).length > 0) return commit();
  await backlog.put({ kind: 'dispatch' });
  try {
    return await commit();
  } catch (error) {
    if (error instanceof NotPushedError) await backlog.remove(await owed());
    throw error;
  }
}

/** Throws if the job must run again. The store knows what to retry, so the costly sweep is not repeated. */
async function keepWhatIsLeft({ job }: StepContext, entries: Entry[], report: SyncReport): Promise<void> {
  const { comments, held, postponed, deferred } = report;
  // No retry mends a rewound store, or an install branch that is somebody else's.
  const isLasting = held.length > 0 || report.failure === report.installRefusal;
  const failure = isLasting && !postponed && deferred.length === 0 ? null : report.failure;
  const named = entries.some(({ task }) => task.kind === 'discussion');
  const wasCapped =
    named && comments.written + comments.replies + comments.failed.length >= DEFAULT_MAX_COMMENTS;
  const mayYetWrite = wasCapped || (comments.failed.length > 0 && job.attempt < COMMENT_ATTEMPTS);
  if (!failure && !postponed && !(mayYetWrite && comments.owed > 0)) return;
  await job.backlog.put({ kind: 'catch-up' });
  await job.backlog.remove(entries.filter(({ task }) => task.kind !== 'discussion'));
  throw new ForgeError(
    failure ?? (postponed ? POSTPONED : `Comments still to be written: ${comments.owed}.`),
  );
}
