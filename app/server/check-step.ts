import { type CheckReport, checkPullRequest, checkRunOf } from '../check/index.ts';
import { changedFiles } from '../sources/github/changed-files.ts';
import type { Task } from './queue/queue.ts';
import { stateBranchOf } from './state-branch.ts';
import type { Step, StepContext } from './step.ts';

const CHECK_NAME = 'Skill market';
/** Anyone can open a pull request, and must not spend the installation's rate limit with it. */
export const MAX_CHECKED_PACKS = 100;
export const MAX_ANNOTATION_REQUESTS = 20;

type Check = Extract<Task, { kind: 'check' }>;

export const checkStep: Step = async (context, entries) => {
  for (const { task } of entries) if (task.kind === 'check') await check(context, task);
};

async function check(context: StepContext, task: Check): Promise<void> {
  const { access, log } = context;
  const changed = await changedFiles(access.client, access, task.pullRequest);
  const isCutShort = !changed.isWhole && changed.touched.length > 0;
  if (isCutShort) log.warn('GitHub did not list every changed file, so some Packs may go unchecked.');
  const report = await checkPullRequest({
    files: context.filesAt(task.headSha),
    changed,
    withSettings: isCutShort,
    maxPacks: MAX_CHECKED_PACKS,
    stateBranch: () => stateBranchOf(context),
    warn: (message) => log.warn(message),
  });
  // A pull request that has nothing to do with the market gets no check run.
  if (report.files.length === 0) return;
  await postCheckRun(context, task, report);
  log.info({ pullRequest: task.pullRequest, files: report.files.length, ok: report.ok }, 'Checked');
}

/**
 * GitHub appends annotations, so no request is ever repeated: a retry makes a new run, which supersedes this.
 * The verdict goes with the first request, so that a failure later leaves nothing pending.
 */
async function postCheckRun({ access }: StepContext, task: Check, report: CheckReport): Promise<void> {
  const { client, owner, repo } = access;
  const { conclusion, title, summary, batches } = checkRunOf(report);
  const [first, ...rest] = batches.slice(0, MAX_ANNOTATION_REQUESTS);
  const { data } = await client.request('POST /repos/{owner}/{repo}/check-runs', {
    owner,
    repo,
    name: CHECK_NAME,
    head_sha: task.headSha,
    external_id: String(task.pullRequest),
    status: 'completed',
    conclusion,
    output: { title, summary, annotations: first },
  });
  for (const annotations of rest) {
    await client.request('PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}', {
      owner,
      repo,
      check_run_id: data.id,
      output: { title, summary, annotations },
    });
  }
}
