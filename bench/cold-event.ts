// An acceptance on a fresh runner: the Action's own steps, from its files as git gives them to the Forge's comment.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PACKAGE_ROOT } from '../app/host/package-info.ts';
import { runSteps } from '../fixtures/runner.ts';
import { exportCommit, RELEASE, releaseFolder } from './release.ts';
import { run } from './site/processes.ts';
import { type Bench, middleOf, withMarket } from './sync/checkout.ts';

const THREADS = 100;
/** Drafts that are complete. */
const ACCEPTED = [1, 5, 9];

interface Cost {
  /** Until GitHub has answered the edit of the Forge comment. */
  seconds: number;
  requests: number;
  jobSeconds: number;
  actionMb: number;
  installedMb: number;
}

/** The release's steps need it, and take it from actions/setup-node, whose own time is not counted. */
function node24(): string {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'node'))
    .find(
      (node) => existsSync(node) && Number.parseInt(String(execFileSync(node, ['-v'])).slice(1), 10) >= 24,
    );
  if (!found) throw new Error('This part needs Node 24 somewhere on the PATH.');
  return found;
}

const megabytesIn = (folder: string): number =>
  existsSync(folder) ? Number.parseInt(String(execFileSync('du', ['-sk', folder])), 10) / 1024 : 0;

async function coldEvent({ github, cwd, env }: Bench, commit: string, number: number): Promise<Cost> {
  const temp = mkdtempSync(`${cwd}-runner-`);
  const action = join(temp, 'action');
  exportCommit(commit, action);
  const actionMb = megabytesIn(action);
  const thread = github.repo.thread(number);
  const { id, body } = thread.comment('mara', '/market curated r1');
  const event = {
    action: 'created',
    sender: { login: 'mara' },
    comment: { node_id: id, body },
    discussion: { number, title: thread.data.title, category: { name: thread.data.category.name } },
  };
  const job = { workspace: cwd, eventName: 'discussion_comment', event, env, node: node24(), temp };
  github.resetCounts();
  const start = performance.now();
  let [seconds, requests] = [Number.NaN, 0];
  github.onRequest = ({ operation }) => {
    if (requests > 0 || !operation.startsWith('Update')) return;
    [seconds, requests] = [(performance.now() - start + github.latencyMs) / 1000, github.requests.length];
  };
  const { ok, log } = await runSteps(action, job);
  const jobSeconds = (performance.now() - start) / 1000;
  if (!ok || !thread.forgeComments[0]?.body.includes('### ') || !/applied/.test(log)) throw new Error(log);
  const installedMb = megabytesIn(join(action, 'node_modules'));
  rmSync(temp, { recursive: true });
  return { seconds, requests, jobSeconds, actionMb, installedMb };
}

const costAt = (commit: string, built: string): Promise<Cost> =>
  withMarket(THREADS, { packages: false }, async (bench) => {
    const { cwd, env } = bench;
    const sync = (...args: string[]): Promise<unknown> =>
      run(process.execPath, [join(built, 'dist/app/cli.js'), 'sync', '--branch', 'skill-market', ...args], {
        cwd,
        env: { ...env, SKILL_MARKET_PACE_MS: '0' },
      });
    await sync('--repo', bench.github.repo.name, '--max-comments', String(THREADS));
    const costs: Cost[] = [];
    for (const number of ACCEPTED) costs.push(await coldEvent(bench, commit, number));
    return middleOf(costs);
  });

/** Of the last commit, so bundle and commit first. */
export const benchColdEvent = async (): Promise<Record<string, Cost>> => ({
  now: await costAt('HEAD', PACKAGE_ROOT),
  [RELEASE]: await costAt(RELEASE, releaseFolder()),
});
