import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const loader = process.features.typescript
  ? []
  : ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href];

/** The arguments with which this Node runs the command from its source. */
export const CLI_ARGS = [...loader, join(ROOT, 'app/cli.ts')];

/** The environment without anything that could lead a test to the real GitHub or Redis. */
export const cleanEnv = (extra = {}) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(GITHUB_|GH_|REDIS_URL$|INPUT_)/.test(name)),
  ),
  ...extra,
});

const scratch = [];
afterAll(() => {
  for (const dir of scratch) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
});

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
  const child = spawn(process.execPath, [...CLI_ARGS, ...args], { cwd, env: cleanEnv(env) });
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
