import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { SEARCH_PATHS } from '../../contract/published/publication.ts';
import { AGENT_PATHS } from '../../market/publish/agent-files/paths.ts';
import { MANIFEST, manifestText } from './manifest.ts';
import { type Output, type Plan, planOutput } from './output-plan.ts';

/** Where new files wait on the output's own file system, so that each can be renamed into place. */
const INCOMING = '.skill-market-incoming';

export interface Updated {
  filesWritten: number;
  filesRemoved: number;
  /** What an earlier `build` wrote has gone, as it held words that are no longer published. */
  siteRemoved: boolean;
}

/** Writes the files that differ, and removes those that only an earlier run had. Other files are never touched. */
export function updateFolder(out: string, output: Output): Updated {
  try {
    const { changed, stale, waiting } = prepare(out, output);
    if (waiting === null) return { filesWritten: 0, filesRemoved: 0, siteRemoved: false };
    renameSync(join(waiting, 'during'), join(out, MANIFEST));
    // First, so that even a killed run leaves no entry that answers for an earlier index.
    const entries = stale.filter((path) => path === SEARCH_PATHS.entry && remove(out, path));
    for (const [at, path] of changed.entries()) renameSync(join(waiting, `${at}`), join(out, path));
    const filesRemoved = entries.length + stale.filter((path) => remove(out, path)).length;
    renameSync(join(waiting, 'after'), join(out, MANIFEST));
    // Every build writes this file, even one without pages.
    const siteRemoved = stale.includes(AGENT_PATHS.llms);
    return { filesWritten: changed.length, filesRemoved, siteRemoved };
  } finally {
    clearIncoming(out);
  }
}

/** Does all that needs room before any file is replaced, so that a full disk leaves the files as they were. */
function prepare(out: string, output: Output): Plan & { waiting: string | null } {
  try {
    const plan = planOutput(out, output);
    const [manifest, after] = [join(out, MANIFEST), manifestText(plan.after)];
    const isListed = existsSync(manifest) && readFileSync(manifest, 'utf8') === after;
    if (isListed && plan.changed.length === 0) return { ...plan, waiting: null };

    clearIncoming(out);
    mkdirSync(join(out, INCOMING), { recursive: true });
    // A folder for this run alone, so that two at once cannot take each other's files.
    const waiting = mkdtempSync(join(out, INCOMING, 'run-'));
    for (const [at, path] of plan.changed.entries()) output.put(path, join(waiting, `${at}`));
    writeFileSync(join(waiting, 'during'), manifestText(plan.during), { flush: true });
    writeFileSync(join(waiting, 'after'), after, { flush: true });
    for (const folder of new Set(plan.changed.map(dirname)))
      mkdirSync(join(out, folder), { recursive: true });
    return { ...plan, waiting };
  } catch (error) {
    if (error instanceof ForgeError) throw error;
    throw new ForgeError(
      `Cannot publish to ${out}: ${messageOf(error)}. Its files are as they were. Make it a writable folder with room, and run again.`,
    );
  }
}

function clearIncoming(out: string): void {
  if (existsSync(join(out, INCOMING))) rmSync(join(out, INCOMING), { recursive: true });
}

/** Also removes the folders that this leaves empty. False if the file went under its other spelling, as on macOS. */
function remove(out: string, path: string): boolean {
  if (!existsSync(join(out, path))) return false;
  rmSync(join(out, path));
  try {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder))
      rmdirSync(join(out, folder));
  } catch {
    // The folder is not empty.
  }
  return true;
}
