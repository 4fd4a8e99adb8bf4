import type { Publication } from '../../contract/published/publication.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import { objectsNeeded } from '../../market/decide/needs.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { objectsOf, publish } from '../../market/publish/publisher.ts';
import { rulesFor } from '../host/rules.ts';
import { intact, type MarketStore, withStore } from '../store/market-store.ts';
import type { Storage } from '../store/storage.ts';

/** Everything that a store publishes under these settings. It changes nothing. */
export const loadPublication = (storage: Storage, settings: Settings): Promise<Publication> =>
  withStore(storage, { readOnly: true }, (store) => publicationOf(store, settings));

/** `folded` holds what a sync has already found some of the ledgers to add up to. */
export async function publicationOf(
  store: MarketStore,
  settings: Settings,
  folded?: ReadonlyMap<number, Standing>,
): Promise<Publication> {
  const manifest = store.requireManifest();
  const records = [...(await store.records(manifest.threads)).values()].map((found) => intact(found).record);
  const threads = records.map((record) => ({
    record,
    standing: folded?.get(record.number) ?? standingOf(record.ledger),
  }));
  const standings = threads.map(({ standing }) => standing);
  const snapshots = standings.flatMap(({ versions }) =>
    versions.filter(({ published }) => published).map(({ snapshot }) => snapshot),
  );
  const objects = new Objects().load(
    await store.objects([...snapshots, ...standings.flatMap(objectsNeeded)]),
  );
  objects.load(await store.objects(snapshots.flatMap((hash) => objectsOf(objects.snapshot(hash)))));
  return publish(manifest, threads, objects, rulesFor(settings, manifest.repository.url));
}
