import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inject } from 'vitest';
import { runSteps } from '../../fixtures/runner.ts';
import { BUNDLE_FOLDER } from '../../scripts/action-bundle.ts';
import { cleanEnv, ROOT, testDir } from './cli.ts';

/** Every program of that name on the PATH, in order. */
export const programsOnPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync);

const majorOf = (node) =>
  Number.parseInt(execFileSync(node, ['--version'], { encoding: 'utf8' }).slice(1), 10);

export const NODE_24 = [process.execPath, ...programsOnPath('node')].find((node) => majorOf(node) >= 24);

/**
 * The Action as a runner downloads it: the files that git knows, with a bundle of the present source, which CI
 * compares with the committed one. `installed` lends it this checkout's libraries, in place of `npm ci`.
 */
export function downloadAction({ installed = false } = {}) {
  const dir = testDir();
  const listing = [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--',
    ':!test',
    ':!fixtures',
  ];
  for (const path of execFileSync('git', listing, { cwd: ROOT, encoding: 'utf8' }).split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(dir, path));
  }
  cpSync(join(inject('compiled'), BUNDLE_FOLDER), join(dir, BUNDLE_FOLDER), { recursive: true });
  if (installed) symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'));
  return dir;
}

/** Runs the steps of action.yml as a runner does. Gives {ok, log, outputs, summary, path}. */
export const runAction = (actionPath, { env = {}, ...job }) =>
  runSteps(actionPath, { ...job, env: cleanEnv(env), node: NODE_24 ?? process.execPath, temp: testDir() });
