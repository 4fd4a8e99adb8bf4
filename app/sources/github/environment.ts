import { UsageError } from '../../../contract/error.ts';

type Environment = Record<string, string | undefined>;

export interface GitHubEnvironment {
  token: string | undefined;
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  /** The least time between two writes. */
  paceMs?: number;
  /** The first wait after a failed request. Later waits, and their total, scale with it. */
  retryMs?: number;
}

/** github.com and its data-residency hosts have an `api.` host. Enterprise Server has paths under /api. */
const HOSTED = /^https:\/\/(?:api\.)?(github\.com|[\w-]+\.ghe\.com)(?:\/|$)/;

function address(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim().replace(/\/$/, '');
  if (!value) return undefined;
  if (/^(https?|file):\/\//.test(value) && URL.canParse(value)) return value;
  throw new UsageError(`${name} is not an address. Set it to one that starts with https://, or unset it.`);
}

function milliseconds(env: Environment, name: string): number | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (/^\d{1,7}$/.test(value)) return Number(value);
  throw new UsageError(`${name} must be a whole number of milliseconds, such as 1000.`);
}

function serverOf(apiUrl: string): string {
  const host = HOSTED.exec(apiUrl)?.[1];
  return host ? `https://${host}` : new URL(apiUrl).origin;
}

function apiOf(serverUrl: string): string {
  const host = HOSTED.exec(serverUrl)?.[1];
  return host ? `https://api.${host}` : `${serverUrl}/api/v3`;
}

/** Any one address gives the others, so that a token for one server is never sent to another. */
export function githubEnvironment(env: Environment): GitHubEnvironment {
  const server = address(env, 'GITHUB_SERVER_URL');
  const graphql = address(env, 'GITHUB_GRAPHQL_URL');
  const apiUrl =
    address(env, 'GITHUB_API_URL') ??
    graphql?.replace(/\/api\/graphql$/, '/api/v3').replace(/\/graphql$/, '') ??
    apiOf(server ?? 'https://github.com');
  return {
    token: env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined,
    apiUrl,
    graphqlUrl: graphql ?? `${apiUrl.replace(/\/api\/v3$/, '/api')}/graphql`,
    serverUrl: server ?? serverOf(apiUrl),
    paceMs: milliseconds(env, 'SKILL_MARKET_PACE_MS'),
    retryMs: milliseconds(env, 'SKILL_MARKET_RETRY_MS'),
  };
}
