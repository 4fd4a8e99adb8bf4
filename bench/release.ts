// The first release, which the benchmark runs beside this checkout.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../app/host/package-info.ts';

export const RELEASE = '4fffa0b';

/** A commit's files as a runner gets them. */
export function exportCommit(commit: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { cwd: PACKAGE_ROOT, maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x', '-C', folder], { input });
}

/** Installed and built at first use. SKILL_MARKET_RELEASE names a folder where that is done already. */
export function releaseFolder(): string {
  const folder = process.env.SKILL_MARKET_RELEASE ?? join(PACKAGE_ROOT, 'node_modules/.cache', RELEASE);
  if (existsSync(join(folder, 'dist/app/cli.js'))) return folder;
  if (process.env.SKILL_MARKET_RELEASE) throw new Error(`${folder} holds no built release.`);
  rmSync(folder, { recursive: true, force: true });
  exportCommit(RELEASE, folder);
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: folder, stdio: 'ignore' });
  return folder;
}
