import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ParsedPost } from '../../market/thread/parsed-post.ts';
import type { Rules } from '../../market/thread/rules.ts';
import type { FetchAhead } from './fetch-ahead.ts';
import type { Batch } from './reading.ts';

/** Starting a thread and warming it up costs about as much as parsing this many posts. */
export const READ_AHEAD_FROM = 300;

/** It keeps nothing, but left to itself would let its garbage grow to hundreds of MB. */
const WORKER_LIMITS = { maxOldGenerationSizeMb: 160 };

const WORKER = new URL(`./read-ahead-worker${extname(import.meta.url)}`, import.meta.url);

type ParsedPosts = Map<string, ParsedPost>;

const isLarge = ({ progress }: Batch): boolean => (progress.total ?? progress.done) >= READ_AHEAD_FROM;

/**
 * Opening posts are half the work of a first sync, so a second thread parses the next batch's meanwhile.
 * It only saves time: a parsed post is found by its exact text, and whatever is not found is parsed as usual.
 * So the run does not wait for a batch to be finished. It takes what there is, and both threads stay busy.
 */
export class ReadAhead {
  readonly #workerData: Pick<Rules, 'config' | 'serverUrl'>;
  readonly #fetchAhead: FetchAhead;
  /** Set to 1 when the batch under way is wanted. */
  readonly #isWanted = new Int32Array(new SharedArrayBuffer(4));
  #worker: Worker | undefined;
  #isUsable = availableParallelism() > 1;
  #current: ParsedPosts = new Map();

  constructor(workerData: Pick<Rules, 'config' | 'serverUrl'>, fetchAhead: FetchAhead) {
    this.#fetchAhead = fetchAhead;
    this.#workerData = workerData;
  }

  readonly find = (text: string): ParsedPost | undefined => this.#current.get(text);

  /** The same batches, each given out once the next is under way. */
  async *over(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
    let held: { batch: Batch; parsed: Promise<ParsedPosts> } | undefined;
    try {
      for await (const batch of batches) {
        const ready = held;
        if (isLarge(batch)) this.#fetchAhead.start(batch.answers);
        if (ready) this.#current = await this.#take(ready.parsed);
        held = { batch, parsed: this.#parse(batch) };
        if (ready) yield ready.batch;
      }
    } finally {
      // Also when reading fails, as a first sync keeps all that it has read.
      if (held) this.#current = await this.#take(held.parsed);
      await this.#worker?.terminate();
      if (held) yield held.batch;
    }
  }

  #take(parsed: Promise<ParsedPosts>): Promise<ParsedPosts> {
    Atomics.store(this.#isWanted, 0, 1);
    return parsed;
  }

  async #parse(batch: Batch): Promise<ParsedPosts> {
    if (!this.#isUsable || !isLarge(batch)) return new Map();
    const texts = batch.answers.flatMap((answer) =>
      answer.status === 'read' ? answer.thread.body.text : [],
    );
    try {
      this.#worker ??= new Worker(WORKER, { workerData: this.#workerData, resourceLimits: WORKER_LIMITS });
      Atomics.store(this.#isWanted, 0, 0);
      this.#worker.postMessage({ texts, isWanted: this.#isWanted });
      const [parsed] = (await once(this.#worker, 'message')) as [ParsedPost[]];
      return new Map(parsed.map((post, index) => [texts[index] as string, post]));
    } catch {
      this.#isUsable = false;
      return new Map();
    }
  }
}
