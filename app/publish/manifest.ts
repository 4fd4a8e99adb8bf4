import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { hasKnownName, unlistedFiles } from './unlisted-files.ts';

export const MANIFEST = '.skill-market-build.json';

/** What the Forge wrote in an output folder. */
export interface OwnFiles {
  files: string[];
  /** Those of `files` that a finished `build` wrote, and no `sync --out` has published since. */
  built: string[];
}

/** macOS may give Hangul names back decomposed, so paths are listed and compared in one form. */
export const composed = (path: string): string => path.normalize('NFC');

export const manifestText = ({ files, built }: OwnFiles): string =>
  `${JSON.stringify({ files: files.toSorted(), built: built.toSorted() }, null, 1)}\n`;

export function readManifest(out: string): OwnFiles {
  const { files = [], built } = parse(join(out, MANIFEST));
  if (built) return { files, built };
  // Without `built`, the folder is from a Forge whose `sync --out` listed nothing, and left pages after a takedown.
  const unlisted = new Set(unlistedFiles(out, files).map(composed));
  const hadTakedown = files.some((path) => hasKnownName(path) && !unlisted.has(path));
  return { files: [...new Set([...files, ...unlisted])], built: hadTakedown ? [] : files };
}

function parse(file: string): Partial<OwnFiles> {
  if (!existsSync(file)) return {};
  try {
    const { files, built } = JSON.parse(readFileSync(file, 'utf8'));
    return { files: files.map(composed), built: built?.map(composed) };
  } catch {
    throw new ForgeError(
      `${file} is damaged, so the Forge's files cannot be told from others. Give --out a new folder.`,
    );
  }
}
