// Notices a store that was lost or rewound, by what the Forge comments remember.

import { ForgeError } from '../../contract/error.ts';
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Category, Manifest } from '../../contract/store/manifest.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person, Thread } from '../../contract/thread.ts';
import { EMPTY_CHECKPOINT, holdsHead, holdsTakedowns, merged } from '../../market/ledger/checkpoint.ts';
import { isListed, samePerson } from '../../market/ledger/people.ts';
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
  /** It was held and has been put back, so it lacks at most the takedowns that came meanwhile. */
  isRestored: boolean;
}

export class Losses {
  /** Whether a Forge comment was ahead of the store, as it also is when a rival run has just committed. */
  wasBehind = false;
  readonly #store: MarketStore;
  readonly #accounts: Person[];
  readonly #isMaintainer: (person: Person) => Promise<boolean>;
  readonly #startOver: boolean;
  readonly #isOnlyALook: boolean;
  readonly #held: Map<number, Checkpoint>;

  /** A lost store has lost the Forge's accounts too, so those that it finds are added to `accounts`. */
  constructor(
    store: MarketStore,
    accounts: Person[],
    { storage, writer, settings, startOver = false }: SyncOptions,
    canWrite: (login: string) => Promise<boolean>,
  ) {
    this.#isMaintainer = async (person) =>
      isListed(person, settings.config.curators) || canWrite(person.login);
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
          await this.of(number, { record: undefined, standing: standingOf([]) }, thread);
        break;
      }
    }
  }

  /** Null if the record lacks nothing. A loss that was noticed once is remembered, even if its comment is deleted. */
  async of(
    number: number,
    { record, standing }: Omit<Loaded<ThreadRecord | undefined>, 'objects'>,
    thread: Thread | null,
  ): Promise<Loss | null> {
    const remembered = this.#held.get(number);
    const known = [...(remembered ? [remembered] : []), ...(thread ? await this.#postedIn(thread) : [])];
    const ahead = known.filter((each) => !holdsHead(record, standing, each));
    const lacking = known.filter((each) => ahead.includes(each) || !holdsTakedowns(standing, each));
    this.wasBehind ||= lacking.length > 0 && !remembered;
    if (!remembered && (lacking.length === 0 || this.#isOnlyALook)) return this.#unwitnessed(record, thread);
    if (!this.#store.manifest && !this.#startOver) {
      throw new LostStoreError(
        `Discussion ${number} has a Forge comment, but there is no store at ${this.#store.description}. Nothing was changed. Check its name, and that \`category\` in the configuration is the category's present name. If it was lost: ${WAYS_OUT}`,
      );
    }
    const checkpoint = [...ahead, ...known].reduce(merged);
    return {
      checkpoint,
      heads: [...new Set(ahead.flatMap(({ head }) => head ?? []))],
      isRestored: ahead.length === 0,
    };
  }

  /** Starting a whole store over applies no old acceptance, even where the Forge comment is gone. */
  #unwitnessed(record: ThreadRecord | undefined, thread: Thread | null): Loss | null {
    const mayBeLost = this.#startOver && !this.#store.manifest?.synced && !record && thread?.comments.length;
    return mayBeLost ? { checkpoint: EMPTY_CHECKPOINT, heads: [], isRestored: false } : null;
  }

  async #postedIn(thread: Thread): Promise<Checkpoint[]> {
    const isUnsure = !this.#store.manifest?.synced || this.#startOver;
    const isKnown = (author: Person): boolean =>
      this.#accounts.some((account) => samePerson(account, author));
    const posted = checkpointsIn(thread);
    for (const { author } of isUnsure ? posted : []) {
      if (!isKnown(author) && (author.bot || (await this.#isMaintainer(author)))) this.#accounts.push(author);
    }
    return posted.flatMap(({ author, checkpoint }) => (isKnown(author) ? checkpoint : []));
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
