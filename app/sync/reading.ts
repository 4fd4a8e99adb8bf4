// Which threads a run reads, in what order, and what it leaves when it is stopped.
import { ForgeError } from '../../contract/error.ts';
import type { Category } from '../../contract/store/manifest.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { categoriesNamed, entersMarket } from '../../market/thread/entrance.ts';
import {
  type Leads,
  ReserveError,
  type Sighting,
  type Survey,
  type SweepPage,
  type ThreadAnswer,
} from '../sources/source.ts';
import { DamagedStoreError, type MarketStore, NEVER_SYNCED } from '../store/market-store.ts';
import { recollectionOf } from './recollection.ts';
import type { SyncOptions } from './types.ts';

export interface Batch {
  answers: ThreadAnswer[];
  progress: SweepPage['progress'];
}

/** Runs while an event asks GitHub for these threads. It never fails. */
type Meanwhile = (numbers: readonly number[]) => Promise<void>;

const BATCH_SIZE = 200;
/** One request's worth. */
const GLANCED_AT = 50;

export class Reading {
  /** What stopped it, if anything did. */
  stop: ForgeError | null = null;
  /** Threads that had news, and that it did not get to. */
  readonly unread: Set<number> = new Set();
  /** Where a sweep that has not ended goes on. */
  resume: string | null;
  /** Whether this run's sweep got any further. */
  hasSwept = false;
  readonly #unseen: Set<number>;
  readonly #seen = new Set<number>();
  readonly #options: SyncOptions;
  readonly #store: MarketStore;
  readonly #changed: number[];
  readonly #cut: Survey['cut'];
  readonly #categories: readonly Category[];
  readonly #meanwhile: Meanwhile;

