import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '');

export const unlessMissing = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error: unknown) => {
    if (!hasCode(error, 'ENOENT')) throw error;
    return undefined;
  });

/** Synchronous, which for thousands of small files is several times quicker. */
export function readIfFile(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR')) throw error;
    return undefined;
  }
}

/** The files below `root`, with forward slashes, leaving out the top-level names in `skip`. */
export function filesBelow(root: string, skip: readonly string[] = []): string[] {
  return readdirSync(root, { withFileTypes: true })
    .filter(({ name }) => !skip.includes(name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesBelow(join(root, entry.name)).map((path) => `${entry.name}/${path}`)
        : [entry.name],
    );
}
