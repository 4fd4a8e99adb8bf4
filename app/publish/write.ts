import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { type Files, PATHS, type Publication } from '../../contract/published/publication.ts';
import { type Updated, updateFolder } from './output-folder.ts';

/** Writes the files that differ, and removes those of skills that are no longer published. */
export function writePublished(dir: string, files: Files, contents?: Publication['contents']): Updated {
  assertNoSourceCatalog(join(dir, PATHS.catalog));
  const read = (path: string): Buffer => Buffer.from(files.get(path) ?? '');
  const put = (path: string, file: string): void => writeFileSync(file, read(path));
  return updateFolder(dir, { from: 'sync', paths: [...files.keys()], read, put, contents });
}

/** The published catalogue has the name that people give their own, and only some of its keys. */
function assertNoSourceCatalog(file: string): void {
  if (!existsSync(file) || /"configured":\s*(?:true|false)/.test(readFileSync(file, 'utf8').slice(0, 200)))
    return;
  throw new ForgeError(
    `Publishing would overwrite ${file}, which the Forge did not write. Give --out another folder.`,
  );
}
