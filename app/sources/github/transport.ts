import { GraphqlResponseError } from '@octokit/graphql';
import pLimit from 'p-limit';
import { ForgeError } from '../../../contract/error.ts';
import { Budget } from './budget.ts';
import { createClient, type GitHubClient, safeDetail } from './client.ts';
import { type Fixes, failureOf, type GraphqlFault, NotFoundError, whole } from './failures.ts';

export const MAX_IN_FLIGHT = 6;

type Expects = (fault: GraphqlFault) => boolean;

/** A sync's requests, a few at a time. Each gives a whole answer, or throws one of the errors of failures.ts. */
export class Transport {
  readonly #token: string;
  readonly #graphqlUrl: string;
  readonly #fixes: Fixes | undefined;
  readonly #client: GitHubClient;
  readonly #graphql: GitHubClient['graphql'];
  readonly #limit = pLimit(MAX_IN_FLIGHT);
  readonly #points = new Budget();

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
    this.#points.watch(this.#client, (request) => 'query' in request);
    // Given an Enterprise Server's `baseUrl`, Octokit would put an address of its own in place of `url`.
    this.#graphql = this.#client.graphql.defaults({ baseUrl: graphqlUrl, url: graphqlUrl });
  }

  /** Any error in the answer fails it, unless the caller `expects` that error. */
  graphql<T>(query: string, variables: Record<string, unknown>, expects?: Expects): Promise<T> {
    return this.#answer(() => this.#graphql<T>(query, variables), expects);
  }

  /** The same, but its queries throw a ReserveError rather than spend the reserve. */
  get sparing(): Pick<Transport, 'graphql' | 'get'> {
    return {
      graphql: <T>(query: string, variables: Record<string, unknown>, expects?: Expects) =>
        this.#answer(() => this.#points.spare(() => this.#graphql<T>(query, variables)), expects),
      get: (path) => this.get(path),
    };
  }

  async isInReserve(): Promise<boolean> {
    await this.#points.learn(this.#client, 'graphql');
    return this.#points.isInReserve;
  }

  async #answer<T>(send: () => Promise<T>, expects: Expects = () => false): Promise<T> {
    const data = await this.#limit(send).catch((error) => {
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
