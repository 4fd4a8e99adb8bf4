import { STORE_PATHS } from '../../contract/store/layout.ts';
import type { Root } from '../../market/ledger/needed-objects.ts';
import { packed } from '../store/content.ts';
import { type Changes, DamagedStoreError, type MarketStore } from '../store/market-store.ts';
import { encodeRecord } from '../store/record-file.ts';
import { unusedObjects } from '../store/unused-objects.ts';
import { Votes } from '../store/votes.ts';
import { CopyIndex } from './copy-index.ts';

interface Staged {
  bytes: Buffer;
  objects: [string, Uint8Array][];
  /** What the record needed before, and needs no longer. */
  released: Root[];
}

/** A commit's files, kept by thread so that one thread's can be taken back. */
export class Staging {
  readonly copies: CopyIndex;
  /** Not taken back with a thread: a count is true whatever becomes of its text. */
  readonly votes: Votes;
  readonly #store: MarketStore;
  readonly #threads = new Map<number, Omit<Staged, 'bytes'> & { bytes: () => Buffer }>();
  #everywhere: boolean;

  constructor(store: MarketStore) {
    this.#store = store;
    this.copies = new CopyIndex(store);
    this.votes = new Votes(store);
    // Format 1 never removed an object.
    this.#everywhere = store.isOutdated;
  }

  get isEmpty(): boolean {
    if (this.#threads.size > 0) return false;
    const { files, removed } = this.#tables();
    return files.size + removed.length === 0;
  }

  #tables(): NonNullable<Changes['index']> {
    const all = [this.copies.changes(), this.votes.changes()];
    return {
      files: new Map(all.flatMap(({ files }) => [...files])),
      removed: all.flatMap(({ removed }) => removed),
    };
  }

  put(number: number, staged: Staged): void {
    this.#threads.set(number, { ...staged, bytes: packed(staged.bytes) });
  }

  drop(number: number): void {
    this.#threads.delete(number);
    this.copies.drop(number);
  }

  /** Once they are committed, so that publishing has their memory. */
  forgetFiles(): void {
    this.#threads.clear();
  }

  /** For when a record cannot say which objects it needed, or somebody has put old ones back. */
  sweepEverywhere(): void {
    this.#everywhere = true;
  }

  /** Rewrites the records that this run did not. A damaged one stays, and is migrated when it is read again. */
  async migrateTheRest(): Promise<void> {
    const rest = this.#store.requireManifest().threads.filter((number) => !this.#threads.has(number));
    for (const [number, found] of await this.#store.records(rest)) {
      if (!(found instanceof DamagedStoreError))
        this.put(number, { bytes: encodeRecord(found.record), objects: [], released: [] });
    }
  }

  threadsWith(paths: readonly string[]): number[] {
    return [...this.#threads].flatMap(([number, { objects }]) => {
      const own = [STORE_PATHS.record(number), ...objects.map(([hash]) => STORE_PATHS.object(hash))];
      return own.some((path) => paths.includes(path)) ? number : [];
    });
  }

  async changes(): Promise<Changes> {
    const all = [...this.#threads];
    const changes = {
      records: new Map(all.map(([number, { bytes }]) => [number, bytes])),
      objects: new Map(all.flatMap(([, { objects }]) => objects)),
    };
    const released = all.flatMap(([, staged]) => staged.released);
    return {
      ...changes,
      index: this.#tables(),
      removed: await unusedObjects(this.#store, changes, { released, everywhere: this.#everywhere }),
    };
  }
}
