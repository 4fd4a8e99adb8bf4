// The one client of GitHub's API. It makes one attempt: whether to repeat a request is the caller's to say.
import { Octokit } from '@octokit/core';
import { type PaginateInterface, paginateRest } from '@octokit/plugin-paginate-rest';
import { ForgeError, messageOf } from '../../../contract/error.ts';
import { parseOrNull, shorten } from '../../../contract/text.ts';
import { FORGE_VERSION } from '../../host/package-info.ts';
import { type BadAnswer, type Fixes, failureOf, PassingFailure, whole } from './failures.ts';
import { fetchWhole } from './fetch-whole.ts';

const NO_CONTENT = 204;

export type GitHubClient = Octokit & { paginate: PaginateInterface };

export interface ClientOptions {
  apiUrl: string;
  graphqlUrl?: string;
  /** Without one, only what is public can be read. */
  token?: string;
  timeoutMs?: number;
  fixes?: Fixes;
}

type HttpAnswer = Pick<BadAnswer, 'status' | 'headers'> & { data: unknown };

const PagingOctokit = Octokit.plugin(paginateRest);

export function createClient(options: ClientOptions): GitHubClient {
  const origins = [options.apiUrl, options.graphqlUrl ?? options.apiUrl].map((url) => new URL(url).origin);
  const fetchOne = fetchWhole(options.timeoutMs);
  // Paging asks whatever address an answer names, and sends the token along.
  const fetchOwn: typeof fetchOne = (url, init) =>
    origins.includes(new URL(url).origin)
      ? fetchOne(url, init)
      : Promise.reject(new Error('it is not the API'));
  const client = new PagingOctokit({
    auth: options.token,
    baseUrl: options.apiUrl,
    userAgent: `skill-market-forge/${FORGE_VERSION}`,
    request: { fetch: fetchOwn },
  });
  sortFailures(client, options);
  return client;
}

/** Makes every request give a whole answer, or throw one of the errors of failures.ts. */
export function sortFailures(
  client: Octokit,
  { token, fixes }: Pick<ClientOptions, 'token' | 'fixes'>,
): void {
  client.hook.wrap('request', async (send, request) => {
    function failure({ status, headers, data }: HttpAnswer): ForgeError {
      const body = (typeof data === 'string' ? parseOrNull(data) : data) as { message?: string } | null;
      const detail = safeDetail([`HTTP ${status}`, body?.message].filter(Boolean).join(': '), token);
      const error = failureOf({ status, headers, faults: [], detail }, fixes);
      // GraphQL has one address for everything, so its status says nothing about what was asked for.
      return 'query' in request ? error : Object.assign(error, { status });
    }

    // Octokit's own parser overflows the stack on a blob of some megabytes, and hands over broken JSON as text.
    request.request = { ...request.request, parseSuccessResponseBody: false };
    const answer = await Promise.resolve(send(request)).catch((error) => {
      if (error instanceof ForgeError) throw error;
      if (error.response) throw failure(error.response);
      const { origin } = new URL(request.url, request.baseUrl);
      throw new PassingFailure(
        `GitHub could not be reached at ${origin} (${safeDetail(messageOf(error), token)}). Check the network and GITHUB_API_URL, then run again.`,
      );
    });
    if (answer.status >= 300) throw failure(answer);
    if (answer.status === NO_CONTENT) return answer;
    return { ...answer, data: whole(parseOrNull(await new Response(answer.data).text())) };
  });
}

/** The HTTP status with which a REST request failed, or 0 for any other failure. */
export const statusOf = (error: unknown): number => (error as { status?: number }).status ?? 0;

/** What a server said, as one short line that is free of the token. */
export const safeDetail = (text: string, token: string | undefined): string =>
  shorten((token ? text.replaceAll(token, '***') : text).replace(/\s+/g, ' '), 200);
