import { copyFileSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, posix } from 'node:path';
import { updateFolder } from '../output-folder.ts';

export interface Installed {
  /** All that the build gave, changed or not. */
  files: number;
  pages: number;
  filesRemoved: number;
}

/** Moves a finished build into `out`, and removes what only an earlier run had. */
export function install(staged: string, out: string): Installed {
  const paths = listFiles(staged);
  const { filesRemoved } = updateFolder(out, {
    from: 'build',
    paths,
    read: (path) => readFileSync(join(staged, path)),
    put: (path, file) => moveOrCopy(join(staged, path), file),
  });
  return { files: paths.length, pages: paths.filter((path) => path.endsWith('.html')).length, filesRemoved };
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
