import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { cleanText } from '../../contract/text.ts';

export type Outcome = 'created' | 'replaced' | 'unchanged' | 'kept' | 'own';

/** Writes one file if it may. A link is replaced, never written through. */
export function placeFile(
  root: string,
  [path, content]: [string, string],
  { force, dryRun }: { force?: boolean; dryRun?: boolean },
): Outcome {
  const file = join(root, path);
  try {
    const isTaken = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    if (existsSync(file) && cleanText(readFileSync(file, 'utf8')) === cleanText(content)) return 'unchanged';
    if (isTaken && !force) return 'kept';
    if (!dryRun) {
      mkdirSync(dirname(file), { recursive: true });
      rmSync(file, { force: true });
      writeFileSync(file, content);
    }
    return isTaken ? 'replaced' : 'created';
  } catch (error) {
    throw new ForgeError(`Cannot write ${path} (${messageOf(error)}). Put that right and run init again.`);
  }
}
