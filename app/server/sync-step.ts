import { ForgeError } from '../../contract/error.ts';
import type { Config } from '../../contract/settings/config.ts';
import { foldName } from '../../contract/text.ts';
import { entersMarket } from '../../market/thread/entrance.ts';
import { settingsFrom } from '../settings/load.ts';
import { locateSettings } from '../settings/locate.ts';
import { connectGitHub } from '../sources/github/index.ts';
import type { ThreadSource } from '../sources/source.ts';
import { createUploads } from '../sources/uploads.ts';
import { NotPushedError } from '../store/git-remote.ts';
import type { Storage } from '../store/storage.ts';
import { DEFAULT_MAX_COMMENTS } from '../sync/outbox.ts';
import { warningsOf } from '../sync/report.ts';
import { sync } from '../sync/sync.ts';
import type { SyncReport } from '../sync/types.ts';
import { APP_FIXES } from './github-app.ts';
import type { Backlog, Entry } from './queue/queue.ts';
import { stateBranchOf } from './state-branch.ts';
import type { Step, StepContext } from './step.ts';

/** A refused comment may be refused for good, as in a locked thread. */
const COMMENT_ATTEMPTS = 3;

export const syncStep: Step = async (context, entries) => {
  const { access, job, log } = context;
  if (!access.hasDiscussions) return;
  const tasks = entries.map(({ task }) => task);
  const discussions = tasks.flatMap((task) => (task.kind === 'discussion' ? task.number : []));
  const located = await locateSettings(context.filesAt());
  const full = tasks.some(({ kind }) => kind === 'full');
  const settings = await settingsFrom(located);
  const repository = `${access.owner}/${access.repo}`;
  const github = { ...context.github, repository, token: access.token };
  const { source, writer } = connectGitHub({ ...github, fixes: APP_FIXES });
  const storage = stateBranchOf(context);
  if (!located.config && !(await hasMarket(source, storage, settings.config, discussions))) return;

  const report = await sync({
    source,
    writer,
    storage: withDispatch(storage, job.backlog),
    settings,
    uploads: createUploads(github),
    discussions,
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
  await keepWhatIsLeft(context, entries, report);
};

/** The app may be installed on a whole organisation. A repository that never asked for a market gets no branch. */
async function hasMarket(
  source: ThreadSource,
  storage: Storage,
  config: Config,
  named: number[],
): Promise<boolean> {
  const { categories } = await source.survey(null);
  if (categories.some(({ name }) => foldName(name) === foldName(config.category))) return true;
  const answers = await source.read(named);
  if (answers.some((answer) => answer.status === 'read' && entersMarket(answer.thread, config))) return true;
  const checkout = await storage.checkOut({ readOnly: true });
  return (await checkout.list().finally(() => checkout.close())).length > 0;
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
async function keepWhatIsLeft(
  { job }: StepContext,
  entries: Entry[],
  { failure, comments }: SyncReport,
): Promise<void> {
  const named = entries.some(({ task }) => task.kind === 'discussion');
  const wasCapped =
    named && comments.written + comments.replies + comments.failed.length >= DEFAULT_MAX_COMMENTS;
  const mayYetWrite = wasCapped || (comments.failed.length > 0 && job.attempt < COMMENT_ATTEMPTS);
  if (!failure && !(mayYetWrite && comments.owed > 0)) return;
  await job.backlog.put({ kind: 'catch-up' });
  await job.backlog.remove(entries.filter(({ task }) => task.kind !== 'discussion'));
  throw new ForgeError(failure ?? `Comments still to be written: ${comments.owed}.`);
}
