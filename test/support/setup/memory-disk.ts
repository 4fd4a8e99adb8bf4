// A store flushes every file that it writes, which on a real disk is a third of a test's time.
import { accessSync, chmodSync, constants, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MEMORY_DISK = '/dev/shm';
const ROOM_BYTES = 2 * 1024 ** 3;

/** A container's is often small, or lets no program run from it. */
function isUsable(folder: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(folder);
    writeFileSync(join(folder, 'program'), '', { mode: 0o700 });
    accessSync(join(folder, 'program'), constants.X_OK);
    return bavail * bsize >= ROOM_BYTES;
  } catch {
    return false;
  }
}

/** Keeps the run's temporary files in memory, where Linux offers that and TMPDIR names no other place. */
export default function setup(): (() => void) | undefined {
  if (process.env.TMPDIR) return undefined;
  let folder: string;
  try {
    folder = mkdtempSync(join(MEMORY_DISK, 'forge-'));
  } catch {
    return undefined;
  }
  // One test reads its files as another user.
  chmodSync(folder, 0o711);
  if (isUsable(folder)) process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
