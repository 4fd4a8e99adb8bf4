// Finds what a thread copies in a few small files, whatever the size of the market.
import { isDeepStrictEqual } from 'node:util';
import { COPIES_FOLDER, STORE_PATHS } from '../../contract/store/layout.ts';
import { createSketcher, keysOf } from '../../market/thread/copies/sketch.ts';
import { mayCopy, originalAmong, type Trace, traceOf } from '../../market/thread/copies/trace.ts';
import type { View } from '../../market/thread/view.ts';
import { IndexFiles, type ReadFiles } from '../store/index-files.ts';
import type { Changes, MarketStore } from '../store/market-store.ts';

/** The oldest threads keep a key that many share. */
const THREADS_A_KEY = 8;
const COMPARED = 12;

const keysIn = (trace: Trace | undefined): string[] =>
  trace?.isOffered ? [...new Set(trace.sketches.flatMap(keysOf))] : [];

export class CopyIndex {
  /** Threads whose original has come or gone since they were last looked at. */
  readonly outdated: Set<number> = new Set();
  readonly #store: MarketStore;
  readonly #sketcher = createSketcher();
  readonly #traces: IndexFiles<Trace>;
  readonly #holders: IndexFiles<number[]>;
  /** As it was, of each thread that this run has placed. */
  readonly #stored = new Map<number, Trace | undefined>();
  /** Keys that this run found nobody holding. */
  readonly #vacant = new Set<string>();
  #all: Map<string, Buffer | undefined> | undefined;

  constructor(store: MarketStore) {
    const read: ReadFiles = async (paths) =>
      this.#all ? paths.map((path) => this.#all?.get(path)) : store.read(paths);
    this.#store = store;
    this.#traces = new IndexFiles(read, (number) => STORE_PATHS.traces(Number(number)));
    this.#holders = new IndexFiles(read, STORE_PATHS.copyKeys);
  }

  /** For a full run, which would otherwise ask for nearly every file, a few at a time. */
  async readAll(): Promise<void> {
    const paths = (await this.#store.list()).filter((path) => path.startsWith(COPIES_FOLDER));
    const files = await this.#store.read(paths);
    this.#all = new Map(paths.map((path, at) => [path, files[at]]));
  }

  /** Reads in three steps what placing these threads, and telling `told` of their originals, would read in many. */
  async readAhead(numbers: readonly number[], told: readonly number[]): Promise<void> {
    if (this.#all) return;
    await this.#tracesOf(numbers);
    if (told.length < 2) return;
    const traces = await this.#tracesOf(told);
    await this.#holders.load(traces.flatMap(keysIn));
    await this.#tracesOf(traces.flatMap((trace) => this.#nearest(trace)));
  }

  /** Notes the thread as it now stands, and gives what it copies if it is to be told. */
  async place(view: View, { isHeld, isTold }: { isHeld: boolean; isTold: boolean }): Promise<View['copyOf']> {
    const { number } = view.record;
    const [before] = await this.#tracesOf([number]);
    const now = traceOf(view, before, { sketcher: this.#sketcher, isHeld });
    const isChanged = !isDeepStrictEqual(before, now?.trace);
    // An accepted skill is told nothing of its original, and on a branch each look costs a round trip.
    if (!isChanged && (view.snapshot || !isTold) && !this.#all) return null;
    const [former, others] = [
      isChanged ? await this.#neighboursOf(before) : [],
      await this.#neighboursOf(now?.trace),
    ];
    if (!this.#stored.has(number)) this.#stored.set(number, before);
    this.#replace(number, before, now?.trace);

    this.outdated.delete(number);
    const isOriginalOf = (other: Trace): boolean => now !== null && mayCopy(other, now.trace);
    // Another thread is read only if its link has gone bad, or it had its turn in this run too early.
    const copies = [
      ...former.filter((other) => before && mayCopy(other, before) && !isOriginalOf(other)),
      ...others.filter((other) => isChanged && this.#stored.has(other.number) && isOriginalOf(other)),
    ];
    for (const copy of copies) this.outdated.add(copy.number);
    return now && originalAmong(others, now.trace, now.texts);
  }

  /** Takes back what this run has noted of a thread. */
  drop(number: number): void {
    if (this.#stored.has(number))
      this.#replace(number, this.#traces.get(String(number)), this.#stored.get(number));
  }

  changes(): NonNullable<Changes['index']> {
    const [traces, holders] = [this.#traces.changes(), this.#holders.changes()];
    return {
      files: new Map([...traces.files, ...holders.files]),
      removed: [...traces.removed, ...holders.removed],
    };
  }

  async #tracesOf(numbers: readonly number[]): Promise<Trace[]> {
    const keys = numbers.map(String);
    await this.#traces.load(keys);
    return keys.flatMap((key) => this.#traces.get(key) ?? []);
  }

  async #neighboursOf(trace: Trace | undefined): Promise<Trace[]> {
    await this.#holders.load(keysIn(trace));
    return this.#tracesOf(this.#nearest(trace));
  }

  /** Those that share most keys with it. A key that is full tells less: a template may have filled it. */
  #nearest(trace: Trace | undefined): number[] {
    const keys = keysIn(trace);
    const votes = new Map<number, number>();
    for (const [at, key] of keys.entries()) {
      const holders = this.#holders.get(key) ?? [];
      const weight = at === 0 ? keys.length : 1 / holders.length;
      for (const holder of holders) votes.set(holder, (votes.get(holder) ?? 0) + weight);
    }
    if (trace) votes.delete(trace.number);
    const best = [...votes].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b).slice(0, COMPARED);
    return best.map(([number]) => number);
  }

  /** A trace that is as it was fills a lost file again, but no place that another left: that would be a commit for nothing. */
  #replace(number: number, before: Trace | undefined, now: Trace | undefined): void {
    const isChanged = !isDeepStrictEqual(before, now);
    if (isChanged) this.#traces.set(String(number), now);
    const kept = new Set(keysIn(now));
    for (const key of new Set([...keysIn(before), ...kept])) {
      const holders = this.#holders.get(key) ?? [];
      if (holders.length === 0) this.#vacant.add(key);
      if (holders.includes(number) === kept.has(key) || !(isChanged || this.#vacant.has(key))) continue;
      const next = kept.has(key)
        ? [...holders, number].sort((a, b) => a - b).slice(0, THREADS_A_KEY)
        : holders.filter((holder) => holder !== number);
      this.#holders.set(key, next.length > 0 ? next : undefined);
    }
  }
}
