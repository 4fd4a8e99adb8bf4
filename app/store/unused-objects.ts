// Objects are shared by hash, so one can go only when no record needs it.
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { type Root, reachedFrom, rootsOf } from '../../market/ledger/needed-objects.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { type Changes, DamagedStoreError, type MarketStore, undamaged } from './market-store.ts';
import { decodeRecord } from './record-file.ts';

const RECORDS_AT_ONCE = 500;

/** All that these roots lead to. `isWhole` is false if damage hid some of it. */
async function reached(
  roots: readonly Root[],
  store: MarketStore,
  added: Changes['objects'],
): Promise<{ hashes: string[]; isWhole: boolean }> {
  const wanted = roots.flatMap(({ hash, kind }) => (kind === 'file' || added.has(hash) ? [] : hash));
  const found = await store.objectsOrDamage(wanted);
  const intact = undamaged(found);
  return {
    hashes: reachedFrom(roots, new Objects().load(added).load(intact)),
    isWhole: intact.size === found.size,
  };
}

/** Once `changes` are made. Null stands for a damaged record. */
async function recordsAfter(
  numbers: number[],
  store: MarketStore,
  changes: Changes,
): Promise<(ThreadRecord | null)[]> {
  const stored = await store.records(numbers.filter((number) => !changes.records.has(number)));
  return numbers.map((number) => {
    const [changed, found] = [changes.records.get(number), stored.get(number)];
    if (changed) return decodeRecord(changed());
    return !found || found instanceof DamagedStoreError ? null : found.record;
  });
}

/**
 * Of the objects that `released` leads to, those that no record needs once `changes` are made. With `everywhere`,
 * any others too, unless damage hides what some record needs. This reads every record, so few runs ask.
 */
export async function unusedObjects(
  store: MarketStore,
  changes: Changes,
  { released, everywhere }: { released: readonly Root[]; everywhere: boolean },
): Promise<string[]> {
  if (released.length === 0 && !everywhere) return [];
  const { threads, held } = store.manifest ?? { threads: [], held: [] };
  const restored = await store.records(held.map(({ number }) => number));
  const numbers = [...new Set([...threads, ...restored.keys(), ...changes.records.keys()])];
  const used = new Set<string>();
  let isWhole = true;
  for (let start = 0; start < numbers.length; start += RECORDS_AT_ONCE) {
    const records = await recordsAfter(numbers.slice(start, start + RECORDS_AT_ONCE), store, changes);
    const roots = records.flatMap((record) => (record ? rootsOf(record, standingOf(record.ledger)) : []));
    const found = await reached(roots, store, changes.objects);
    for (const hash of found.hashes) used.add(hash);
    isWhole &&= found.isWhole && !records.includes(null);
  }
  const candidates =
    everywhere && isWhole
      ? await store.objectHashes()
      : (await reached(released, store, changes.objects)).hashes;
  return [...new Set(candidates)].filter((hash) => !used.has(hash));
}
