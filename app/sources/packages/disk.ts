import { constants, type Dirent } from 'node:fs';
import { lstat, open, opendir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  MAX_LISTED_ENTRIES,
  MAX_PATH_DEPTH,
  type PackageFile,
  type PackageProblem,
  refused,
  type Unpacked,
} from '../../../contract/package.ts';
import { unlessPointers } from '../../../market/folder/lfs.ts';
import { chooseFiles, isPassedOver, type Listed } from '../../../market/folder/listing.ts';

interface DiskListed extends Listed {
  /** Where it is, since `path` will be made clean. */
  location: string;
  executable: boolean;
}

/** `dir` itself may be a link. Nothing inside it is followed. */
export async function readFolderOnDisk(dir: string): Promise<Unpacked> {
  if (!(await stat(dir).catch(() => null))?.isDirectory()) return refused('not-a-folder');
  const walked = await walk(dir);
  const listing = 'problem' in walked ? walked : chooseFiles(walked.entries);
  if ('problem' in listing) return listing;

  const files: PackageFile[] = [];
  for (const { path, location, size, executable } of listing.chosen) {
    const bytes = await read(location, size).catch(() => null);
    if (bytes?.length !== size) return refused('unavailable', path);
    files.push({ path, bytes: new Uint8Array(bytes), executable });
  }
  return unlessPointers(files);
}

/** Level by level, so that SKILL.md is seen before a limit ends the walk. */
async function walk(dir: string): Promise<{ entries: DiskListed[] } | { problem: PackageProblem }> {
  const entries: DiskListed[] = [];
  const folders = [{ prefix: '', depth: 0 }];
  for (const { prefix, depth } of folders) {
    try {
      for await (const found of await opendir(join(dir, prefix))) {
        const entry = await describe(dir, prefix + found.name, found);
        if (entries.push(entry) > MAX_LISTED_ENTRIES) return { entries };
        // One level more for a top folder. A folder below that is itself too deep.
        if (entry.kind === 'folder' && !isPassedOver(entry) && depth <= MAX_PATH_DEPTH) {
          folders.push({ prefix: `${entry.path}/`, depth: depth + 1 });
        }
      }
    } catch {
      return refused('unavailable', prefix.slice(0, -1) || null);
    }
  }
  return { entries };
}

async function describe(dir: string, path: string, found: Dirent): Promise<DiskListed> {
  const plain = { path, location: join(dir, path), size: 0, executable: false };
  // A name that is not UTF-8 cannot be opened as it was read. The listing refuses it.
  if (found.name.includes('\uFFFD')) return { ...plain, kind: 'file' };
  if (found.isDirectory()) return { ...plain, kind: 'folder' };
  // A pipe or a device has no bytes of its own either.
  if (!found.isFile()) return { ...plain, kind: 'link' };
  const { size, mode } = await lstat(plain.location);
  return { ...plain, kind: 'file', size, executable: (mode & 0o100) !== 0 };
}

/** At most one byte more than was listed, which shows that the file has grown since. */
async function read(location: string, size: number): Promise<Buffer> {
  const file = await open(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  return buffer(file.createReadStream({ start: 0, end: size }));
}
