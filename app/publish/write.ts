import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { type Files, PATHS } from '../../contract/published/publication.ts';

const PENDING = '.pending';

/** By folder, the names that only the Forge gives. Anything else in the output is somebody's own. */
const OURS = {
  items: /^market\.[^/]+\.\d+\.json(?:\.pending)?$/,
  versions: /^market\.[^/]+\.\d+\/\d+\.json(?:\.pending)?$/,
  packs: /^[0-9a-f]{64}\.(?:pack\.md|core\.json)(?:\.pending)?$/,
};

/** Writes the files that differ, and removes those of skills that are no longer published. */
export function writePublished(dir: string, files: Files): { filesWritten: number; filesRemoved: number } {
  assertNoSourceCatalog(join(dir, PATHS.catalog));
  const written = stage(dir, files);
  for (const file of written) renameSync(file + PENDING, file);
  const stale = publishedIn(dir).filter((path) => !files.has(path.normalize('NFC')));
  for (const path of stale) rmSync(join(dir, path));
  for (const folder of new Set(stale.map((path) => dirname(join(dir, path))))) {
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
  return { filesWritten: written.length, filesRemoved: stale.length };
}

/** The published catalogue has the name that people give their own, and only some of its keys. */
function assertNoSourceCatalog(file: string): void {
  if (!existsSync(file) || /"configured":\s*(?:true|false)/.test(readFileSync(file, 'utf8').slice(0, 200)))
    return;
  throw new ForgeError(
    `Publishing would overwrite ${file}, which the Forge did not write. Give --out another folder.`,
  );
}

/** Everything is written beside its place first, so that a full disk leaves the published files as they were. */
function stage(dir: string, files: Files): string[] {
  const staged: string[] = [];
  try {
    for (const [path, content] of files) {
      const file = join(dir, path);
      const bytes = typeof content === 'string' ? Buffer.from(content) : content;
      if (
        statSync(file, { throwIfNoEntry: false })?.size === bytes.length &&
        readFileSync(file).equals(bytes)
      )
        continue;
      mkdirSync(dirname(file), { recursive: true });
      staged.push(file);
      writeFileSync(file + PENDING, bytes);
    }
    return staged;
  } catch (error) {
    for (const file of staged) rmSync(file + PENDING, { force: true });
    throw new ForgeError(
      `Cannot publish to ${dir}: ${messageOf(error)}. Its files are as they were. Make it a writable folder with room, and run again.`,
    );
  }
}

/** The paths in `dir` of the items, versions and Packs that a Forge published there. */
export const publishedIn = (dir: string): string[] =>
  Object.entries(OURS).flatMap(([folder, ours]) =>
    statSync(join(dir, folder), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(join(dir, folder), { recursive: true, encoding: 'utf8' })
          .map((path) => path.replaceAll('\\', '/'))
          .filter((path) => ours.test(path))
          .map((path) => `${folder}/${path}`)
      : [],
  );
