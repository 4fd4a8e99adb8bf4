// Builds dist/. npm runs this after `npm ci`, before `npm pack`, and when it installs from a git URL.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const TSC = 'node_modules/typescript/bin/tsc';

/** Output goes to stderr, because `npm pack --json` owns stdout. */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// A global install from a git URL gets here without the development dependencies.
if (!existsSync(TSC))
  node(process.env.npm_execpath, 'ci', '--global=false', '--include=dev', '--ignore-scripts');
rmSync('dist', { recursive: true, force: true });
// Checking the types is the job of `npm run types`, and would slow every install.
node(TSC, '--project', 'tsconfig.build.json', '--noCheck');
chmodSync('dist/app/cli.js', 0o755);
