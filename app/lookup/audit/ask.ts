// Which market answers for a copy: one that the user named, else the copy's own site, else its install branch.
import { ForgeError, messageOf } from '../../../contract/error.ts';
import type { ReadableStatus } from '../../../contract/published/audit.schema.ts';
import { INSTALL_BRANCH } from '../../../contract/store/layout.ts';
import { foldName } from '../../../contract/text.ts';
import type { Copy } from '../../../market/lookup/audit/copy.ts';
import { isAbout, isSameRepository } from '../../../market/lookup/audit/judge.ts';
import { githubEnvironment } from '../../sources/github/environment.ts';
import { branchSource, publishedSource, remembered, type StatusSource } from './sources.ts';

/** Never a folder of that name, which a pull request could add to the checkout. */
const NAMED_BRANCH = /^([\w-]+\/[\w.-]+)#(\w[\w./-]*)$/;

export interface Answer {
  source: StatusSource;
  /** Null if the market has no such skill. */
  status: ReadableStatus | null;
  /** A market that the user named could not be read, and may be this copy's real one. */
  isInDoubt?: boolean;
}

export interface Markets {
  /** Null, after an error, if no market answered. */
  ask(copy: Copy): Promise<Answer | null>;
  /** Reports each named market that answered for no copy and cannot be read. */
  checkNamed(): Promise<void>;
}

export function openMarkets(
  locations: readonly string[],
  copies: readonly Copy[],
  onError: (message: string) => void,
): Markets {
  const { serverUrl, token } = githubEnvironment(process.env);
  const branchOf = (repository: string, branch: string, of: readonly Copy[], token?: string): StatusSource =>
    branchSource(
      `${repository}#${branch}`,
      { remote: `${serverUrl}/${repository}.git`, branch, token },
      of.map(({ number }) => number),
    );
  const named = locations.map((location) => {
    const [, repository, branch] = NAMED_BRANCH.exec(location) ?? [];
    return repository && branch ? branchOf(repository, branch, copies, token) : publishedSource(location);
  });
  const unheard = new Set(named);
  const ownSite = remembered(publishedSource);
  const ownBranch = remembered((repository) =>
    branchOf(
      repository,
      INSTALL_BRANCH,
      copies.filter((copy) => copy.repository === repository),
    ),
  );

  async function askNamed(copy: Copy): Promise<Answer | 'unread' | null> {
    let isUnread = false;
    const silent: StatusSource[] = [];
    const failed = (source: StatusSource) => (error: unknown) => {
      isUnread = true;
      unheard.delete(source);
      onError(messageOf(error));
      return undefined;
    };
    for (const source of named) {
      const status = await source.statusFor(copy).catch(failed(source));
      if (status) unheard.delete(source);
      if (status && isAbout(status, copy)) return { source, status };
      if (status === null) silent.push(source);
    }
    // The copy's own site gets no say on a skill that its repository's market does not have.
    for (const source of silent) {
      const repository = await source.repository().catch(failed(source));
      if (repository && isSameRepository(repository, copy.repository)) return { source, status: null };
    }
    return isUnread ? 'unread' : null;
  }

  async function askSite(copy: Copy): Promise<Answer> {
    if (!copy.site) throw new ForgeError('The skill names no site.');
    const source = ownSite(copy.site);
    const status = await source.statusFor(copy);
    if (status && isAbout(status, copy)) return { source, status };
    throw new ForgeError(`${source.name} has no status for it.`);
  }

  async function askBranch(copy: Copy): Promise<Answer> {
    if (foldName(copy.server) !== foldName(serverUrl)) {
      throw new ForgeError(
        `Its repository is not on ${serverUrl}, so git was not asked. Name the market with --market, or set GITHUB_SERVER_URL.`,
      );
    }
    const source = ownBranch(copy.repository);
    const status = await source.statusFor(copy);
    // GitHub leads from a repository's old name to its new one.
    if (status && (isAbout(status, copy) || status.id === copy.id)) return { source, status };
    if (isSameRepository((await source.repository()) ?? '', copy.repository)) return { source, status: null };
    throw new ForgeError(`${source.name} is the market of another repository.`);
  }

  return {
    async ask(copy) {
      const answer = await askNamed(copy);
      if (answer && answer !== 'unread') return answer;
      const failures: string[] = [];
      for (const askOwn of [askSite, askBranch]) {
        try {
          return { ...(await askOwn(copy)), isInDoubt: answer === 'unread' };
        } catch (error) {
          failures.push(messageOf(error));
        }
      }
      onError(`No market answered for ${copy.repository}#${copy.number}. ${failures.join(' ')}`);
      return null;
    },
    async checkNamed() {
      for (const source of unheard) await source.repository().catch((error) => onError(messageOf(error)));
    },
  };
}
