import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline, Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { ForgeError } from '../../contract/error.ts';
import { hasCode } from './directory-files.ts';

export type GitConfig = readonly (readonly [key: string, value: string])[];

export interface GitOptions {
  cwd?: string;
  /** The repository to work in, whatever the environment names. */
  gitDir?: string;
  /** Passed in the environment, so that no credential shows in a process list or reaches a file. */
  config?: GitConfig;
  /** Parts are sent one by one, so that a large input is not held twice. */
  input?: string | Iterable<string | Uint8Array>;
  /** Replaces variables of the environment. */
  env?: Record<string, string>;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

/** Set inside a git hook, these would lead git into the user's own repository. */
const LOCATES_A_REPOSITORY =
  /^GIT_(WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|SHALLOW_FILE|QUARANTINE_PATH|\w*OBJECT_DIRECTOR\w+)$/;
/** Git's traces can print a request's headers. */
const TRACES = /^GIT_(TRACE|CURL_VERBOSE)/;

export async function runGit(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const child = spawn('git', args, { cwd: options.cwd, env: environment(options), windowsHide: true });
  // If git stops reading, its exit code tells why.
  pipeline(Readable.from(options.input ?? []), child.stdin, () => {});
  try {
    const [[code], stdout, stderr] = await Promise.all([
      once(child, 'close'),
      buffer(child.stdout),
      text(child.stderr),
    ]);
    return { ok: code === 0, stdout, stderr };
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
    throw new ForgeError('git was not found. Install git 2.31 or newer, and put it on the PATH.');
  }
}

/** Git's one-line answer, or undefined if it has none. */
export async function askGit(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
  const { ok, stdout } = await runGit(args, options);
  return ok ? stdout.toString().trim() : undefined;
}

function environment({ gitDir, config = [], env }: GitOptions): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !TRACES.test(name) && !(gitDir && LOCATES_A_REPOSITORY.test(name)),
  );
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const settings = config.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return {
    ...Object.fromEntries([...inherited, ...settings]),
    ...env,
    ...(gitDir && { GIT_DIR: gitDir }),
    GIT_CONFIG_COUNT: String(first + config.length),
    GIT_TERMINAL_PROMPT: '0',
    // Failures are told apart by git's English words.
    LC_ALL: 'C',
  };
}
