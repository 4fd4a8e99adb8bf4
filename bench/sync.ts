// The built command against the GitHub double, from process start to exit.
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../app/host/package-info.ts';
import type { GitHub } from '../fixtures/github/index.ts';
import { RELEASE, releaseFolder } from './release.ts';
import { measure, run } from './site/processes.ts';
import { fetchEverything } from './sync/baseline.ts';
import { type Bench, middleOf, withMarket } from './sync/checkout.ts';

const EVENTS = 3;

export interface Cost {
  seconds: number;
  /** Of the API and of git. */
  requests: number;
  points: number;
  gitKb: number;
  peakMb: number;
}

type Sync = (...args: string[]) => Promise<Cost>;

async function costOf(github: GitHub, work: () => Promise<unknown>): Promise<Cost> {
  github.resetCounts();
  const before = github.gitBytes;
  const { seconds, peakMb } = await measure(work);
  const { requests, points, gitBytes } = github;
  return { seconds, requests: requests.length, points, gitKb: (gitBytes - before) / 1024, peakMb };
}

function syncBy(forge: string, { github, cwd, env }: Bench): Sync {
  const command = [
    join(forge, 'dist/app/cli.js'),
    'sync',
    '--repo',
    github.repo.name,
    '--branch',
    'skill-market',
  ];
  return (...args) =>
    costOf(github, () => run(process.execPath, [...command, ...args], { cwd, env, maxBuffer: 2 ** 28 }));
}

/** The middle one of a few events, each on a draft of its own. */
async function eventCost(github: GitHub, sync: Sync, login: string, text: string): Promise<Cost> {
  const costs: Cost[] = [];
  for (let turn = 0; turn < EVENTS; turn++) {
    const thread = github.repo.thread(1 + 4 * turn);
    thread.comment(login, text);
    costs.push(await sync('--discussion', String(thread.number)));
  }
  return middleOf(costs);
}

/** It also reads the threads that the full run wrote in. */
async function costAfterWrites(github: GitHub, sync: Sync): Promise<Cost> {
  await sync('--full');
  const thread = github.repo.thread(1 + 4 * EVENTS);
  thread.comment('bo', 'Inputs:\n- a week');
  return sync('--discussion', String(thread.number), '--max-comments', '1');
}

const costsOf = (forge: string, count: number, packages: boolean): Promise<Record<string, Cost>> =>
  withMarket(count, { packages }, async (bench) => {
    const { github } = bench;
    const sync = syncBy(forge, bench);
    return {
      ...(forge === PACKAGE_ROOT && { baseline: await costOf(github, () => fetchEverything(github)) }),
      'first sync': await sync('--no-comment'),
      'event: a comment': await eventCost(github, sync, 'bo', 'Inputs:\n- a week'),
      'event: an acceptance': await eventCost(github, sync, 'mara', '/market curated r1'),
      'full run, no news': await sync('--no-comment', '--full'),
      'event after a run that wrote comments': await costAfterWrites(github, sync),
    };
  });

/** On a git branch. The release cannot read packages, so it runs beside this checkout only without them. */
export async function benchSync(
  count: number,
  { packages }: { packages: boolean },
): Promise<Record<string, Cost>> {
  const now = await costsOf(PACKAGE_ROOT, count, packages);
  const released = packages ? {} : await costsOf(releaseFolder(), count, packages);
  return {
    ...now,
    ...Object.fromEntries(Object.entries(released).map(([name, cost]) => [`${RELEASE}: ${name}`, cost])),
  };
}
