import { randomUUID } from 'node:crypto';
import { mkdir, readFile, readlink, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import lockfile from 'proper-lockfile';
import { hasCode, unlessMissing } from './directory-files.ts';

/** A holder that has given no sign of life for this long loses the lock. */
export const LOCK_STALE_MS = 6000;
const POLL_MS = 50;

// On a thread of its own, the heartbeat goes on while the holder parses for minutes.
const HEARTBEAT = `
  const { utimesSync } = process.getBuiltinModule('node:fs');
  const { workerData } = process.getBuiltinModule('node:worker_threads');
  setInterval(() => utimesSync(workerData, new Date(), new Date()), 500);`;

// proper-lockfile's exit hook would otherwise turn a write past a file size quota into a silent death.
process.on('SIGXFSZ', () => {});

export interface Lock {
  /** False once a rival has taken over, as after the machine slept. */
  isHeld(): Promise<boolean>;
  release(): Promise<void>;
}

/** Waits for the lock, however long a living rival holds it. */
export async function acquireLock(workDir: string, onWait: () => void): Promise<Lock> {
  const file = join(workDir, 'holder');
  const machine = await machineName();
  const claim = [machine, process.pid, randomUUID()].join('\n');
  for (let waited = 0; !(await tryToClaim(workDir, file, claim, machine)); waited += POLL_MS) {
    if (waited === LOCK_STALE_MS) onWait();
    await sleep(POLL_MS);
  }
  const heartbeat = new Worker(HEARTBEAT, { eval: true, workerData: file, execArgv: [] });
  // It fails only when the file is gone, which `isHeld` reports.
  heartbeat.on('error', () => {}).unref();
  const isHeld = async (): Promise<boolean> => (await unlessMissing(readFile(file, 'utf8'))) === claim;
  return {
    isHeld,
    async release() {
      void heartbeat.terminate();
      if (await isHeld()) await rm(file);
    },
  };
}

/** Judging the holder and replacing it is one guarded step, so that two rivals cannot both take over. */
async function tryToClaim(workDir: string, file: string, claim: string, machine: string): Promise<boolean> {
  // The last holder may be tidying the folders away at this moment.
  await mkdir(workDir, { recursive: true }).catch(() => mkdir(workDir, { recursive: true }));
  try {
    const leave = await lockfile.lock(file, { realpath: false, stale: LOCK_STALE_MS, onCompromised() {} });
    try {
      if (await hasLivingHolder(file, machine)) return false;
      await writeFile(file, claim);
      return true;
    } finally {
      await leave();
    }
  } catch (error) {
    if (hasCode(error, 'ELOCKED', 'ERELEASED', 'ENOENT')) return false;
    throw error;
  }
}

async function hasLivingHolder(file: string, machine: string): Promise<boolean> {
  const claim = await unlessMissing(readFile(file, 'utf8'));
  if (!claim) return false;
  const [holderMachine, pid] = claim.split('\n');
  if (holderMachine === machine && !isRunning(Number(pid))) return false;
  return Math.abs(Date.now() - (await stat(file)).mtimeMs) < LOCK_STALE_MS;
}

/** Process ids mean something only within one host and, on Linux, one container. */
async function machineName(): Promise<string> {
  return `${hostname()} ${await readlink('/proc/self/ns/pid').catch(() => '')}`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !hasCode(error, 'ESRCH');
  }
}
