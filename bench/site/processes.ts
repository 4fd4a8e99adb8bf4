import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const SAMPLE_MS = 500;

export const run = promisify(execFile);

/** The resident memory of all of this process's descendants, in MB. */
async function descendantsMemory(): Promise<number> {
  const { stdout } = await run('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const below = (parent?: number): number =>
    rows.filter(([, ppid]) => ppid === parent).reduce((sum, [pid, , kb = 0]) => sum + kb + below(pid), 0);
  return below(process.pid) / 1024;
}

/** For work that is done by child processes: its wall time, and their peak memory together. */
export async function measure<T>(
  work: () => Promise<T>,
): Promise<{ result: T; seconds: number; peakMb: number }> {
  const samples: Promise<number>[] = [];
  const sampler = setInterval(() => samples.push(descendantsMemory()), SAMPLE_MS);
  const start = performance.now();
  const result = await work().finally(() => clearInterval(sampler));
  const seconds = (performance.now() - start) / 1000;
  return { result, seconds, peakMb: Math.max(...(await Promise.all(samples))) };
}
