// One thread, from what was read to what would be committed.

import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { foldName } from '../../contract/text.ts';
import type { Person, Thread } from '../../contract/thread.ts';
import { isForgeText } from '../../market/comment/markers.ts';
import { type Decision, decide } from '../../market/decide/decide.ts';
import { FilesWanted } from '../../market/decide/freeze.ts';
import { packsNeeded, permissionsNeeded } from '../../market/decide/needs.ts';
import type { Objects } from '../../market/ledger/objects.ts';
import { samePerson } from '../../market/ledger/people.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { takeIn } from '../../market/thread/intake/intake.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { PostCache } from '../../market/thread/post-cache.ts';
import type { Rules } from '../../market/thread/rules.ts';
import type { MarketStore } from '../store/market-store.ts';
import { fetchingFor } from './fetching.ts';
import type { SyncOptions } from './types.ts';

export interface Decided extends Decision {
  packages: PackageFetcher;
  parsed: number;
}

/** Does the look-ups that the rules need. If one fails it throws, and nothing of the thread is decided. */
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

  /** `objects` must hold what `objectsNeeded` names for the previous record. */
  async decide(
    thread: Thread,
    previous: ThreadRecord | undefined,
    before: Standing,
    objects: Objects,
  ): Promise<Decided> {
    const reader = new PostCache(previous, this.#rules);
    const comments = thread.comments.filter(
      ({ text, author }) =>
        !(isForgeText(text) && this.#forgeAccounts.some((account) => samePerson(account, author))),
    );
    const fetching = fetchingFor(this.#options.uploads, this.#repository);
    const intake = await takeIn({ ...thread, comments }, previous, reader, { ...fetching, objects });
    let standing = before;
    objects.load(await this.#store.objects(packsNeeded(intake, standing, objects)));
    const writers = new Set<string>();
    for (const { login } of permissionsNeeded(intake, standing, reader)) {
      if (await this.#canWrite(login)) writers.add(login);
    }
    const canWrite = ({ login }: Person): boolean => writers.has(login);
    const refetched = new Map<string, Map<string, Uint8Array> | null>();
    for (;;) {
      try {
        const decision = decide({ previous, standing, intake, reader, objects, refetched, canWrite });
        return { ...decision, packages: fetching.packages, parsed: reader.parsed };
      } catch (error) {
        if (!(error instanceof FilesWanted)) throw error;
        refetched.set(error.package.url, await fetching.packages.fetchAgain(error.package));
        // The attempt that stopped had begun to change it.
        standing = standingOf(previous?.ledger ?? []);
      }
    }
  }

  /** Once a run for each person, failures included. */
  #canWrite(login: string): Promise<boolean> {
    const answer = this.#permissions.get(foldName(login)) ?? this.#options.source.canWrite(login);
    this.#permissions.set(foldName(login), answer);
    return answer;
  }
}
