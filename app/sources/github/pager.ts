import { OverloadFailure } from './failures.ts';
import type { Retries } from './retries.ts';
import { MAX_IN_FLIGHT } from './transport.ts';

export const MAX_PAGE = 100;

/** Gives one result for each item, in order. `pageSize` may be more than the last batch holds. */
type AskBatch<Item, Result> = (batch: Item[], pageSize: number) => Promise<Result[]>;

const half = (size: number): number => Math.ceil(size / 2);

/** Sends one kind of request at the largest page size that GitHub manages to answer. */
export class Pager {
  readonly #retries: Retries;
  readonly #largest: number;
  #size: number;
  #successes = 0;
  /** Successes before a larger page is tried. It grows, so that a real limit is seldom hit again. */
  #patience = 1;

  constructor(retries: Retries, largest = MAX_PAGE) {
    this.#retries = retries;
    this.#largest = largest;
    this.#size = largest;
  }

  /** Asks for one page, again at half the size if it is too heavy. `most` is how many items are left. */
  page<T>(ask: (size: number) => Promise<T>, most = this.#largest): Promise<T> {
    return this.#retries.run(async () => {
      for (let size = this.#size; ; size = half(Math.min(size, most))) {
        const usual = this.#size;
        try {
          const answer = await ask(size);
          this.#grow();
          return answer;
        } catch (error) {
          if (!(error instanceof OverloadFailure) || size === 1) throw error;
          this.#shrink(half(usual));
          if (!(await this.#retries.pause())) throw error;
        }
      }
    });
  }

  /** Asks about every item, a few pages at a time. */
  async batches<Item, Result>(items: readonly Item[], ask: AskBatch<Item, Result>): Promise<Result[]> {
    const results: Result[] = [];
    while (results.length < items.length) {
      const wave: Promise<Result[]>[] = [];
      for (
        let from = results.length;
        from < items.length && wave.length < MAX_IN_FLIGHT;
        from += this.#size
      ) {
        wave.push(this.#finish(items.slice(from, from + this.#size), ask));
      }
      results.push(...(await allEnded(wave)).flat());
    }
    return results;
  }

  async #finish<Item, Result>(batch: Item[], ask: AskBatch<Item, Result>): Promise<Result[]> {
    const results: Result[] = [];
    while (results.length < batch.length) {
      const rest = batch.slice(results.length);
      results.push(...(await this.page((size) => ask(rest.slice(0, size), size), rest.length)));
    }
    return results;
  }

  #shrink(size: number): void {
    // Requests that fail side by side halve it once.
    if (size >= this.#size) return;
    if (this.#successes > 0 || this.#patience === 1) this.#patience *= 2;
    this.#size = size;
    this.#successes = 0;
  }

  #grow(): void {
    if (++this.#successes % this.#patience === 0) this.#size = Math.min(this.#largest, this.#size * 2);
  }
}

/** Like Promise.all, but leaves no request running behind a failure. */
async function allEnded<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
