import { ForgeError } from '../../contract/error.ts';
import type { Publication } from '../../contract/published/publication.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { erasedByDecree } from '../../market/decide/recovery.ts';
import { objectsNeeded, objectsOf } from '../../market/ledger/needed-objects.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { unprinted } from '../../market/publish/fingerprint.ts';
import { publish } from '../../market/publish/publisher.ts';
import { rulesFor } from '../host/rules.ts';
import {
  DamagedStoreError,
  type MarketStore,
  undamaged,
  withStore,
  withWayRound,
} from '../store/market-store.ts';
import type { Storage } from '../store/storage.ts';
import { Votes } from '../store/votes.ts';

interface Folded {
  record: ThreadRecord;
  standing: Standing;
}

const RECORDS_AT_ONCE = 1000;

/** A part at a time, so that the files of a large store are not all held beside what they say. */
async function recordsOf(
  store: MarketStore,
  numbers: number[],
): Promise<Map<number, ThreadRecord | DamagedStoreError>> {
  const records = new Map<number, ThreadRecord | DamagedStoreError>();
  for (let start = 0; start < numbers.length; start += RECORDS_AT_ONCE) {
    for (const [number, found] of await store.records(numbers.slice(start, start + RECORDS_AT_ONCE)))
      records.set(number, found instanceof DamagedStoreError ? found : found.record);
  }
  return records;
}

/** Everything that a store publishes under these settings. It changes nothing. */
export const loadPublication = (storage: Storage, settings: Settings): Promise<Publication> =>
  withStore(storage, { readOnly: true }, (store) => publicationOf(store, settings));

/** `folded` holds what a sync has already found some of the ledgers to add up to. `only` leaves other threads, and the upvotes, unread. */
export async function publicationOf(
  store: MarketStore,
  settings: Settings,
  folded?: ReadonlyMap<number, Standing>,
  only?: readonly number[],
): Promise<Publication> {
  const { config } = settings;
  const manifest = store.requireManifest();
  const held = new Set(manifest.held.map(({ number }) => number));
  const records = await recordsOf(
    store,
    (only ?? manifest.threads).filter((number) => !held.has(number)),
  );
  const damaged: number[] = [];
  // Damage stops all publishing, or a skill would vanish unnoticed. One that a maintainer has taken down may.
  const leftOut = (number: number, damage: DamagedStoreError): [] => {
    if (![...config.withdrawn, ...config.erased].includes(number))
      throw new ForgeError(withWayRound(damage, number), { cause: damage });
    damaged.push(number);
    return [];
  };
  const stored = [...records].flatMap(([number, record]): Folded[] => {
    if (record instanceof DamagedStoreError) return leftOut(number, record);
    if (!config.erased.includes(number))
      return [{ record, standing: folded?.get(number) ?? standingOf(record.ledger) }];
    const erased = erasedByDecree(record);
    return [{ record: erased, standing: standingOf(erased.ledger) }];
  });

  const objects = new Objects();
  const snapshotsOf = ({ record, standing }: Folded): string[] =>
    standing.versions.flatMap(({ published, snapshot }) =>
      published && !config.withdrawn.includes(record.number) ? snapshot : [],
    );
  const withObjects = async (threads: Folded[], needs: (thread: Folded) => string[]): Promise<Folded[]> => {
    const needed = threads.map(needs);
    const found = await store.objectsOrDamage(needed.flat());
    objects.load(undamaged(found));
    return threads.flatMap((thread, index) => {
      const damage = needed[index]
        ?.map((hash) => found.get(hash))
        .find((each) => each instanceof DamagedStoreError);
      return damage ? leftOut(thread.record.number, damage) : thread;
    });
  };
  const shown = await withObjects(stored, (thread) => [
    ...snapshotsOf(thread),
    ...objectsNeeded(thread.standing),
  ]);
  const threads = await withObjects(shown, (thread) =>
    snapshotsOf(thread).flatMap((hash) => objectsOf(objects.snapshot(hash))),
  );
  objects.load(
    undamaged(
      await store.objectsOrDamage(threads.flatMap(({ record, standing }) => unprinted(record, standing))),
    ),
  );
  const votes = new Votes(store);
  if (!only) await votes.load(manifest.threads);
  const counted = threads.map((thread) => ({
    ...thread,
    upvotes: only ? 0 : votes.of(thread.record.number),
  }));
  return publish(manifest, counted, objects, rulesFor(settings, manifest.repository.url), damaged);
}
