// The look-ups that the rules need for one thread.

import type { StoredComment, ThreadRecord } from '../../contract/store/record.schema.ts';
import { compareText, foldName } from '../../contract/text.ts';
import { bearsItsTime, type Comment, type Person, type Thread } from '../../contract/thread.ts';
import { type Decision, decide } from '../../market/decide/decide.ts';
import { FilesWanted } from '../../market/decide/freeze.ts';
import { discussionsNamed, packsNeeded, permissionsNeeded } from '../../market/decide/needs.ts';
import { decideTakedowns, type Glimpse, pendingTakedowns } from '../../market/decide/takedowns.ts';
import type { Objects } from '../../market/ledger/objects.ts';
import { isListed } from '../../market/ledger/people.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { mayTakeDown } from '../../market/text/command-lines.ts';
import { entersMarket } from '../../market/thread/entrance.ts';
import { takeIn, takeInCommands } from '../../market/thread/intake/intake.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { PostCache } from '../../market/thread/post-cache.ts';
import type { Rules } from '../../market/thread/rules.ts';
import { scanSecrets } from '../host/secrets.ts';
import type { MarketStore } from '../store/market-store.ts';
import { fetchingFor } from './fetching.ts';
import { peoplesComments } from './forge-comments.ts';
import type { SyncOptions } from './types.ts';

export interface Decided extends Decision {
  packages: PackageFetcher;
  parsed: number;
}

/** A record with what its ledger adds up to, and the objects that `objectsNeeded` names for that. */
export interface Loaded<Record = ThreadRecord> {
  record: Record;
  standing: Standing;
  objects: Objects;
}

/** An originator can fill their own thread with look-alikes, and each costs a parse. */
const TAKEDOWNS_A_PERSON = 20;

export class ThreadDecider {
  readonly #options: SyncOptions;
  readonly #store: MarketStore;
  readonly #rules: Rules;
  readonly #forgeAccounts: readonly Person[];
  readonly #repository: string;
  readonly #permissions = new Map<string, Promise<boolean>>();

  constructor(
    options: SyncOptions,
    store: MarketStore,
    rules: Rules,
    forgeAccounts: readonly Person[],
    repository: string,
  ) {
    this.#repository = repository;
    this.#options = options;
    this.#store = store;
    this.#rules = rules;
    this.#forgeAccounts = forgeAccounts;
  }

  /** If a look-up fails it throws, and nothing of the thread is decided. It may have changed `loaded` by then. */
  async decide(thread: Thread, loaded: Loaded<ThreadRecord | undefined>): Promise<Decided> {
    const { record: previous, objects } = loaded;
    const reader = new PostCache(previous, this.#rules);
    const comments = peoplesComments(thread, this.#forgeAccounts);
    const fetching = fetchingFor(this.#options.uploads, this.#repository);
    const intake = await takeIn({ ...thread, comments }, previous, reader, { ...fetching, objects });
    let { standing } = loaded;
    objects.load(await this.#store.objects(packsNeeded(intake, standing, objects)));
    const writers = new Set<string>();
    for (const { login } of permissionsNeeded(intake, standing, reader)) {
      if (await this.canWrite(login)) writers.add(login);
    }
    const canWrite = ({ login }: Person): boolean => writers.has(login);
    const isMaintainer = (person: Person): boolean =>
      isListed(person, this.#rules.config.curators) || canWrite(person);
    const skills = await this.#inMarket(discussionsNamed(intake, standing, reader, isMaintainer));
    const refetched = new Map<string, Map<string, Uint8Array> | null>();
    const touchedAt = bearsItsTime(thread) ? null : thread.updatedAt;
    for (;;) {
      try {
        const decision = decide({
          previous,
          standing,
          intake,
          touchedAt,
          reader,
          objects,
          skills,
          refetched,
          canWrite,
        });
        return { ...decision, packages: fetching.packages, parsed: reader.parsed };
      } catch (error) {
        if (!(error instanceof FilesWanted)) throw error;
        refetched.set(error.package.url, await fetching.packages.fetchAgain(error.package));
        // The attempt that stopped had begun to change it.
        standing = standingOf(previous?.ledger ?? []);
      }
    }
  }

  /** It downloads nothing. `failure` is that of a permission look-up, which holds back only that person's commands. */
  async takeDown(
    thread: Thread | null,
    { record: previous, standing, objects }: Loaded,
    { judges = true, ...glimpse }: Glimpse & { judges?: boolean },
  ): Promise<Decision & { failure: unknown }> {
    const reader = new PostCache(previous, this.#rules);
    const seen = thread ? peoplesComments(thread, this.#forgeAccounts) : [];
    const candidates: StoredComment[] = [];
    const writers = new Set<string>();
    let failure: unknown;
    for (const comment of lastOfEach(
      seen.filter(({ text, hidden }) => judges && !hidden && mayTakeDown(text)),
    )) {
      const before = previous.comments.find(({ id }) => id === comment.id);
      const taken = await takeInCommands(comment, before, { reader, scanSecrets });
      const { author } = comment;
      const asks =
        author &&
        !isListed(author, this.#rules.config.curators) &&
        pendingTakedowns(taken, standing, reader).length > 0;
      try {
        if (asks && (await this.canWrite(author.login))) writers.add(author.login);
        candidates.push(taken);
      } catch (error) {
        failure ??= error;
      }
    }
    const canWrite = ({ login }: Person): boolean => writers.has(login);
    return {
      ...decideTakedowns({ previous, standing, reader, objects, candidates, canWrite, seen, ...glimpse }),
      failure,
    };
  }

  /** One that has no record may yet be given one by this run. */
  async #inMarket(numbers: number[]): Promise<Set<number>> {
    const unknown = numbers.filter((number) => !this.#store.has(number));
    const answers = unknown.length > 0 ? await this.#options.source.read(unknown) : [];
    const { categories } = this.#store.manifest ?? {};
    const fresh = answers.filter(
      (answer) => answer.status !== 'gone' && entersMarket(answer.thread, this.#rules.config, categories),
    );
    return new Set([
      ...numbers.filter((number) => this.#store.has(number)),
      ...fresh.map(({ number }) => number),
    ]);
  }

  /** Once a run for each person, failures included. */
  canWrite(login: string): Promise<boolean> {
    const answer = this.#permissions.get(foldName(login)) ?? this.#options.source.canWrite(login);
    this.#permissions.set(foldName(login), answer);
    return answer;
  }
}

function lastOfEach(comments: Comment[]): Comment[] {
  const counts = new Map<string | undefined, number>();
  return comments
    .sort((a, b) => compareText(b.createdAt, a.createdAt))
    .filter(({ author }) => {
      const count = (counts.get(author?.login) ?? 0) + 1;
      counts.set(author?.login, count);
      return count <= TAKEDOWNS_A_PERSON;
    });
}
