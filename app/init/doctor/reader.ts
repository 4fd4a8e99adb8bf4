// What doctor asks of GitHub. It only reads.
import type { components } from '@octokit/openapi-types';
import pLimit from 'p-limit';
import { ForgeError } from '../../../contract/error.ts';
import { createClient, type GitHubClient, statusOf } from '../../sources/github/client.ts';
import type { GitHubEnvironment } from '../../sources/github/environment.ts';
import { NotFoundError } from '../../sources/github/failures.ts';
import { Retries } from '../../sources/github/retries.ts';
import { MAX_IN_FLIGHT, Transport } from '../../sources/github/transport.ts';
import { ForbiddenError } from '../../sources/source.ts';

export type Rest = components['schemas'];

/** As a fine-grained token names them. */
export type Permission = 'Metadata' | 'Contents' | 'Discussions' | 'Actions' | 'Pages' | 'Administration';

/** GitHub would not show something. A 404 is one such answer: it also hides what a token may not see. */
export class Unseen extends ForgeError {
  readonly permission: Permission;
  readonly status: number;

  constructor(permission: Permission, status: number, message: string) {
    super(message);
    this.permission = permission;
    this.status = status;
  }
}

export const isNotFound = (error: unknown): error is Unseen =>
  error instanceof Unseen && error.status === 404;

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export class Reader {
  readonly #name: string;
  readonly #client: GitHubClient;
  readonly #transport: Transport | undefined;
  readonly #retries: Retries;
  readonly #limit = pLimit(MAX_IN_FLIGHT);
  readonly #answers = new Map<string, Promise<unknown>>();

  constructor(name: string, { token, apiUrl, graphqlUrl, retryMs }: GitHubEnvironment) {
    this.#name = name;
    this.#client = createClient({ apiUrl, token });
    this.#transport = token ? new Transport({ token, apiUrl, graphqlUrl }) : undefined;
    this.#retries = new Retries(retryMs);
  }

  repository(): Promise<Rest['full-repository']> {
    return this.get('', 'Metadata');
  }

  /** `path` follows /repos/OWNER/NAME. Each is asked for once, and none if the repository is out of sight. */
  get<T>(path: string, permission: Permission): Promise<T> {
    const ask = async (): Promise<unknown> => {
      if (path) await this.repository();
      const send = () => this.#client.request({ method: 'GET', url: `/repos/${this.#name}${path}` });
      return (await this.#send(send, permission)).data;
    };
    const answer = this.#answers.get(path) ?? ask();
    this.#answers.set(path, answer);
    return answer as Promise<T>;
  }

  /** Every page of a list. */
  async list<T>(path: string, permission: Permission): Promise<T[]> {
    await this.repository();
    return this.#send(
      () => this.#client.paginate<T>(`GET /repos/${this.#name}${path}?per_page=100`),
      permission,
    );
  }

  /** Null if it is not there. GitHub answers 403 to a token that sees a repository but not its contents. */
  contents<T>(path: string, ref?: string): Promise<T | null> {
    const query = ref ? `?ref=${encodeURIComponent(ref)}` : '';
    return this.find(`/contents/${encodePath(path)}${query}`);
  }

  /** A file's text, from the default branch unless a branch or commit is named. */
  async file(path: string, ref?: string): Promise<string | null> {
    const file = await this.contents<Rest['content-file']>(path, ref);
    if (file?.type !== 'file') return null;
    // GitHub leaves out the content of a file above 1 MB.
    const { content } =
      file.content || file.size === 0
        ? file
        : await this.get<Rest['blob']>(`/git/blobs/${file.sha}`, 'Contents');
    return Buffer.from(content, 'base64').toString();
  }

  branch(name: string): Promise<Rest['branch-with-protection'] | null> {
    return this.find(`/branches/${encodePath(name)}`);
  }

  /** A part of the repository's contents, or null. */
  async find<T>(path: string): Promise<T | null> {
    await this.repository();
    return this.get<T>(path, 'Contents').catch((error) => {
      if (isNotFound(error)) return null;
      throw error;
    });
  }

  /** A query of `repository`, with `$owner` and `$name`. GraphQL answers nobody without a token. */
  async discussions<T>(query: string, variables: object = {}): Promise<T> {
    const [owner, name] = (await this.repository()).full_name.split('/');
    const transport = this.#transport;
    if (!transport) throw new Unseen('Discussions', 401, 'No token');
    const send = () => transport.graphql<{ repository: T }>(query, { owner, name, ...variables });
    return (await this.#send(send, 'Discussions')).repository;
  }

  #send<T>(send: () => Promise<T>, permission: Permission): Promise<T> {
    return this.#retries
      .run(() => this.#limit(send))
      .catch((error) => {
        if (error instanceof NotFoundError) throw new Unseen(permission, 404, error.message);
        if (error instanceof ForbiddenError)
          throw new Unseen(permission, statusOf(error) || 403, error.message);
        throw error;
      });
  }
}
