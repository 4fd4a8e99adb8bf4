import type { MarketFile, Origin } from './origin.ts';

/** Asks for the file at every call, and gives the very same bytes back for as long as they are unchanged. */
export function watchFile(origin: Origin, path: string): () => Promise<Uint8Array | null> {
  let last: MarketFile | null = null;
  return async () => {
    const file = await origin.read(path, last);
    // A new deployment gives every file a new stamp, and some servers give none.
    const same =
      file && last && (file === last || Buffer.compare(file.bytes, last.bytes) === 0) ? last : null;
    last = file && { stamp: file.stamp, bytes: (same ?? file).bytes };
    return last?.bytes ?? null;
  };
}
