import { readFile, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { ForgeError, messageOf } from '../../contract/error.ts';
import {
  type MarketFile,
  type Origin,
  outsideMarket,
  type ReadLimits,
  segmentsOf,
  tooLarge,
} from './origin.ts';

export function folderOrigin(folder: string, limits: ReadLimits): Origin {
  const locate = (path: string): string => join(folder, ...segmentsOf(path));

  async function read(path: string, known?: MarketFile | null): Promise<MarketFile | null> {
    const [root, file] = await Promise.all([realpath(folder), realpath(locate(path))]);
    if (relative(root, file).split(sep)[0] === '..') throw outsideMarket(path);
    const stats = await stat(file, { bigint: true });
    if (!stats.isFile()) return null;
    if (stats.size > limits.bytes) throw tooLarge(locate(path), limits);
    const stamp = [stats.ino, stats.size, stats.ctimeNs].join(' ');
    return stamp === known?.stamp ? known : { bytes: await readFile(file), stamp };
  }

  return {
    url: null,
    locate,
    read: (path, known) =>
      read(path, known).catch((error: NodeJS.ErrnoException) => {
        if (error instanceof ForgeError) throw error;
        if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return null;
        throw new ForgeError(`Cannot read ${locate(path)} (${messageOf(error)}). Check its permissions.`);
      }),
  };
}
