import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { composed, MANIFEST, manifestText } from '../manifest.ts';
import { updateFolder } from '../output-folder.ts';

export interface Installed {
  /** All that the build gave, changed or not. */
  files: number;
  pages: number;
  bytes: number;
  filesRemoved: number;
}

/** Moves a finished build into `out`, and removes what only an earlier run had. */
export function install(staged: string, out: string): Installed {
  const paths = listFiles(staged);
  const bytes = paths.reduce((sum, path) => sum + lstatSync(join(staged, path)).size, 0);
  const { filesRemoved } = movedWhole(staged, out, paths)
    ? { filesRemoved: 0 }
    : updateFolder(out, {
        from: 'build',
        paths,
        read: (path) => readFileSync(join(staged, path)),
        put: (path, file) => moveOrCopy(join(staged, path), file),
      });
  return {
    files: paths.length,
    pages: paths.filter((path) => path.endsWith('.html')).length,
    bytes,
    filesRemoved,
  };
}

/** A new folder, as on a runner, takes one rename in place of two for each file. */
function movedWhole(staged: string, out: string, paths: string[]): boolean {
  const files = paths.map(composed);
  try {
    if (lstatSync(out, { throwIfNoEntry: false })) return false;
    writeFileSync(join(staged, MANIFEST), manifestText({ files, built: files }), { flush: true });
    mkdirSync(dirname(out), { recursive: true });
    renameSync(staged, out);
    return true;
  } catch {
    // It is on another file system, or cannot be made, which the usual way explains.
    return false;
  }
}

const listFiles = (root: string, folder = ''): string[] =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isDirectory() ? listFiles(root, path) : path;
  });

function moveOrCopy(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    copyFileSync(from, to);
  }
}
