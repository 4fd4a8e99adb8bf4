import { Ajv } from 'ajv';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import { COPIES_FOLDER, STORE_PATHS, VOTES_FOLDER } from '../../contract/store/layout.ts';
import { ThreadRecord } from '../../contract/store/record.schema.ts';
import { firstBrokenLink } from '../../market/ledger/chain.ts';
import { reachedFrom, rootsOf } from '../../market/ledger/needed-objects.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { decodeTable } from './index-files.ts';
import { DamagedStoreError, type MarketStore, withStore } from './market-store.ts';
import type { Storage } from './storage.ts';

export interface Damage {
  path: string;
  problem: string;
}

export interface VerifyReport {
  ok: boolean;
  threads: number;
  entries: number;
  objects: number;
  damage: Damage[];
}

const ajv = new Ajv();
const isRecord = ajv.compile<ThreadRecord>(ThreadRecord);

/** Finds damage. Someone with write access can forge a store that passes. */
export const verifyStore = (storage: Storage): Promise<VerifyReport> =>
  withStore(storage, { readOnly: true }, async (store) => {
    const { threads } = store.requireManifest();
    const paths = await store.list();
    const { intact, damage } = await readObjects(store);
    const objectFiles = new Set(paths);
    const listed = new Set(threads.map(STORE_PATHS.record));
    for (const path of paths.filter((each) => each.startsWith('threads/') && !listed.has(each))) {
      damage.push({ path, problem: `is not listed in ${STORE_PATHS.manifest}` });
    }

    const indexPaths = paths.filter(
      (path) => path.startsWith(COPIES_FOLDER) || path.startsWith(VOTES_FOLDER),
    );
    for (const [at, bytes] of (await store.read(indexPaths)).entries()) {
      if (bytes && !decodeTable(bytes))
        damage.push({
          path: indexPaths[at] as string,
          problem: 'does not match its checksum. Delete it, and run `sync --full`',
        });
    }

    let entries = 0;
    for (const [number, stored] of await store.records(threads)) {
      if (stored instanceof DamagedStoreError) {
        damage.push({ path: stored.path, problem: stored.problem });
        continue;
      }
      const path = STORE_PATHS.record(number);
      const problems = problemsIn(stored.record, intact, (hash) => objectFiles.has(STORE_PATHS.object(hash)));
      damage.push(...problems.map((problem) => ({ path, problem })));
      entries += stored.record.ledger?.length ?? 0;
    }
    return { ok: damage.length === 0, threads: threads.length, entries, objects: intact.size, damage };
  });

async function readObjects(
  store: MarketStore,
): Promise<{ intact: Map<string, Uint8Array>; damage: Damage[] }> {
  const intact = new Map<string, Uint8Array>();
  const damage: Damage[] = [];
  for (const [hash, found] of await store.objectsOrDamage(await store.objectHashes())) {
    if (found instanceof DamagedStoreError) damage.push({ path: found.path, problem: found.problem });
    else intact.set(hash, found);
  }
  return { intact, damage };
}

function snapshotOrNull(hash: string, bytes: Uint8Array): Snapshot | null {
  try {
    return new Objects().load(new Map([[hash, bytes]])).snapshot(hash);
  } catch {
    return null;
  }
}

function problemsIn(
  record: unknown,
  intact: Map<string, Uint8Array>,
  exists: (hash: string) => boolean,
): string[] {
  if (!isRecord(record)) return [`is not a valid record (${ajv.errorsText(isRecord.errors?.slice(0, 1))})`];
  const problems: string[] = [];
  const broken = firstBrokenLink(record.ledger);
  if (broken >= 0) problems.push(`has a ledger whose entry ${broken + 1} does not follow the one before`);

  const standing = standingOf(record.ledger);
  const roots = rootsOf(record, standing);
  const objects = new Objects();
  for (const { snapshot: hash, version } of standing.versions) {
    const bytes = intact.get(hash);
    if (!bytes) continue;
    const snapshot = snapshotOrNull(hash, bytes);
    if (snapshot?.id === record.id && snapshot.version === version) objects.load(new Map([[hash, bytes]]));
    else problems.push(`names a snapshot that is not its version ${version}`);
  }
  const needed = reachedFrom(roots, objects);
  const lost = [...new Set(needed)].filter((hash) => !exists(hash));
  return [...problems, ...lost.map((hash) => `needs ${STORE_PATHS.object(hash)}, which is missing`)];
}
