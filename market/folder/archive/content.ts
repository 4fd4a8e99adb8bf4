// The bytes of one file of a zip.
import { Inflate, ZipPassThrough } from 'fflate';
import type { ZipEntry } from './directory.ts';

const STORED = 0;
const DEFLATED = 8;
/** So much inflates to 16 MiB at most, which is all that a bomb can cost. */
const STEP_BYTES = 2 ** 14;
/** No tool writes so much that holds nothing, and fflate would copy all of it at each step. */
const MAX_IDLE_BYTES = 2 ** 17;

/** fflate gives its checksum only to those who write a zip. */
export function crc32(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}

function inflate(data: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  let idle = 0;
  const stream = new Inflate((part) => {
    // Throws once the file outgrows its stated size.
    bytes.set(part, filled);
    filled += part.length;
    idle = part.length > 0 ? 0 : idle + STEP_BYTES;
  });
  for (let at = 0; at < data.length; at += STEP_BYTES) {
    stream.push(data.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= data.length);
    if (idle > MAX_IDLE_BYTES) throw new Error('The file is padded');
  }
  return bytes.subarray(0, filled);
}

/** Throws unless `data` gives what the entry states. */
export function contentOf({ method, size, crc }: ZipEntry, data: Uint8Array): Uint8Array {
  const isStored = method === STORED || data.length === 0;
  if (!isStored && method !== DEFLATED) throw new Error('The method is unknown');
  const bytes = isStored ? new Uint8Array(data) : inflate(data, size);
  if (bytes.length !== size || crc32(bytes) !== crc) throw new Error('The file is damaged');
  return bytes;
}
