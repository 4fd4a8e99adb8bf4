import { ForgeError, UsageError } from '../../../contract/error.ts';
import type { CommentWriter, ThreadSource } from '../source.ts';
import type { GitHubEnvironment } from './environment.ts';
import type { Fixes } from './failures.ts';
import { canWrite } from './permission.ts';
import { Retries } from './retries.ts';
import type { Session } from './session.ts';
import { type KnownCategory, survey } from './survey.ts';
import { categoryIds, sweep } from './sweep.ts';
import { ThreadReader } from './threads.ts';
import { Transport } from './transport.ts';
import { GitHubWriter } from './writer.ts';

export interface GitHubOptions extends GitHubEnvironment {
  /** OWNER/NAME. */
  repository: string;
  /** What to advise when GitHub refuses the token, if it is not GITHUB_TOKEN. */
  fixes?: Fixes;
}

/** A connection for one run: its requests share one budget for retries. */
export function connectGitHub(options: GitHubOptions): { source: ThreadSource; writer: CommentWriter } {
  const repository = splitName(options.repository);
  const transport = new Transport({ ...options, token: usableToken(options.token) });
  const session: Session = { repository, transport, retries: new Retries(options.retryMs) };
  const sparing: Session = { ...session, transport: transport.sparing };
  const reader = new ThreadReader(sparing);
  const urgentReader = new ThreadReader(session);
  const writer = new GitHubWriter(session, urgentReader, options.paceMs);
  let categories: KnownCategory[] = [];
  const source: ThreadSource = {
    isWholeMarket: false,
    async survey(since) {
      const found = await survey(session, sparing, since);
      categories = found.categories;
      writer.viewer = found.viewer;
      // GraphQL finds a renamed repository by its old name, but REST may answer 404, which reads as "no permission".
      Object.assign(repository, splitName(found.repository.name));
      return { ...found, categories: categories.map(({ name, slug, id }) => ({ name, slug, id })) };
    },
    read: (numbers, leads) => reader.read(numbers, leads),
    glance: (numbers, leads) => urgentReader.glance(numbers, leads),
    isInReserve: () => transport.isInReserve(),
    sweep: (names, choice) => sweep(sparing, reader, categoryIds(categories, names), choice),
    canWrite: (login) => canWrite(session, login),
  };
  return { source, writer };
}

function splitName(repository: string): Session['repository'] {
  const [, owner, name] = /^([\w-]+)\/(?!\.{1,2}$)([\w.-]+)$/.exec(repository.trim()) ?? [];
  if (owner && name) return { owner, name };
  throw new UsageError('The repository must be given as OWNER/NAME, such as acme/widgets.');
}

function usableToken(token: string | undefined): string {
  if (!token) {
    throw new ForgeError(
      'No GitHub token is set. Set GITHUB_TOKEN or GH_TOKEN; with the GitHub CLI, "gh auth token" prints one.',
    );
  }
  if (/^[!-~]+$/.test(token)) return token;
  throw new ForgeError(
    'The GitHub token holds a space or a letter that no token has. Set GITHUB_TOKEN to the token alone.',
  );
}
