// GitHub's REST API for a linked folder. Unlike a sync's transport it needs no token, and "not there" is an answer.
import { messageOf } from '../../../contract/error.ts';
import { shorten } from '../../../contract/text.ts';
import { FORGE_VERSION } from '../../host/package-info.ts';
import { failureOf, PassingFailure, whole } from '../github/failures.ts';
import type { Retries } from '../github/retries.ts';

const MAX_REDIRECTS = 3;
/** Not found, an empty repository, gone, no such object, and blocked by law. */
const ABSENT = [404, 409, 410, 422, 451];

export interface RestAccess {
  apiUrl: string;
  token?: string;
  timeoutMs: number;
  retries: Retries;
}

/** Null if it is not there. An answer that `isWhole` rejects is asked for again. Throws the errors of failures.ts. */
export type Get = <T>(path: string, isWhole: (data: T) => unknown) => Promise<T | null>;

export const restAt =
  (access: RestAccess, prefix: string): Get =>
  <T>(path: string, isWhole: (data: T) => unknown) =>
    access.retries.run(async () => {
      const { status, headers, text } = await follow(access, new URL(access.apiUrl + prefix + path));
      // A redirect that is left leads off the server, or in a circle.
      if (ABSENT.includes(status) || (status >= 300 && status < 400)) return null;
      const data = parse(text);
      if (status === 200) return whole(data && isWhole(data as T) ? (data as T) : null);
      const detail = safe([`HTTP ${status}`, data?.message].filter(Boolean).join(': '), access);
      throw failureOf({ status, headers: Object.fromEntries(headers), faults: [], detail });
    });

/** A renamed repository redirects. Only the API's own host is ever asked. */
async function follow(
  access: RestAccess,
  first: URL,
): Promise<{ status: number; headers: Headers; text: string }> {
  const sent = {
    accept: 'application/vnd.github+json',
    'user-agent': `skill-market-forge/${FORGE_VERSION}`,
    ...(access.token && { authorization: `Bearer ${access.token}` }),
  };
  const signal = AbortSignal.timeout(access.timeoutMs);
  try {
    for (let url = first, hop = 0; ; hop++) {
      const response = await fetch(url, { headers: sent, redirect: 'manual', signal });
      const { status, headers } = response;
      const text = await response.text();
      const location = [301, 302, 307, 308].includes(status) && headers.get('location');
      const next = location && URL.canParse(location, url) ? new URL(location, url) : null;
      if (next?.origin !== first.origin || hop === MAX_REDIRECTS) return { status, headers, text };
      url = next;
    }
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    const reason = signal.aborted ? `it took longer than ${access.timeoutMs / 1000} s` : messageOf(cause);
    throw new PassingFailure(
      `A linked folder could not be fetched from ${first.origin} (${safe(reason, access)}). The next run tries again.`,
    );
  }
}

function parse(text: string): { message?: string } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const safe = (text: string, { token }: RestAccess): string =>
  shorten((token ? text.replaceAll(token, '***') : text).replace(/\s+/g, ' '), 200);
