import { ForgeError, messageOf } from '../../contract/error.ts';
import { MAX_PACK_BYTES } from '../../contract/pack/terms.ts';
import { MAX_ARCHIVE_BYTES, MAX_DOCUMENT_BYTES } from '../../contract/package.ts';
import { isAttachment } from '../../market/folder/packs/attachments.ts';
import { githubEnvironment } from './github/environment.ts';
import { Retries } from './github/retries.ts';
import type { Download, Uploads } from './source.ts';

export const UPLOAD_TIMEOUT_MS = 10_000;
export const MAX_UPLOAD_REDIRECTS = 5;

const ARCHIVE = { maxBytes: MAX_ARCHIVE_BYTES, timeoutMs: 90_000 };
/** A SKILL.md just past its limit is still fetched, so that it can be refused for what it is. */
const TEXT = { maxBytes: Math.max(MAX_PACK_BYTES, MAX_DOCUMENT_BYTES + 1), timeoutMs: UPLOAD_TIMEOUT_MS };
/** For each request. One blob may be a whole package, in base64. */
const LINK_TIMEOUT_MS = 45_000;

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
  /** The REST API, for linked folders. By default, where that server usually has it. */
  apiUrl?: string;
  timeoutMs?: number;
  /** The first wait after a failed request for a linked folder. */
  retryMs?: number;
}

export function createUploads(options: UploadOptions): Required<Uploads> {
  const { serverUrl, token } = options;
  const retries = new Retries(options.retryMs);
  return {
    serverUrl,
    async download(url) {
      if (!isAttachment(url, serverUrl)) return UNAVAILABLE;
      const kind = /\.zip$/i.test(new URL(url).pathname) ? ARCHIVE : TEXT;
      const timeoutMs = options.timeoutMs ?? kind.timeoutMs;
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        const found = await follow(new URL(url), options, kind.maxBytes, signal);
        // GitHub refuses some kinds of token here, and a public repository's uploads need none.
        if (found.status !== 'unavailable' || !token) return found;
        return await follow(new URL(url), { serverUrl }, kind.maxBytes, signal);
      } catch (error) {
        const cause = error instanceof Error ? (error.cause ?? error) : error;
        const reason = signal.aborted ? `it took longer than ${timeoutMs / 1000} s` : messageOf(cause);
        throw new ForgeError(`An upload could not be fetched (${reason}). The next run tries again.`);
      }
    },
    async readFolder(address, ownRepository) {
      const { readLinkedFolder } = await import('./packages/linked.ts');
      const { apiUrl } = githubEnvironment({ GITHUB_SERVER_URL: serverUrl, GITHUB_API_URL: options.apiUrl });
      const timeoutMs = options.timeoutMs ?? LINK_TIMEOUT_MS;
      return readLinkedFolder({ serverUrl, apiUrl, token, timeoutMs, retries }, address, ownRepository);
    },
  };
}

async function follow(
  first: URL,
  { serverUrl, token }: UploadOptions,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Download> {
  const allowed = [new URL(serverUrl).origin, ...STORAGE_ORIGINS];
  let url = first;
  for (let hop = 0; hop <= MAX_UPLOAD_REDIRECTS; hop++) {
    // Only the attachment's own address gets the token. What it redirects to is signed.
    const headers = hop === 0 && token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url, { headers, redirect: 'manual', signal });
    if (response.status === 200) return read(response, maxBytes);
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

async function read({ body, headers }: Response, maxBytes: number): Promise<Download> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const announced = Number(headers.get('content-length'));
  while (Math.max(size, announced) <= maxBytes) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return { status: 'ok', bytes: new Uint8Array(Buffer.concat(chunks)) };
    chunks.push(chunk);
    size += chunk.length;
  }
  await reader?.cancel();
  return { status: 'too-large' };
}
