import { GraphqlResponseError } from '@octokit/graphql';
import pLimit from 'p-limit';
import { ForgeError } from '../../../contract/error.ts';
import { createClient, type GitHubClient, safeDetail } from './client.ts';
import { type Fixes, failureOf, type GraphqlFault, NotFoundError, whole } from './failures.ts';

export const MAX_IN_FLIGHT = 6;

/** A sync's requests, a few at a time. Each gives a whole answer, or throws one of the errors of failures.ts. */
export class Transport {
  readonly #token: string;
  readonly #graphqlUrl: string;
  readonly #fixes: Fixes | undefined;
  readonly #client: GitHubClient;
  readonly #graphql: GitHubClient['graphql'];
  readonly #limit = pLimit(MAX_IN_FLIGHT);

  constructor({
    token,
    apiUrl,
    graphqlUrl,
    fixes,
  }: { token: string; apiUrl: string; graphqlUrl: string; fixes?: Fixes }) {
    this.#token = token;
    this.#fixes = fixes;
    this.#graphqlUrl = graphqlUrl;
    this.#client = createClient({ apiUrl, graphqlUrl, token, fixes });
    // Given an Enterprise Server's `baseUrl`, Octokit would put an address of its own in place of `url`.
    this.#graphql = this.#client.graphql.defaults({ baseUrl: graphqlUrl, url: graphqlUrl });
  }

  /** Any error in the answer fails it, unless the caller `expects` that error. */
  async graphql<T>(
    query: string,
    variables: Record<string, unknown>,
    expects: (fault: GraphqlFault) => boolean = () => false,
  ): Promise<T> {
    const data = await this.#limit(() => this.#graphql<T>(query, variables)).catch((error) => {
      if (error instanceof NotFoundError) {
        throw new ForgeError(
          `There is no GraphQL API at ${this.#graphqlUrl}. Check GITHUB_GRAPHQL_URL and GITHUB_API_URL.`,
        );
      }
      if (!(error instanceof GraphqlResponseError)) throw error;
      const faults = (error.errors ?? []).filter((fault) => !expects(fault));
      if (faults.length === 0) return error.data as T;
      const detail = safeDetail([...new Set(faults.map(({ message }) => message))].join('; '), this.#token);
      throw failureOf({ status: 200, headers: error.headers, faults, detail }, this.#fixes);
    });
    return whole(data);
  }

  async get<T>(path: string): Promise<T | null> {
    return (await this.#limit(() => this.#client.request({ method: 'GET', url: path }))).data;
  }
}
