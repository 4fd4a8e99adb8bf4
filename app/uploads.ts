import { ForgeError, messageOf } from '../contract/error.ts';
import { MAX_PACK_BYTES } from '../contract/pack/terms.ts';
import { isAttachment } from '../market/packs/attachments.ts';
import type { Download, SyncOptions } from './sync/types.ts';

export const UPLOAD_TIMEOUT_MS = 10_000;
export const MAX_UPLOAD_REDIRECTS = 5;

/** Where github.com sends a request for an attachment. */
const STORAGE_ORIGINS = [
  'https://objects.githubusercontent.com',
  'https://github-production-repository-file-5c1aeb.s3.amazonaws.com',
];

const REDIRECTS = [301, 302, 303, 307, 308];
const UNAVAILABLE: Download = { status: 'unavailable' };

interface UploadOptions {
  serverUrl: string;
  token?: string;
  timeoutMs?: number;
}

export function createUploads(options: UploadOptions): SyncOptions['uploads'] {
  const { serverUrl, timeoutMs = UPLOAD_TIMEOUT_MS } = options;
  return {
    serverUrl,
    async download(url) {
      if (!isAttachment(url, serverUrl)) return UNAVAILABLE;
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        const found = await follow(new URL(url), options, signal);
        // GitHub refuses some kinds of token here, and a public repository's uploads need none.
        if (found.status !== 'unavailable' || !options.token) return found;
        return await follow(new URL(url), { serverUrl }, signal);
      } catch (error) {
        const cause = error instanceof Error ? (error.cause ?? error) : error;
        const reason = signal.aborted ? `it took longer than ${timeoutMs / 1000} s` : messageOf(cause);
        throw new ForgeError(`An upload could not be fetched (${reason}). The next run tries again.`);
      }
    },
  };
}

async function follow(
  first: URL,
  { serverUrl, token }: UploadOptions,
  signal: AbortSignal,
): Promise<Download> {
  const allowed = [new URL(serverUrl).origin, ...STORAGE_ORIGINS];
  let url = first;
  for (let hop = 0; hop <= MAX_UPLOAD_REDIRECTS; hop++) {
    // Only the attachment's own address gets the token. What it redirects to is signed.
    const headers = hop === 0 && token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url, { headers, redirect: 'manual', signal });
    if (response.status === 200) return read(response);
    await response.body?.cancel();
    if (isPassing(response, hop)) throw new Error(`HTTP ${response.status}`);
    const location = REDIRECTS.includes(response.status) ? response.headers.get('location') : null;
    if (!location || !URL.canParse(location, url)) break;
    url = new URL(location, url);
    // A private server sends those whom it does not know to its sign-in page, which is no upload.
    if (!allowed.includes(url.origin) || url.username || url.password || url.pathname === '/login') break;
  }
  return UNAVAILABLE;
}

/** A 403 passes when it is a rate limit, or comes from a signed address, which expires. */
function isPassing({ status, headers }: Response, hop: number): boolean {
  const limited = headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0';
  return status >= 500 || status === 408 || status === 429 || (status === 403 && (limited || hop > 0));
}

async function read({ body, headers }: Response): Promise<Download> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const announced = Number(headers.get('content-length'));
  while (Math.max(size, announced) <= MAX_PACK_BYTES) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return { status: 'ok', bytes: new Uint8Array(Buffer.concat(chunks)) };
    chunks.push(chunk);
    size += chunk.length;
  }
  await reader?.cancel();
  return { status: 'too-large' };
}
