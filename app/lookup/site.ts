import { ForgeError, messageOf } from '../../contract/error.ts';
import { type MarketFile, type Origin, type ReadLimits, segmentsOf, TimedOut, tooLarge } from './origin.ts';

async function bodyOf(response: Response, limits: ReadLimits, onProgress: () => void): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > limits.bytes) throw tooLarge(response.url, limits);
    chunks.push(chunk);
    onProgress();
  }
  return Buffer.concat(chunks);
}

async function download(
  url: string,
  known: MarketFile | null | undefined,
  limits: ReadLimits,
): Promise<MarketFile | null> {
  const stop = new AbortController();
  const giveUp = (ms: number, what: string): NodeJS.Timeout =>
    setTimeout(() => stop.abort(new DOMException(`${what} ${ms / 1000} s`, 'TimeoutError')), ms);
  const silence = giveUp(limits.silenceMs, 'it sent nothing for');
  const deadline = giveUp(limits.totalMs, 'it took more than');
  try {
    const headers = {
      ...(known !== undefined && { 'cache-control': 'max-age=0' }),
      ...(known?.stamp && { 'if-none-match': known.stamp }),
    };
    const response = await fetch(url, { headers, signal: stop.signal });
    if (response.status === 304 && known) return known;
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`it answered HTTP ${response.status}`);
    return {
      bytes: await bodyOf(response, limits, () => silence.refresh()),
      stamp: response.headers.get('etag'),
    };
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    stop.abort();
  }
}

/** `root` ends with a slash. */
export function siteOrigin(root: string, limits: ReadLimits): Origin {
  const locate = (path: string): string => root + segmentsOf(path).map(encodeURIComponent).join('/');
  return {
    url: root,
    locate,
    read: async (path, known) =>
      download(locate(path), known, limits).catch((error: NodeJS.ErrnoException) => {
        if (error instanceof ForgeError) throw error;
        const cause = (error.cause ?? error) as NodeJS.ErrnoException;
        throw new (error.name === 'TimeoutError' ? TimedOut : ForgeError)(
          `Cannot reach the market at ${locate(path)} (${messageOf(cause) || cause.code}). Check the address and the network, then try again.`,
        );
      }),
  };
}
