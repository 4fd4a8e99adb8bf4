import { createReadStream, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ForgeError, messageOf } from '../../contract/error.ts';
import {
  isMarkdownPath,
  MAX_CATALOG_BYTES,
  MAX_CATALOG_FILES,
} from '../../contract/settings/catalog-parse.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import type { FileReader, FoundFile } from './reader.ts';

/** The files of the repository at `root`. Paths start at the working directory. */
export const diskReader = (root = '.'): FileReader => ({
  configPath: join(root, CONFIG_PATH),
  missingCatalogFix: 'Check --catalog, or the "catalog" key of the configuration.',
  catalogPath: (key, configFile) => catalogPathFrom(key, configFile, root),
  async find(path) {
    if (!existsSync(path)) return null;
    return statSync(path).isDirectory() ? 'folder' : fileAt(path);
  },
  async markdownUnder(folder) {
    const files: FoundFile[] = [];
    for (const path of markdownFilesIn(folder)) if (files.push(fileAt(path)) > MAX_CATALOG_FILES) break;
    return files;
  },
});

function fileAt(path: string): FoundFile {
  const stats = statSync(path);
  async function read(bytes?: number): Promise<Uint8Array> {
    try {
      if (stats.isFile() && bytes === undefined) return readFileSync(path);
      // A pipe tells no size, so it is cut one byte past the largest thing that is read.
      return await buffer(
        createReadStream(path, { end: bytes === undefined ? MAX_CATALOG_BYTES : bytes - 1 }),
      );
    } catch (error) {
      throw new ForgeError(`Cannot read ${path} (${messageOf(error)}). Check its permissions.`);
    }
  }
  return { path, size: stats.size, read, readStart: read };
}

/** Linked skills are followed, as installers make them; a link that loops is entered once. */
function* markdownFilesIn(folder: string, entered = new Set<string>()): Generator<string> {
  const realPath = realpathSync(folder);
  if (entered.has(realPath)) return;
  entered.add(realPath);
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    if (name === '.git' || name === 'node_modules' || name.startsWith('._') || !existsSync(path)) continue;
    const stats = statSync(path);
    if (stats.isDirectory()) yield* markdownFilesIn(path, entered);
    else if (stats.isFile() && isMarkdownPath(name)) yield path;
  }
}

/** Where the `catalog` key of `configFile` leads. */
export function catalogPathFrom(key: string, configFile: string, root = '.'): string {
  if (isAbsolute(key)) return key;
  const folder = dirname(configFile);
  // A file in a .github folder shows where its repository's root is.
  const bases = basename(resolve(folder)) === '.github' ? [join(folder, '..'), root] : [root, folder];
  return bases.map((base) => join(base, key)).find(existsSync) ?? join(root, key);
}
