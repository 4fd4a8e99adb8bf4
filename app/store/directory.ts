import { existsSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { warn } from '../host/output.ts';
import type { Contents } from './content.ts';
import { filesBelow, hasCode, readIfFile } from './directory-files.ts';
import {
  discard,
  discardAbandoned,
  markReady,
  moveIntoPlace,
  newStagingFolder,
  REMOVALS,
  readyFolder,
  stage,
  WORK_FOLDER,
} from './directory-journal.ts';
import { acquireLock, type Lock } from './directory-lock.ts';
import { assertCommittable, assertInside } from './paths.ts';
import type { Checkout, Storage } from './storage.ts';

const DISK_FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];
const NOT_WRITABLE = ['EACCES', 'EPERM', 'EROFS'];
const ADVICE: [codes: string[], advice: string][] = [
  [DISK_FULL, 'The disk is full or a quota is reached. Nothing was lost: free some space and run again.'],
  [NOT_WRITABLE, 'Give this user access to the folder, or choose another with --store.'],
  [
    ['ENOTDIR', 'EEXIST', 'ENOENT'],
    'A file or a broken link stands where a folder should be. Give --store a folder.',
  ],
];

/** A store may be a git work tree of its own, or have been opened in a file manager. */
const NOT_CONTENT = [WORK_FOLDER, REMOVALS, '.git', '.DS_Store', 'Thumbs.db', 'lost+found'];

/** A tree in a folder. One checkout at a time holds it, and a rival waits. */
export function directoryStorage(path: string): Storage {
  const dir = resolve(path);
  return {
    description: `the folder ${path}`,
    isFolder: true,
    checkOut: ({ readOnly }) => explained(dir, () => (readOnly ? openToRead(dir) : openToWrite(dir))),
  };
}

async function openToRead(dir: string): Promise<Checkout> {
  if (!existsSync(dir)) return checkoutOf(dir, { layers: [], readOnly: true });
  const lock = await lockFolder(dir).catch((error: unknown) => {
    if (!hasCode(error, ...NOT_WRITABLE, ...DISK_FULL)) throw error;
    return undefined;
  });
  const layers = existsSync(readyFolder(dir)) ? [readyFolder(dir), dir] : [dir];
  return checkoutOf(dir, { layers, readOnly: true, lock });
}

async function openToWrite(dir: string): Promise<Checkout> {
  const lock = await lockFolder(dir);
  try {
    await discardAbandoned(dir);
    await moveIntoPlace(dir);
  } catch (error) {
    await lock.release();
    throw error;
  }
  return checkoutOf(dir, { layers: [dir], readOnly: false, lock });
}

/** Releasing leaves no trace: no working folder, and no store folder that was made for nothing. */
async function lockFolder(dir: string): Promise<Lock> {
  const workDir = join(dir, WORK_FOLDER);
  const made = existsSync(dir) ? [workDir] : [workDir, dir];
  const lock = await acquireLock(workDir, () => warn(`Waiting for another run that is using ${dir}`));
  return {
    isHeld: lock.isHeld,
    async release() {
      await lock.release();
      // A folder that still holds something, or that a rival is entering, stays.
      for (const folder of made) await rmdir(folder).catch(() => {});
    },
  };
}

function checkoutOf(dir: string, state: { layers: string[]; readOnly: boolean; lock?: Lock }): Checkout {
  const readOne = (path: string): Buffer | undefined => {
    assertInside(path);
    return state.layers.reduce<Buffer | undefined>(
      (found, layer) => found ?? readIfFile(join(layer, path)),
      undefined,
    );
  };
  const listAll = (): string[] => [...new Set(state.layers.flatMap((at) => filesBelow(at, NOT_CONTENT)))];

  async function commit(files: Contents, removed: readonly string[]): Promise<'committed' | 'lost-race'> {
    assertCommittable([...files.keys(), ...removed], state.readOnly);
    if (files.size + removed.length === 0) return 'committed';
    if (!(await state.lock?.isHeld())) return 'lost-race';
    await moveIntoPlace(dir);
    const staging = newStagingFolder(dir);
    try {
      await stage(staging, files, removed);
      if (!(await state.lock?.isHeld())) return 'lost-race';
      await markReady(dir, staging);
    } finally {
      await discard(staging);
    }
    // The commit stands from here on. If it cannot be moved now, the next writer does so or says why not.
    state.layers = await moveIntoPlace(dir).then(
      () => [dir],
      () => [readyFolder(dir), dir],
    );
    return 'committed';
  }

  return {
    read: (paths) => explained(dir, async () => paths.map(readOne)),
    list: () => explained(dir, async () => listAll().sort()),
    // Its lock keeps rivals out.
    isOvertaken: async () => false,
    commit: (files, _, removed = []) => explained(dir, () => commit(files, removed)),
    close: async () => state.lock?.release(),
  };
}

async function explained<T>(dir: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const advice = ADVICE.find(([codes]) => hasCode(error, ...codes))?.[1];
    if (!advice) throw error;
    throw new ForgeError(`Cannot use the store at ${dir} (${messageOf(error)}). ${advice}`, { cause: error });
  }
}
