// The built command against the GitHub double, from process start to exit, with GitHub's real pause between writes.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../app/host/package-info.ts';
import type { SyncReport } from '../app/sync/types.ts';
import { type GitHub, startGitHub } from '../fixtures/github/index.ts';
import { measure, run } from './site/processes.ts';
import { fetchEverything } from './sync/baseline.ts';
import { fillMarket, madeUpCatalog } from './sync/market.ts';

const LATENCY_MS = 100;
const EVENTS = 3;

export interface Cost {
  seconds: number;
  requests: number;
  points: number;
  peakMb?: number;
  parsed?: number;
}

type Sync = (...args: string[]) => Promise<Cost>;

const STORES = {
  directory: (): string[] => ['--store', 'store'],
  git(cwd: string): string[] {
    for (const args of [
      ['init', '--bare', 'origin.git'],
      ['init'],
      ['remote', 'add', 'origin', join(cwd, 'origin.git')],
    ]) {
      execFileSync('git', args, { cwd, stdio: 'ignore' });
    }
    return ['--branch', 'skill-market'];
  },
};

async function costOf<Result>(
  github: GitHub,
  work: () => Promise<Result>,
): Promise<Cost & { result: Result }> {
  github.resetCounts();
  return { ...(await measure(work)), requests: github.requests.length, points: github.points };
}

function syncIn(cwd: string, store: string[], github: GitHub): Sync {
  const env = { ...process.env, ...github.env, SKILL_MARKET_PACE_MS: '' };
  const command = [
    join(PACKAGE_ROOT, 'dist/app/cli.js'),
    'sync',
    '--repo',
    github.repo.name,
    ...store,
    '--catalog',
    'catalog.json',
    '--json',
  ];
  return async (...args) => {
    const { result, ...cost } = await costOf(github, () =>
      run(process.execPath, [...command, ...args], { cwd, env, maxBuffer: 2 ** 28 }),
    );
    return { ...cost, parsed: (JSON.parse(result.stdout) as SyncReport).postsParsed };
  };
}

/** The middle one of a few events, each on a draft of its own, from `first` on. */
async function eventCost(
  github: GitHub,
  sync: Sync,
  first: number,
  [login, text]: [string, string],
  ...args: string[]
): Promise<Cost> {
  const costs: Cost[] = [];
  for (let turn = 0; turn < EVENTS; turn++) {
    const thread = github.repo.thread(first + 4 * turn);
    thread.comment(login, text);
    costs.push(await sync('--discussion', String(thread.number), ...args));
  }
  return costs.sort((a, b) => a.seconds - b.seconds)[EVENTS >> 1] as Cost;
}

export async function benchSync(count: number, store: keyof typeof STORES): Promise<Record<string, Cost>> {
  const github = await startGitHub({ latencyMs: LATENCY_MS });
  const cwd = mkdtempSync(join(tmpdir(), 'skill-market-bench-'));
  try {
    fillMarket(github, count);
    writeFileSync(join(cwd, 'catalog.json'), JSON.stringify(madeUpCatalog()));
    const sync = syncIn(cwd, STORES[store](cwd), github);
    const { seconds, requests, points } = await costOf(github, () => fetchEverything(github));
    const suggestion: [string, string] = ['bo', 'Inputs:\n- a week'];
    return {
      baseline: { seconds, requests, points },
      'first sync': await sync('--no-comment', '--out', 'out'),
      'full run, no news': await sync('--no-comment', '--full'),
      'event: a comment': await eventCost(github, sync, 1, suggestion),
      'event: a command': await eventCost(github, sync, 1, ['mara', '/market runnable r1']),
      'event with --out': await eventCost(github, sync, 1, ['mara', '/market curated r1'], '--out', 'out'),
      'a command, no Forge comment yet': await eventCost(github, sync, 21, ['mara', '/market curated r1']),
    };
  } finally {
    await github.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
