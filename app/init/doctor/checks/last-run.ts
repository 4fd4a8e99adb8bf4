import { MARKET_WORKFLOW, SCHEDULE_WORKFLOW } from '../../setup.ts';
import { type Finding, fix, note, ok, unchecked } from '../finding.ts';
import type { Workflow } from '../installed.ts';
import type { Rest } from '../reader.ts';
import type { Subject } from '../subject.ts';
import { workflowPage } from './workflows.ts';

type Run = Rest['workflow-run'];

const DAY_MS = 86_400_000;
/** GitHub starts a scheduled run late, and now and then drops one. */
const GRACE_DAYS = 2;
/** A waiting run is cancelled when a newer one takes its place. */
const SAYS_NOTHING = ['cancelled', 'skipped', 'neutral', 'stale'];

export async function checkLastRuns(subject: Subject): Promise<Finding | Finding[]> {
  const { words, home } = subject;
  const { workflows, builder } = await subject.installed();
  // A pull request's check is meant to fail at times, and triage runs under the schedule's name.
  const running = workflows.filter(
    (each) => each === builder || 'discussion' in each.triggers || 'schedule' in each.triggers,
  );
  if (running.length === 0) return unchecked(words.runs.needsWorkflows);
  const findings = running.map((workflow) => {
    const isCentral = workflow === builder || 'discussion' in workflow.triggers;
    const look = () => lastRun(subject, workflow, isCentral);
    return subject.attempt(words.runs.of(workflow.file), look, workflowPage(home, workflow.file));
  });
  return (await Promise.all(findings)).flat();
}

/** On the default branch, newest first. A fork's pull request may come from a branch of the same name. */
async function runsOf({ github }: Subject, file: string, filter = ''): Promise<Run[]> {
  const branch = encodeURIComponent((await github.repository()).default_branch);
  const path = `/actions/workflows/${encodeURIComponent(file)}/runs?branch=${branch}&per_page=30${filter}`;
  const { workflow_runs: runs } = await github.get<{ workflow_runs: Run[] }>(path, 'Actions');
  return runs.filter(({ event }) => !event.startsWith('pull_request'));
}

async function lastRun(subject: Subject, workflow: Workflow, isCentral: boolean): Promise<Finding> {
  const { words, home } = subject;
  const { file } = workflow;
  const page = workflowPage(home, file);
  const unmatched = unmatchedCron(workflow);
  if (unmatched) return fix(words.runs.unmatched(file, unmatched), page);
  const runs = await runsOf(subject, file);
  // Each scheduled run of ours has a job to do. A site's own workflow may skip one on purpose.
  const scheduled = runs.find((run) => run.event === 'schedule' && (isTelling(run) || isSkipped(run)));
  if (file === SCHEDULE_WORKFLOW && scheduled && isSkipped(scheduled)) {
    return fix(words.runs.skipped(file, timeOf(scheduled)), page);
  }
  if (runs.length === 0)
    return isCentral ? fix(words.runs.never(file), page) : note(words.runs.notYet(file), page);
  const last = runs.find(isTelling);
  if (!last) return unchecked(words.runs.unfinished(file), page);

  // A run for a discussion elsewhere succeeds by doing nothing, so it must not hide the last one that read everything.
  const period = periodInDays(workflow);
  const full =
    period && runs.every(isEvent)
      ? await runsOf(subject, file, '&event=schedule')
      : runs.filter((run) => !isEvent(run));
  const [lastFull, earlier] = full.filter(isTelling);
  // Nor must Monday's triage hide that day's sync.
  const isSameDay = file === SCHEDULE_WORKFLOW && earlier && startOf(last) - startOf(earlier) < DAY_MS / 2;
  const failed = [last, lastFull, isSameDay ? earlier : undefined].find(
    (run) => run && run.conclusion !== 'success',
  );
  if (failed) {
    return (await isMadeGood(subject, file, failed))
      ? ok(words.runs.madeGood(file))
      : fix(
          words.runs.failed(file, timeOf(failed), String(failed.conclusion)),
          `${home}/actions/runs/${failed.id}`,
        );
  }
  const isLate = (run: Run): boolean =>
    !!period && Date.now() - startOf(run) > (period + GRACE_DAYS) * DAY_MS;
  if (full[0] && isLate(full[0])) return fix(words.runs.stopped(file, timeOf(full[0])), page);
  if (lastFull && isLate(lastFull)) return unchecked(words.runs.unfinished(file), page);
  return ok(words.runs.succeeded(file, timeOf(last)), `${home}/actions/runs/${last.id}`);
}

/** The daily run is listed under the schedule that calls it. Of two runs in a row there, at most one is triage. */
async function isMadeGood(subject: Subject, file: string, failed: Run): Promise<boolean> {
  const { workflows } = await subject.installed();
  const schedule = workflows.find((each) => each.file === SCHEDULE_WORKFLOW);
  if (file !== MARKET_WORKFLOW || !JSON.stringify(schedule?.jobs ?? []).includes(`/${file}`)) return false;
  const latest = (await runsOf(subject, SCHEDULE_WORKFLOW).catch(() => [])).filter(isTelling).slice(0, 2);
  return latest.filter((run) => run.conclusion === 'success' && startOf(run) > startOf(failed)).length === 2;
}

const isEvent = ({ event }: Run): boolean => event.startsWith('discussion');

const isSkipped = ({ conclusion }: Run): boolean => conclusion === 'skipped';

const startOf = ({ created_at }: Run): number => Date.parse(created_at);

const isTelling = ({ status, conclusion }: Run): boolean =>
  status === 'completed' && !SAYS_NOTHING.includes(conclusion ?? 'neutral');

const timeOf = ({ created_at }: Run): string => `${created_at.slice(0, 16).replace('T', ' ')} UTC`;

/** A time that a job waits for and the schedule lacks. The other job's runs would hide that it is skipped. */
function unmatchedCron({ file, triggers, jobs }: Workflow): string | undefined {
  if (file !== SCHEDULE_WORKFLOW) return undefined;
  const crons = ([triggers.schedule ?? []].flat() as { cron?: string }[]).map((each) => each?.cron);
  return jobs
    ?.map((job) => /github\.event\.schedule\s*==\s*'([^']*)'/.exec(String(job?.if))?.[1])
    .find((cron) => cron !== undefined && !crons.includes(cron));
}

/** The most days between two scheduled runs. Undefined without a schedule, or for one that goes by the date. */
function periodInDays({ triggers }: Workflow): number | undefined {
  const [first] = [triggers.schedule ?? []].flat() as { cron?: string }[];
  const [, , day, month, weekday] = String(first?.cron).trim().split(/\s+/);
  if (day !== '*' || month !== '*') return undefined;
  return weekday === '*' ? 1 : 7;
}
