import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { PATHS, SEARCH_PATHS } from '../../contract/published/publication.ts';
import { composed, type OwnFiles, readManifest } from './manifest.ts';
import { type Next, takesDown } from './takedown.ts';

const CONFLICTS_NAMED = 5;
/** Written after all else, so that a reader never finds an entry before its files. */
const LAST = [SEARCH_PATHS.browseEntry, SEARCH_PATHS.entry, PATHS.index];
/** What the search files are made from. */
const SEARCHED = [PATHS.index, PATHS.search];

/** The files that one run has for an output folder. */
export interface Output extends Next {
  from: 'build' | 'sync';
  paths: string[];
  /** Makes `file` hold the content of `path`. */
  put(path: string, file: string): void;
}

export interface Plan {
  /** In the order to write them. */
  changed: string[];
  stale: string[];
  /** The manifest while files move, from which the run after a killed one knows them all. */
  during: OwnFiles;
  after: OwnFiles;
}

/** What must change for `out` to hold `output`. Refuses if somebody else's file is in the way. */
export function planOutput(out: string, output: Output): Plan {
  const before = readManifest(out);
  const find = finder(out);
  const { changed, written } = compare(out, output, new Set(before.files), find);
  const given = new Set(output.paths.map(composed));
  const built = output.from === 'sync' ? before.built.filter((path) => !given.has(path)) : [];
  // A skill's text is also in lists, feeds and the search index, which only `build` can make anew. So all of it goes.
  const harmless = built.length > 0 && !takesDown(join(out, PATHS.index), output) ? built : [];
  const kept = changed.some((path) => SEARCHED.includes(path)) ? withoutSearch(harmless) : harmless;
  const files = new Set([...written, ...kept]);
  const dropped = before.files.filter((path) => !files.has(path));
  return {
    changed: changed.sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b)),
    stale: dropped.flatMap((path) => spellings(path, find)),
    during: { files: [...files, ...dropped], built: kept },
    after: { files: [...files], built: output.from === 'build' ? written : kept },
  };
}

/** Look-up then reads the whole index. A Browse page keeps the files that list just the pages of its own build. */
function withoutSearch(built: string[]): string[] {
  const gone = built.includes(SEARCH_PATHS.browseEntry) ? SEARCH_PATHS.entry : SEARCH_PATHS.root;
  return built.filter((path) => !path.startsWith(gone));
}

function compare(
  out: string,
  { paths, read }: Output,
  own: ReadonlySet<string>,
  find: Find,
): { changed: string[]; written: string[] } {
  const changed: string[] = [];
  const written: string[] = [];
  const conflicts = new Set<string>();
  for (const path of paths) {
    const { at, stats } = find(path);
    const isFile = at === path && stats?.isFile();
    const isSame = isFile && readFileSync(join(out, path)).equals(read(path));
    if (!stats || (isFile && own.has(composed(path)))) {
      written.push(composed(path));
      if (!isSame) changed.push(path);
    }
    // Somebody else's file that has the right bytes is no obstacle, and stays theirs.
    else if (!isSame) conflicts.add(at);
  }
  if (conflicts.size > 0) throw conflictError(out, [...conflicts]);
  return { changed, written };
}

function conflictError(out: string, conflicts: string[]): ForgeError {
  const others = conflicts.length - CONFLICTS_NAMED;
  const names = conflicts.slice(0, CONFLICTS_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
  return new ForgeError(
    `Cannot publish: ${out} holds files that the Forge did not write and would have to replace: ${names}. ` +
      'Nothing was changed. Move them away, or give --out a folder of its own.',
  );
}

/** The plain files inside the folder that a listed path names. A copy from macOS may have it decomposed. */
function spellings(path: string, find: Find): string[] {
  if (path.split('/').some((part) => /^\.{0,2}$|[\\\0]/.test(part))) return [];
  return [...new Set([path, path.normalize('NFD')])].filter((spelling) => {
    const { at, stats } = find(spelling);
    return at === spelling && stats?.isFile();
  });
}

/** Goes along a path through real folders, never a link, and says where it stopped and what is there. */
type Find = (path: string) => { at: string; stats: Stats | undefined };

function finder(out: string): Find {
  const folders = new Map<string, ReturnType<Find>>();
  return function find(path): ReturnType<Find> {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    if (parent) {
      const above = folders.get(parent) ?? find(parent);
      folders.set(parent, above);
      if (!above.stats?.isDirectory()) return above;
    }
    return { at: path, stats: lstatSync(join(out, path), { throwIfNoEntry: false }) };
  };
}
