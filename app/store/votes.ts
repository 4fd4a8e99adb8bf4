import { STORE_PATHS } from '../../contract/store/layout.ts';
import { IndexFiles } from './index-files.ts';
import type { MarketStore } from './market-store.ts';

/** Each discussion's upvotes, as last counted. One with none has no row. */
export class Votes {
  readonly #table: IndexFiles<number>;

  constructor(store: Pick<MarketStore, 'read'>) {
    this.#table = new IndexFiles(
      (paths) => store.read(paths),
      (key) => STORE_PATHS.votes(Number(key)),
    );
  }

  /** Before any of them is asked for or set. */
  load(numbers: readonly number[]): Promise<void> {
    return this.#table.load(numbers.map(String));
  }

  of(number: number): number {
    return this.#table.get(String(number)) ?? 0;
  }

  set(number: number, count: number): void {
    if (count !== this.of(number)) this.#table.set(String(number), count || undefined);
  }

  changes(): ReturnType<IndexFiles<number>['changes']> {
    return this.#table.changes();
  }
}
