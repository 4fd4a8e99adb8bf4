import { createReadStream, existsSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { MAX_PACK_BYTES } from '../../contract/pack/terms.ts';

/** Reads one byte past the largest file that is checked, which is enough to refuse a larger one. */
export async function readCapped(path: string): Promise<Uint8Array> {
  if (!existsSync(path)) throw new ForgeError(`${path} does not exist. Check the path.`);
  if (statSync(path).isDirectory()) throw new ForgeError(`${path} is a folder. Name a file.`);
  try {
    return await buffer(createReadStream(path, { end: MAX_PACK_BYTES }));
  } catch (error) {
    throw new ForgeError(`Cannot read ${path} (${messageOf(error)}). Check its permissions.`);
  }
}
