// What a commit writes. A large one would not fit in memory as it is, so a file may be made only when its turn comes.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export type Content = string | Uint8Array | (() => Uint8Array);
export type Contents = ReadonlyMap<string, Content>;

export const opened = (content: Content): string | Uint8Array =>
  typeof content === 'function' ? content() : content;

/** Holds the bytes compressed. */
export function packed(bytes: Buffer): () => Buffer {
  // A copy, as zlib gives a view of a larger buffer.
  const small = new Uint8Array(deflateRawSync(bytes, { level: 1 }));
  return () => inflateRawSync(small);
}
