// Notices a store that was lost or rewound, by what the Forge comments remember.

import { ForgeError } from '../../contract/error.ts';
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Category, Manifest } from '../../contract/store/manifest.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person, Thread } from '../../contract/thread.ts';
import { merged, reaches } from '../../market/ledger/checkpoint.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { categoriesNamed } from '../../market/thread/entrance.ts';
import type { MarketStore } from '../store/market-store.ts';
import { checkpointsIn } from './forge-comments.ts';
import type { Loaded } from './thread.ts';
import type { SyncOptions } from './types.ts';

const WAYS_OUT =
  "Restore it from a clone, a backup or the repository's Activity page. If that cannot be done, run `skill-market sync --start-over`, after which every such skill must be accepted again.";

const LOOKED_AT_ELSEWHERE = 20;

/** It ends the run, and not only one thread's turn. */
export class LostStoreError extends ForgeError {}

/** What a record lacks. `heads` are those of every Forge comment that is ahead of it. */
export interface Loss {
  checkpoint: Checkpoint;
  heads: string[];
}

export class Losses {
  /** Whether a Forge comment was ahead of the store, as it also is when a rival run has just committed. */
  wasBehind = false;
  readonly #store: MarketStore;
  readonly #accounts: readonly Person[];
  readonly #startOver: boolean;
  readonly #isOnlyALook: boolean;
  readonly #held: Map<number, Checkpoint>;

  constructor(
    store: MarketStore,
    accounts: readonly Person[],
    { storage, writer, startOver = false }: SyncOptions,
  ) {
    this.#store = store;
    this.#accounts = accounts;
    this.#startOver = startOver;
    this.#isOnlyALook = storage.isFolder && !writer && !startOver;
    this.#held = new Map(store.manifest?.held.map(({ number, checkpoint }) => [number, checkpoint]));
  }

  /**
   * A lost store has forgotten that its category was renamed, and would start again as an empty market.
   * So a first run that finds no category of that name looks at the oldest threads of the others.
   */
  async searchElsewhere({ source, settings }: SyncOptions, categories: readonly Category[]): Promise<void> {
    if (
      this.#store.manifest ||
      this.#startOver ||
      categoriesNamed(settings.config.category, categories).length > 0
    )
      return;
    for (const { name } of categories) {
      let left = LOOKED_AT_ELSEWHERE;
      for await (const { answers } of source.sweep([name], { wanted: () => left-- > 0, resume: null })) {
        for (const { number, thread } of answers)
          this.of(number, { record: undefined, standing: standingOf([]) }, thread);
        break;
      }
    }
  }

  /** Null if the record lacks nothing. A loss that was noticed once is remembered, even if its comment is deleted. */
  of(
    number: number,
    { record, standing }: Omit<Loaded<ThreadRecord | undefined>, 'objects'>,
    thread: Thread | null,
  ): Loss | null {
    const isUnsure = !this.#store.manifest?.synced || this.#startOver;
    const posted = thread ? checkpointsIn(thread, this.#accounts, isUnsure) : [];
    const remembered = this.#held.get(number);
    const ahead = [...(remembered ? [remembered] : []), ...posted].filter(
      (each) => !reaches(record, standing, each),
    );
    this.wasBehind ||= ahead.length > 0 && !remembered;
    if (ahead.length === 0 || (this.#isOnlyALook && !remembered)) {
      this.release(number);
      return null;
    }
    if (!this.#store.manifest && !this.#startOver) {
      throw new LostStoreError(
        `Discussion ${number} has a Forge comment, but there is no store at ${this.#store.description}. Nothing was changed. Check its name, and that \`category\` in the configuration is the category's present name. If it was lost: ${WAYS_OUT}`,
      );
    }
    return { checkpoint: ahead.reduce(merged), heads: [...new Set(ahead.flatMap(({ head }) => head ?? []))] };
  }

  hold(number: number, checkpoint: Checkpoint): void {
    this.#held.set(number, checkpoint);
  }

  release(number: number): void {
    this.#held.delete(number);
  }

  get held(): Manifest['held'] {
    return [...this.#held]
      .map(([number, checkpoint]) => ({ number, checkpoint }))
      .sort((a, b) => a.number - b.number);
  }

  get warning(): string | null {
    return this.#isOnlyALook && this.wasBehind
      ? "The threads' Forge comments come from another store, so this one is only a look: its ids, versions and tiers may differ from the market's."
      : null;
  }

  get failure(): string | null {
    const [first, ...others] = this.held;
    if (!first) return null;
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    return `The store (${this.#store.description}) has been rewound: the Forge comment of discussion ${first.number}${more} remembers what it lacks. Such skills are unpublished, and only takedowns work in them. ${WAYS_OUT}`;
  }
}
