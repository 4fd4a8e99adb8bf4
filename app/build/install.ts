import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { ownFiles, recordFiles } from './own-files.ts';

/** Where new files wait on the output's own file system, so that each can be renamed into place. */
const INCOMING = '.skill-market-incoming';
const CONFLICTS_NAMED = 5;

export interface Installed {
  /** All that the build gave, changed or not. */
  files: number;
  pages: number;
  filesRemoved: number;
}

interface Plan {
  /** Files, and whole folders that `out` lacks. */
  moves: string[];
  /** Somebody else's files that stand in the way. */
  conflicts: string[];
  /** Somebody else's files that already have the right bytes. They stay theirs. */
  borrowed: Set<string>;
}

/** Moves a finished build into `out`, and removes what only an earlier one had. Other files are never touched. */
export function install(staged: string, out: string): Installed {
  const own = ownFiles(out);
  const plan = planMoves(staged, out, own);
  if (plan.conflicts.length > 0) throw conflictError(out, plan.conflicts);

  const paths = listFiles(staged);
  const written = new Set(paths.filter((path) => !plan.borrowed.has(path)));
  const stale = [...own].filter((path) => !written.has(path) && isPlainFile(out, path));
  const incoming = join(out, INCOMING);
  try {
    bringOver(staged, incoming);
    // Recorded first, so that the run after a killed one still knows every file as its own.
    recordFiles(out, [...written, ...stale]);
    for (const path of plan.moves) renameSync(join(incoming, path), join(out, path));
    for (const path of stale) remove(out, path);
    recordFiles(out, written);
  } finally {
    rmSync(incoming, { recursive: true, force: true });
  }
  const pages = paths.filter((path) => path.endsWith('.html')).length;
  return { files: paths.length, pages, filesRemoved: stale.length };
}

function planMoves(staged: string, out: string, own: ReadonlySet<string>): Plan {
  const plan: Plan = { moves: [], conflicts: [], borrowed: new Set() };
  const isSame = (path: string): boolean =>
    readFileSync(join(staged, path)).equals(readFileSync(join(out, path)));
  const visit = (folder: string): void => {
    for (const entry of readdirSync(join(staged, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      const present = lstatSync(join(out, path), { throwIfNoEntry: false });
      if (!present) plan.moves.push(path);
      else if (entry.isDirectory() && present.isDirectory()) visit(path);
      else if (!entry.isFile() || !present.isFile()) plan.conflicts.push(path);
      else if (!isSame(path)) (own.has(path) ? plan.moves : plan.conflicts).push(path);
      else if (!own.has(path)) plan.borrowed.add(path);
    }
  };
  visit('');
  return plan;
}

function conflictError(out: string, conflicts: string[]): ForgeError {
  const others = conflicts.length - CONFLICTS_NAMED;
  const names = conflicts.slice(0, CONFLICTS_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
  return new ForgeError(
    `${out} holds files that the Forge did not write and would have to replace: ${names}. ` +
      'Nothing was changed. Move them away, or give --out a folder of its own.',
  );
}

const listFiles = (root: string, folder = ''): string[] =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isDirectory() ? listFiles(root, path) : path;
  });

/** False for a path that leaves `out`, by `..` or through a link. */
function isPlainFile(out: string, path: string): boolean {
  const parts = path.split(/[\\/]/);
  return parts.every((part, at) => {
    const found = lstatSync(join(out, ...parts.slice(0, at + 1)), { throwIfNoEntry: false });
    return part !== '..' && (at === parts.length - 1 ? found?.isFile() : found?.isDirectory());
  });
}

function bringOver(staged: string, incoming: string): void {
  rmSync(incoming, { recursive: true, force: true });
  mkdirSync(dirname(incoming), { recursive: true });
  try {
    renameSync(staged, incoming);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(staged, incoming, { recursive: true });
  }
}

/** Also removes the folders that this leaves empty. */
function remove(out: string, path: string): void {
  rmSync(join(out, path));
  for (let folder = posix.dirname(path); folder !== posix.dirname(folder); folder = posix.dirname(folder)) {
    if (readdirSync(join(out, folder)).length > 0) return;
    rmdirSync(join(out, folder));
  }
}