  constructor(
    options: SyncOptions,
    store: MarketStore,
    { changed, cut }: Survey,
    categories: readonly Category[],
    meanwhile: Meanwhile,
  ) {
    this.#options = options;
    this.#store = store;
    this.#cut = cut;
    this.#categories = categories;
    this.#meanwhile = meanwhile;
    this.#changed = changed.flatMap((sighting) =>
      store.has(sighting.number) || this.#enters(sighting) ? sighting.number : [],
    );
    const { resume, unseen } = store.manifest ?? NEVER_SYNCED;
    this.resume = options.source.isWholeMarket ? null : resume;
    this.#unseen = new Set(this.resume === null ? [] : unseen);
  }

  get unseen(): number[] {
    return this.resume === null ? [] : [...this.#unseen].sort((a, b) => a - b);
  }

  /** Threads with news come first, also in a full run, so that a takedown does not wait for the sweep. */
  async *batches(isFull: boolean): AsyncGenerator<Batch> {
    const { source, discussions = [] } = this.#options;
    for (const number of await this.#withNews()) this.unread.add(number);
    try {
      if (this.#cut) throw this.#cut;
      if (!source.isWholeMarket) yield* this.#byNumber([...this.unread], !isFull);
      if (isFull) yield* this.#sweep();
    } catch (error) {
      if (!(error instanceof ForgeError)) throw error;
      this.stop = error;
      if (error instanceof ReserveError && error.answers.length > 0)
        yield this.#done(error.answers, { done: error.answers.length, total: null });
      const urgent = (discussions.length > 0 ? discussions : [...this.unread]).filter((number) =>
        this.unread.has(number),
      );
      const numbers = urgent.slice(0, GLANCED_AT);
      const answers =
        numbers.length === 0
          ? []
          : await source.glance(numbers, await this.#leadsFor(numbers)).catch(() => []);
      yield { answers: answers.map(forTakedownsOnly), progress: { done: answers.length, total: null } };
    }
  }

  #enters(sighting: Sighting): boolean {
    return entersMarket(sighting, this.#options.settings.config, this.#categories);
  }

  /** The named threads, whatever changed since the cursor, those left over, and those that are yet to be erased. */
  async #withNews(): Promise<number[]> {
    const { discussions = [], settings, startOver } = this.#options;
    const { manifest } = this.#store;
    if (!manifest) return [...discussions];
    const listed = await this.#store.records(settings.config.erased);
    const toErase = [...listed].flatMap(([number, found]) =>
      found instanceof DamagedStoreError || !isErased(found.record) ? number : [],
    );
    const held = startOver ? manifest.held.map(({ number }) => number) : [];
    return [
      ...new Set([
        ...discussions,
        ...toErase,
        ...this.#changed,
        ...manifest.retry,
        ...manifest.writing,
        ...held,
      ]),
    ];
  }

  async *#byNumber(numbers: readonly number[], sparingly: boolean): AsyncGenerator<Batch> {
    for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
      const batch = numbers.slice(start, start + BATCH_SIZE);
      const answers = sparingly ? await this.#readBeside(batch) : await this.#options.source.read(batch);
      yield this.#done(answers, { done: start + answers.length, total: numbers.length });
    }
  }

  /** Even a failure waits for `meanwhile`, which may be using the checkout. */
  #readBeside(numbers: number[]): Promise<ThreadAnswer[]> {
    const [answers, beside] = [this.#readSparingly(numbers), this.#meanwhile(numbers)];
    return answers.finally(() => beside);
  }

  /** Of a long thread only what is new, and of one that the market no longer takes in only a glance. */
  async #readSparingly(numbers: number[]): Promise<ThreadAnswer[]> {
    const { source } = this.#options;
    const { outside, ...leads } = await this.#leadsFor(numbers);
    const glanced =
      outside.length > 0 && !(await source.isInReserve()) ? await source.glance(outside, leads) : [];
    const enough = glanced.filter(
      (answer) =>
        answer.status !== 'part' || !this.#enters(answer.thread) || leads.erased.includes(answer.number),
    );
    const rest = numbers.filter((number) => !enough.some((answer) => answer.number === number));
    return [...enough, ...(rest.length > 0 ? await source.read(rest, leads) : [])];
  }

  async #leadsFor(numbers: number[]): Promise<Leads & { outside: number[]; erased: number[] }> {
    const found = [...(await this.#store.records(numbers)).values()];
    const records = found.flatMap((each) => (each instanceof DamagedStoreError ? [] : each.record));
    const { comments: named = [] } = this.#options;
    const erased = records.filter(isErased).map(({ number }) => number);
    return {
      recollections: new Map(
        records.flatMap((record) => {
          const recollection = recollectionOf(record);
          return recollection ? [[record.number, recollection] as const] : [];
        }),
      ),
      comments: new Map(
        named.map(({ number }) => [number, named.flatMap((each) => (each.number === number ? each.id : []))]),
      ),
      outside: [...new Set([...erased, ...records.flatMap(({ number, moved }) => (moved ? number : []))])],
      erased,
    };
  }

  async *#sweep(): AsyncGenerator<Batch> {
    const {
      source,
      settings: { config },
    } = this.#options;
    const { threads = [], held = [] } = this.#store.manifest ?? {};
    if (this.resume === null)
      for (const number of [...threads, ...held.map((each) => each.number)]) this.#unseen.add(number);
    for (const number of this.#seen) this.#unseen.delete(number);
    // A lost record's thread may have been moved anywhere. Those come last, so that a sweep which resumes meets them.
    const { startOver = false } = this.#options;
    const own = [config.category, config.fallback.category].flatMap((name) =>
      categoriesNamed(name, this.#categories),
    );
    const names = [...own, ...(startOver ? this.#categories : [])].map(({ name }) => name);
    const wanted = (sighting: Sighting): boolean =>
      !this.#seen.has(sighting.number) && (startOver || this.#enters(sighting));
    for await (const page of source.sweep(names, { wanted, resume: this.resume })) {
      this.resume = page.resume;
      this.hasSwept = true;
      // A thread that moves between the two categories meanwhile is listed twice.
      yield this.#done(
        page.answers.filter(({ number }) => !this.#seen.has(number)),
        page.progress,
      );
    }

    // Absence from a listing proves nothing, so each is asked for by number. Format 1 did not say which had only moved.
    const records = await this.#store.records([...this.#unseen]);
    const asksAll = source.isWholeMarket || this.#store.isOutdated;
    const inDoubt = [...new Set([...this.#unseen, ...this.unread])].filter((number) => {
      const stored = records.get(number);
      return (
        asksAll ||
        !stored ||
        stored instanceof DamagedStoreError ||
        stored.record.source !== 'missing' ||
        stored.record.moved
      );
    });
    yield* this.#byNumber(inDoubt, false);
    this.resume = null;
  }

  #done(answers: ThreadAnswer[], progress: Batch['progress']): Batch {
    for (const { number } of answers) {
      this.#seen.add(number);
      this.unread.delete(number);
      this.#unseen.delete(number);
    }
    return { answers, progress };
  }
}

/** Only a record with no title can be, so few ledgers are folded for this. */
const isErased = (record: ThreadRecord): boolean =>
  record.title.text === '' && standingOf(record.ledger).status === 'erased';

const forTakedownsOnly = (answer: ThreadAnswer): ThreadAnswer =>
  answer.status === 'gone'
    ? answer
    : {
        number: answer.number,
        status: 'part',
        thread: answer.thread,
        why: 'glance',
        listsAll: answer.status === 'read',
      };
