import type { Logger } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import { createClient, type GitHubClient, sortFailures, statusOf } from '../sources/github/client.ts';
import type { Fixes } from '../sources/github/failures.ts';
import { fetchWhole } from '../sources/github/fetch-whole.ts';
import { RateLimitError } from '../sources/source.ts';
import type { ServerOptions } from './options.ts';
import type { Target } from './queue/queue.ts';

export const APP_FIXES: Fixes = {
  unauthorized: "Check APP_ID, PRIVATE_KEY and the machine's clock.",
  forbidden: 'Check that the installation is not suspended, and has the permissions of app.yml.',
};
/** Forbidden, not found, gone and invalid. */
const REFUSALS = [403, 404, 410, 422];

/** One repository, with a token that reaches no other. */
export interface Access {
  id: number;
  owner: string;
  repo: string;
  token: string;
  client: GitHubClient;
  hasDiscussions: boolean;
  archived: boolean;
}

// The queue retries. Probot's own retries would repeat writes, and its throttle can sleep for an hour.
const Octokit = ProbotOctokit.plugin((client) => sortFailures(client, { fixes: APP_FIXES })).defaults(
  (options: object) => ({
    ...options,
    retry: { enabled: false },
    throttle: { enabled: false },
  }),
);

/** Whether GitHub refused a REST call for good, so that no other try can succeed. */
export const isRefusal = (error: unknown): boolean =>
  REFUSALS.includes(statusOf(error)) && !(error instanceof RateLimitError);

/** The app's standing with GitHub. */
export class GitHubApp {
  readonly probot: Probot;
  readonly #baseUrl: string;

  constructor({ appId, privateKey, secret, github }: ServerOptions, log: Logger) {
    this.#baseUrl = github.apiUrl;
    const request = { fetch: fetchWhole() };
    // No `redisConfig`: Probot would download a Redis client at run time, only to share its throttle.
    this.probot = new Probot({ appId, privateKey, secret, log, Octokit, request, baseUrl: this.#baseUrl });
  }

  /** A new token for each job, so that none expires in the middle of one. */
  async accessTo({ id, installationId, name }: Target): Promise<Access> {
    const app = await this.probot.auth();
    const { data } = await app.rest.apps.createInstallationAccessToken({
      installation_id: installationId,
      repository_ids: [id],
    });
    const current = data.repositories?.find((repository) => repository.id === id);
    const [owner = '', repo = ''] = (current?.full_name ?? name).split('/');
    return {
      id,
      owner,
      repo,
      token: data.token,
      client: createClient({ apiUrl: this.#baseUrl, token: data.token, fixes: APP_FIXES }),
      hasDiscussions: current?.has_discussions ?? true,
      archived: current?.archived ?? false,
    };
  }

  async installationIds(): Promise<number[]> {
    const app = await this.probot.auth();
    const installations = await app.paginate(app.rest.apps.listInstallations, { per_page: 100 });
    return installations.filter(({ suspended_at }) => !suspended_at).map(({ id }) => id);
  }

  /** The installation's repositories that can have a market. */
  async targetsOf(installationId: number): Promise<Target[]> {
    const octokit = await this.probot.auth(installationId);
    const repositories = await octokit.paginate(octokit.rest.apps.listReposAccessibleToInstallation, {
      per_page: 100,
    });
    return repositories
      .filter(({ has_discussions, archived }) => has_discussions !== false && !archived)
      .map(({ id, full_name }) => ({ id, installationId, name: full_name }));
  }
}
