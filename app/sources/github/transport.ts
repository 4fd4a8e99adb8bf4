import { GraphqlResponseError, withCustomRequest } from '@octokit/graphql';
import { request } from '@octokit/request';
import pLimit from 'p-limit';
import { ForgeError, messageOf } from '../../../contract/error.ts';
import { shorten } from '../../../contract/text.ts';
import { FORGE_VERSION } from '../../host/package-info.ts';
import { failureOf, type GraphqlFault, NotFoundError, PassingFailure, whole } from './failures.ts';

export const MAX_IN_FLIGHT = 6;
/** GitHub gives up after 10 s. The rest is for the download. */
const REQUEST_TIMEOUT_MS = 20_000;

interface HttpFailure {
  response?: { status: number; headers: Record<string, string>; data?: { message?: string } };
}

/** One attempt at a request. It returns a whole answer, or throws one of the errors of failures.ts. */
export class Transport {
  readonly #token: string;
  readonly #apiUrl: string;
  readonly #graphqlUrl: string;
  readonly #request: typeof request;
  readonly #limit = pLimit(MAX_IN_FLIGHT);

  constructor({ token, apiUrl, graphqlUrl }: { token: string; apiUrl: string; graphqlUrl: string }) {
    this.#token = token;
    this.#apiUrl = apiUrl;
    this.#graphqlUrl = graphqlUrl;
    this.#request = request.defaults({
      headers: { authorization: `bearer ${token}`, 'user-agent': `skill-market-forge/${FORGE_VERSION}` },
    }) as typeof request;
  }

  /** Any error in the answer fails it, unless the caller `expects` that error. */
  async graphql<T>(
    query: string,
    variables: Record<string, unknown>,
    expects: (fault: GraphqlFault) => boolean = () => false,
  ): Promise<T> {
    const graphql = withCustomRequest(this.#request).defaults({ url: this.#graphqlUrl });
    const data = await this.#limit(() => graphql<T>(query, { ...variables, request: timeLimit() })).catch(
      (error) => {
        if (!(error instanceof GraphqlResponseError)) throw this.#graphqlHttpFailure(error);
        const faults = (error.errors ?? []).filter((fault) => !expects(fault));
        if (faults.length === 0) return error.data as T;
        const detail = this.#safe([...new Set(faults.map(({ message }) => message))].join('; '));
        throw failureOf({ status: 200, headers: error.headers, faults, detail });
      },
    );
    return whole(data);
  }

  async get<T>(path: string): Promise<T | null> {
    const url = this.#apiUrl + path;
    try {
      const { data } = await this.#limit(() => this.#request({ method: 'GET', url, request: timeLimit() }));
      return data;
    } catch (error) {
      throw this.#httpFailure(error, url);
    }
  }

  #graphqlHttpFailure(error: unknown): ForgeError {
    const failure = this.#httpFailure(error, this.#graphqlUrl);
    return failure instanceof NotFoundError
      ? new ForgeError(
          `There is no GraphQL API at ${this.#graphqlUrl}. Check GITHUB_GRAPHQL_URL and GITHUB_API_URL.`,
        )
      : failure;
  }

  #httpFailure(error: unknown, url: string): ForgeError {
    const { response } = error as HttpFailure;
    if (!response) {
      return new PassingFailure(
        `GitHub could not be reached at ${new URL(url).origin} (${this.#safe(messageOf(error))}). Check the network and GITHUB_API_URL, then run again.`,
      );
    }
    const { status, headers, data } = response;
    const detail = this.#safe([`HTTP ${status}`, data?.message].filter(Boolean).join(': '));
    return failureOf({ status, headers, faults: [], detail });
  }

  #safe(text: string): string {
    return shorten(text.replaceAll(this.#token, '***').replace(/\s+/g, ' '), 200);
  }
}

const timeLimit = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
