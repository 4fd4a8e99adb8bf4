import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { type GitHub, startGitHub } from '../../fixtures/github/index.ts';
import { fillMarket, madeUpCatalog } from './market.ts';

const LATENCY_MS = 100;

export interface Bench {
  github: GitHub;
  /** A checkout with the settings. Its origin is the double's, so git waits as long for a request as the API. */
  cwd: string;
  /** With GitHub's real pause between writes. */
  env: NodeJS.ProcessEnv;
}

export async function withMarket<Result>(
  count: number,
  options: Parameters<typeof fillMarket>[2],
  work: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  const github = await startGitHub({ latencyMs: LATENCY_MS });
  const cwd = mkdtempSync(join(tmpdir(), 'skill-market-bench-'));
  try {
    fillMarket(github, count, options);
    mkdirSync(join(cwd, '.github'));
    writeFileSync(join(cwd, CONFIG_PATH), 'catalog: catalog.json\n');
    writeFileSync(join(cwd, 'catalog.json'), JSON.stringify(madeUpCatalog()));
    for (const args of [['init'], ['remote', 'add', 'origin', `${github.repo.url}.git`]])
      execFileSync('git', args, { cwd, stdio: 'ignore' });
    const env = {
      ...process.env,
      ...github.env,
      GITHUB_REPOSITORY: github.repo.name,
      SKILL_MARKET_PACE_MS: '',
    };
    return await work({ github, cwd, env });
  } finally {
    await github.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}

export const middleOf = <Cost extends { seconds: number }>(costs: Cost[]): Cost =>
  costs.toSorted((a, b) => a.seconds - b.seconds)[costs.length >> 1] as Cost;
