import { readFileSync, realpathSync, statSync } from 'node:fs';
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

  // Synchronous: every search checks for changes, and the thread pool would cost more than the search.
  function read(path: string, known?: MarketFile | null): MarketFile | null {
    const file = locate(path);
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats?.isFile()) return null;
    const stamp = [stats.ino, stats.size, stats.ctimeNs].join(' ');
    if (stamp === known?.stamp) return known;
    if (relative(realpathSync(folder), realpathSync(file)).split(sep)[0] === '..') throw outsideMarket(path);
    if (stats.size > limits.bytes) throw tooLarge(file, limits);
    return { bytes: readFileSync(file), stamp };
  }

  return {
    url: null,
    locate,
    async read(path, known) {
      try {
        return read(path, known);
      } catch (error) {
        if (error instanceof ForgeError) throw error;
        throw new ForgeError(
          `Cannot read ${locate(path)} (${messageOf(error)}). Name a market's folder that you may read.`,
        );
      }
    },
  };
}
