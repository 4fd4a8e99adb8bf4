import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import {
  type Backlog,
  CONCURRENCY,
  type Entry,
  type Queue,
  type QueueOptions,
  retryOf,
  type Target,
  type Task,
} from './queue.ts';

class LocalBacklog implements Backlog {
  readonly #entries = new Map<string, Entry>();

  async put(task: Task): Promise<void> {
    this.#entries.set(JSON.stringify(task), { task, stamp: randomUUID() });
  }

  async list(): Promise<Entry[]> {
    return [...this.#entries.values()];
  }

  async remove(entries: readonly Entry[]): Promise<void> {
    for (const { task, stamp } of entries) {
      const key = JSON.stringify(task);
      if (this.#entries.get(key)?.stamp === stamp) this.#entries.delete(key);
    }
  }
}

/** One repository's line. */
interface Lane {
  target: Target;
  backlog: Backlog;
  /** Something was added that no attempt has seen. */
  hasNews: boolean;
  /** Ends the wait for the next attempt. */
  wake?: () => void;
  running?: Promise<void>;
}

/** The queue of a single process. What it holds is lost if the process is killed, until the daily sync. */
export class LocalQueue implements Queue {
  readonly #options: QueueOptions;
  readonly #lanes = new Map<number, Lane>();
  readonly #limit = pLimit(CONCURRENCY);
  #closing = false;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  async add(target: Target, task: Task): Promise<void> {
    const lane = this.#lanes.get(target.id) ?? { target, backlog: new LocalBacklog(), hasNews: false };
    this.#lanes.set(target.id, lane);
    await lane.backlog.put(task);
    Object.assign(lane, { target, hasNews: true });
    lane.wake?.();
    lane.running ??= this.#run(lane);
  }

  async claim(): Promise<boolean> {
    return true;
  }

  async isHealthy(): Promise<boolean> {
    return true;
  }

  /** Every waiting job runs, and one that is waiting to be retried gets a last attempt at once. */
  async close(): Promise<void> {
    this.#closing = true;
    for (const lane of this.#lanes.values()) lane.wake?.();
    await Promise.all([...this.#lanes.values()].map(({ running }) => running));
  }

  async #run(lane: Lane): Promise<void> {
    for (let attempt = 1; ; ) {
      const retry = await this.#limit(() => this.#attempt(lane, attempt));
      if (retry && !lane.hasNews && !this.#closing) {
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, retry.waitMs);
          lane.wake = () => resolve(clearTimeout(timer));
        });
        attempt = retry.attempt;
      } else if (!lane.hasNews) break;
      if (lane.hasNews) attempt = 1;
    }
    lane.running = undefined;
  }

  #attempt(lane: Lane, attempt: number): Promise<ReturnType<typeof retryOf>> {
    const { work, backoffMs } = this.#options;
    lane.hasNews = false;
    return work({ target: lane.target, backlog: lane.backlog, attempt }).then(
      () => null,
      (error) => retryOf(attempt, error, backoffMs),
    );
  }
}
