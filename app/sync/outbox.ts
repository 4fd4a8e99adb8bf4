import { messageOf } from '../../contract/error.ts';
import { compareText } from '../../contract/text.ts';
import { type CommentWriter, ForbiddenError, RateLimitError } from '../sources/source.ts';
import { type Considered, type Owed, type Writing, writesOwed } from './owed-writes.ts';
import { deliver, sizeOf, type ThreadWrites } from './thread-writes.ts';
import type { SyncOptions, SyncReport } from './types.ts';

/** Far under GitHub's 500 an hour, and few enough that the next run rereads their threads in one request. */
export const DEFAULT_MAX_COMMENTS = 40;

interface Scope extends Writing {
  /** Threads to write in even if they did not change. `all` in a full run. */
  alsoIn: ReadonlySet<number> | 'all';
  limit: number;
  /** How many of those may be about anything but a takedown. */
  ordinary: number;
}

/** Locked threads come last, as they may refuse every run. */
const byPriority = (a: ThreadWrites, b: ThreadWrites): number =>
  Number(b.isTakedown) - Number(a.isTakedown) ||
  Number(a.thread.locked) - Number(b.thread.locked) ||
  Number(b.urgent) - Number(a.urgent) ||
  compareText(b.thread.updatedAt, a.thread.updatedAt) ||
  a.thread.number - b.thread.number;

/** What a run owes the threads. It keeps only as much as the run may write. */
export class Outbox {
  readonly #scope: Scope;
  #queue: Owed[] = [];
  readonly #owed = new Map<number, number>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Whether the thread may be written in. With no `news`, whether that is so though nothing happened there. */
  heeds(number: number, news?: Pick<Considered, 'changed' | 'notice'>): boolean {
    const { alsoIn } = this.#scope;
    return Boolean(news?.changed || news?.notice) || alsoIn === 'all' || alsoIn.has(number);
  }

  async consider(considered: Considered): Promise<void> {
    const { limit } = this.#scope;
    const { thread } = considered;
    if (!this.heeds(thread.number, considered)) return;
    const writes = await writesOwed(considered, this.#scope);
    if (!writes) return;
    this.#owed.set(thread.number, sizeOf(writes));
    this.#queue.push(writes);
    if (this.#queue.length > 2 * limit) this.#queue = this.#first();
  }

  drop(number: number): void {
    this.#owed.delete(number);
    this.#queue = this.#queue.filter(({ thread }) => thread.number !== number);
  }

  #first(): Owed[] {
    return this.#queue.sort(byPriority).slice(0, this.#scope.limit);
  }

  get owed(): number {
    return [...this.#owed.values()].reduce((sum, count) => sum + count, 0);
  }

  /** How many the run is about to write. */
  get planned(): number {
    return this.#plan().reduce((sum, writes) => sum + sizeOf(writes), 0);
  }

  /** Locked threads are left out: a refusal there would be retried by every event. */
  get threads(): number[] {
    return this.#first().flatMap(({ thread }) => (thread.locked ? [] : thread.number));
  }

  /** In order, as far as there is room. Strangers are answered after everyone else, in whatever thread. */
  #plan(): Owed[] {
    const first = this.#first();
    const only = (writes: Owed, toStranger: boolean): Owed['replies'] =>
      writes.replies.filter((reply) => reply.toStranger === toStranger);
    const parts = [
      ...first.map((writes): Owed => ({ ...writes, replies: only(writes, false) })),
      ...first.map(
        (writes): Owed => ({
          ...writes,
          text: null,
          complete: undefined,
          surplus: [],
          isTakedown: false,
          replies: only(writes, true),
        }),
      ),
    ];
    let written = 0;
    return parts.flatMap((writes) => {
      const room = (writes.isTakedown ? this.#scope.limit : this.#scope.ordinary) - written;
      if (room <= 0 || sizeOf(writes) + writes.surplus.length === 0) return [];
      const fitted = { ...writes, replies: writes.replies.slice(0, room - Number(writes.text !== null)) };
      written += sizeOf(fitted);
      return fitted;
    });
  }

  /** Throws only when the rate limit is spent. */
  async send(
    writer: CommentWriter,
    result: SyncReport['comments'],
    { source, onProgress }: Pick<SyncOptions, 'source' | 'onProgress'>,
  ): Promise<void> {
    const plan = this.#plan();
    for (const [index, writes] of plan.entries()) {
      if (!writes.isTakedown && (await source.isInReserve())) break;
      onProgress?.({ phase: 'reply', done: index, total: plan.length });
      try {
        await deliver({ ...writes, text: (await writes.complete?.()) ?? writes.text }, writer, result);
      } catch (error) {
        if (error instanceof RateLimitError) throw error;
        result.failed.push({ number: writes.thread.number, reason: messageOf(error) });
        // The token may not write at all, so the other threads would fare no better.
        if (error instanceof ForbiddenError && !writes.thread.locked && !writes.isTakedown) break;
      }
    }
  }
}
