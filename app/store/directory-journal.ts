import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import pLimit from 'p-limit';
import { type Contents, opened } from './content.ts';
import { assertInside } from './paths.ts';

// A commit is written to a staging folder, becomes true when that is renamed to `ready`, and is
// then moved into place. Whenever the process dies, `ready` laid over the tree is the last commit.

export const WORK_FOLDER = '.skill-market-work';
/** In a commit's folder: the paths that it removes, one a line. */
export const REMOVALS = '.skill-market-removals';
const STAGING = 'staged-';
export const readyFolder = (dir: string): string => join(dir, WORK_FOLDER, 'ready');

/** Never shared, so that a run which has lost the lock cannot mix its files into the next holder's. */
export const newStagingFolder = (dir: string): string => join(dir, WORK_FOLDER, `${STAGING}${randomUUID()}`);

/** All that takes room on the disk happens here, before anything counts. */
export async function stage(root: string, added: Contents, removed: readonly string[]): Promise<void> {
  const files = removed.length > 0 ? new Map(added).set(REMOVALS, removed.join('\n')) : added;
  const folders = [...new Set([...files.keys()].flatMap(foldersAbove))].map((path) => join(root, path));
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  for (const [path, content] of files) writeFileSync(join(root, path), opened(content));
  const written = [...files.keys()].map((path) => join(root, path));
  await flush(written, 'r+');
  await flushFolders(folders);
}

export const discard = (staging: string): Promise<void> => rm(staging, { recursive: true, force: true });

export async function discardAbandoned(dir: string): Promise<void> {
  const abandoned = readdirSync(join(dir, WORK_FOLDER)).filter((name) => name.startsWith(STAGING));
  for (const name of abandoned) await discard(join(dir, WORK_FOLDER, name));
}

export async function markReady(dir: string, staging: string): Promise<void> {
  await rename(staging, readyFolder(dir));
  await flushFolders([dirname(readyFolder(dir)), dir]);
}

/** May be interrupted and run again. */
export async function moveIntoPlace(dir: string): Promise<void> {
  const ready = readyFolder(dir);
  if (!existsSync(ready)) return;
  await flushFolders(merge(ready, dir));
  const removals = join(ready, REMOVALS);
  for (const path of existsSync(removals) ? readFileSync(removals, 'utf8').split('\n') : []) {
    assertInside(path);
    rmSync(join(dir, path), { force: true });
  }
  await rm(ready, { recursive: true });
}

/** Gives the folders that it changed. A new folder moves whole. */
function merge(from: string, to: string): string[] {
  const below = readdirSync(from, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === REMOVALS) return [];
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && existsSync(target)) return merge(source, target);
    renameSync(source, target);
    return [];
  });
  return [to, ...below];
}

const foldersAbove = (path: string): string[] =>
  path === '.' ? [] : [posix.dirname(path), ...foldersAbove(posix.dirname(path))];

/** Windows has no way to flush a folder. */
const flushFolders = (folders: string[]): Promise<void> =>
  flush(process.platform === 'win32' ? [] : folders, 'r');

async function flush(paths: string[], mode: string): Promise<void> {
  await pLimit(16).map(paths, async (path) => {
    const handle = await open(path, mode);
    await handle.sync().finally(() => handle.close());
  });
}
