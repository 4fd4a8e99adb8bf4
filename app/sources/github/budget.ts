// One of GitHub's hourly budgets, as its answers report it. The last tenth is kept for takedowns.
import { ReserveError } from '../source.ts';
import type { GitHubClient } from './client.ts';
import type { BadAnswer } from './failures.ts';
import { wholeSeconds } from './time.ts';

const RESERVED_SHARE = 0.1;

interface Level {
  limit: number;
  remaining: number;
  /** In seconds since 1970. */
  reset: number;
}

export class Budget {
  #level: Level | undefined;
  #answers = 0;
  #inFlight = 0;

  /** Follows the client's requests that are paid from this budget. */
  watch(client: GitHubClient, isPaid: (request: object) => boolean = () => true): void {
    client.hook.wrap('request', async (send, request) => {
      if (!isPaid(request)) return send(request);
      const answersBefore = this.#answers;
      const answer = await send(request);
      this.#note(answer.headers, answersBefore !== this.#answers++);
      return answer;
    });
  }

  /** Asks GitHub, which is free, unless an answer has told already. A server may have no limits, and no such route. */
  async learn(client: GitHubClient, resource: 'core' | 'graphql'): Promise<void> {
    if (this.#answers > 0) return;
    const answer = await client.request('GET /rate_limit').catch(() => null);
    this.#level ??= answer?.data.resources?.[resource];
  }

  get isInReserve(): boolean {
    return this.#spare < 1;
  }

  /** Throws unless so many more requests leave the reserve whole. */
  require(requests: number): void {
    if (!this.#level || this.#spare - this.#inFlight >= requests) return;
    throw new ReserveError(
      `What is left of GitHub's rate limit for this token is kept for takedowns. It resets at ${wholeSeconds(this.#level.reset * 1000)}; run again after that.`,
    );
  }

  /** Sends a request that must not be paid from the reserve. */
  async spare<T>(send: () => Promise<T>): Promise<T> {
    this.require(1);
    this.#inFlight++;
    try {
      return await send();
    } finally {
      this.#inFlight--;
    }
  }

  get #spare(): number {
    const level = this.#level;
    if (!level || level.reset * 1000 <= Date.now()) return Number.POSITIVE_INFINITY;
    return level.remaining - Math.floor(level.limit * RESERVED_SHARE);
  }

  #note(headers: BadAnswer['headers'], mayBeOvertaken: boolean): void {
    const read = (name: keyof Level): number => Number(headers[`x-ratelimit-${name}`]);
    const level = { limit: read('limit'), remaining: read('remaining'), reset: read('reset') };
    if (!Object.values(level).every(Number.isFinite)) return;
    const known = this.#level;
    if (mayBeOvertaken && known?.reset === level.reset && known.remaining < level.remaining) return;
    this.#level = level;
  }
}
