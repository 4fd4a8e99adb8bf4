import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';
import { OPTIMISE_LATER } from '../../app/publish/build/render-pages.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** This run's build of an entry that setup/compile.ts lists. */
export const compiled = (name) => join(inject('compiled'), `${name}.js`);

export const CLI = compiled('cli');

/** The environment without anything that could lead a test to the real GitHub or Redis, or slow Node's start. */
export const cleanEnv = (extra = {}) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(GITHUB_|GH_|REDIS_URL$|INPUT_|NODE_EXTRA_CA_CERTS$)/.test(name),
    ),
  ),
  // Read from Node 22 on.
  NODE_COMPILE_CACHE: join(inject('compiled'), 'cache'),
  ...extra,
});

const scratch = [];

export function removeTestDirs() {
  for (const dir of scratch.splice(0)) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}

/** A real folder holding `files` (path to content), removed after the test file. */
export function testDir(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'forge-test-')));
  scratch.push(dir);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

/** Starts `skill-market`. `done` resolves to {code, signal, stdout, stderr}. */
export function startCli(args, { cwd = testDir(), env = {} } = {}) {
  const child = spawn(process.execPath, [...OPTIMISE_LATER, CLI, ...args], { cwd, env: cleanEnv(env) });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...output }));
  });
  return { child, output, done };
}

export const runCli = (args, options) => startCli(args, options).done;
