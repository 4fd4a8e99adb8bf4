import { setTimeout as sleep } from 'node:timers/promises';
import { PassingFailure, SecondaryLimit } from './failures.ts';

/** All the retries of one run may take this long together. */
const RETRY_BUDGET_MS = 10_000;
export const FIRST_WAIT_MS = 200;
const GITHUB_TIMEOUT_MS = 10_000;
const MAX_ATTEMPTS = 6;

/** A run's patience with GitHub. */
export class Retries {
  readonly #scale: number;
  #leftMs = RETRY_BUDGET_MS;
  #waiting = 0;

  constructor(firstWaitMs = FIRST_WAIT_MS) {
    this.#scale = firstWaitMs / FIRST_WAIT_MS;
  }

  /** Repeats `attempt` while its failure may pass and the budget lasts. */
  async run<T>(attempt: () => Promise<T>): Promise<T> {
    for (let failures = 0; ; failures++) {
      const started = performance.now();
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof PassingFailure || error instanceof SecondaryLimit)) throw error;
        const waitMs = error instanceof SecondaryLimit ? error.waitMs : FIRST_WAIT_MS * 2 ** failures;
        // One of GitHub's own timeouts deserves a second try, but a server that hangs must not hold the run.
        const lostMs = Math.max(0, performance.now() - started - (failures === 0 ? GITHUB_TIMEOUT_MS : 0));
        if (failures + 1 === MAX_ATTEMPTS || !(await this.#wait(waitMs, lostMs))) throw error;
      }
    }
  }

  /** The short wait before a smaller page is asked for. False if the budget is spent. */
  pause(): Promise<boolean> {
    return this.#wait(FIRST_WAIT_MS / 2, 0);
  }

  async #wait(waitMs: number, lostMs: number): Promise<boolean> {
    if (waitMs + lostMs > this.#leftMs) return false;
    // Requests that wait side by side share the cost.
    this.#leftMs -= (waitMs + lostMs) / ++this.#waiting;
    await sleep(waitMs * this.#scale);
    this.#waiting--;
    return true;
  }
}
