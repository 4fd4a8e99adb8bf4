import type { MarketFile, Origin } from './origin.ts';

/** Asks for the file at every call, and gives the very same bytes back for as long as they are unchanged. */
function watch(origin: Origin, path: string): () => Promise<Uint8Array | null> {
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

/** With `once`, the first answer stands until the file is asked for `afresh`. */
export function watchFile(
  origin: Origin,
  path: string,
  once = false,
): (afresh?: boolean) => Promise<Uint8Array | null> {
  const ask = watch(origin, path);
  let answer: Promise<Uint8Array | null> | undefined;
  return (afresh = false) => {
    if (!answer || !once || afresh) answer = ask();
    return answer;
  };
}
