// Which threads a run reads.
import type { Config } from '../../contract/settings/config.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import { entersMarket } from '../../market/thread/entrance.ts';
import type { Survey, SweepPage, ThreadAnswer, ThreadSource } from '../sources/source.ts';
import { DamagedStoreError, type MarketStore } from '../store/market-store.ts';

export interface Batch {
  answers: ThreadAnswer[];
  progress: SweepPage['progress'];
  /** Where a sweep would go on after this batch. */
  resume?: string;
}

const BATCH_SIZE = 200;

type Hints = Pick<Survey, 'changed'> & { named: readonly number[]; config: Config };

/** The named threads, those left over from the last run, and whatever changed since the cursor. */
function hinted(store: MarketStore, { changed, named, config }: Hints): number[] {
  const { retry, writing }: Manifest = store.requireManifest();
  const ours = changed.filter((sighting) => store.has(sighting.number) || entersMarket(sighting, config));
  return [...new Set([...named, ...retry, ...writing, ...ours.map(({ number }) => number)])];
}

export const readChanged = (source: ThreadSource, store: MarketStore, hints: Hints): AsyncGenerator<Batch> =>
  readNumbers(source, hinted(store, hints));

export async function* readAll(
  source: ThreadSource,
  store: MarketStore,
  hints: Hints,
): AsyncGenerator<Batch> {
  const { config } = hints;
  const resume = source.isWholeMarket ? null : (store.manifest?.resume ?? null);
  const seen = new Set<number>();
  const wanted = (sighting: Survey['changed'][number]): boolean => entersMarket(sighting, config);
  for await (const page of source.sweep([config.category, config.fallback.category], { wanted, resume })) {
    // A thread that moves between the two categories meanwhile is listed twice.
    const threads = page.threads.filter(({ number }) => !seen.has(number));
    for (const { number } of threads) seen.add(number);
    const answers = threads.map(
      (thread): ThreadAnswer => ({ number: thread.number, status: 'read', thread }),
    );
    yield { answers, progress: page.progress, resume: page.resume };
  }

  // A resumed sweep skips what the earlier runs read, so it catches up on those threads as an event would.
  if (resume)
    return yield* readNumbers(
      source,
      hinted(store, hints).filter((number) => !seen.has(number)),
    );

  // Absence from a listing proves nothing, so each is asked for by number.
  const { threads = [], retry = [] } = store.manifest ?? {};
  const unseen = [...new Set([...threads, ...retry])].filter((number) => !seen.has(number));
  const records = await store.records(unseen);
  const inDoubt = unseen.filter((number) => {
    const stored = records.get(number);
    return !stored || stored instanceof DamagedStoreError || stored.record.source !== 'missing';
  });
  yield* readNumbers(source, inDoubt);
}

async function* readNumbers(source: ThreadSource, numbers: readonly number[]): AsyncGenerator<Batch> {
  for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
    const answers = await source.read(numbers.slice(start, start + BATCH_SIZE));
    yield { answers, progress: { done: start + answers.length, total: numbers.length } };
  }
}
