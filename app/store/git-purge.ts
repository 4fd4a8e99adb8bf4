// Drops the history of the Forge's branches, which is where erased words stay.
import { ForgeError } from '../../contract/error.ts';
import type { Config } from '../../contract/settings/config.ts';
import { STORE_PATHS } from '../../contract/store/layout.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { assertBranchName, gitStorage } from './git.ts';
import { createClone } from './git-clone.ts';
import { describeRemote, fetchTip, type RemoteBranch, remoteConfig, replaceTip } from './git-remote.ts';
import { DamagedStoreError, withStore } from './market-store.ts';
import type { Storage } from './storage.ts';

export interface PurgeOptions {
  /** The branch that holds the store. */
  state: RemoteBranch;
  config: Config;
  /** Only sees whether it could be done. */
  dryRun?: boolean;
}

export interface PurgeReport {
  /** `commit` is the one that the branch was left with, or null in a dry run. */
  branches: { branch: string; commit: string | null }[];
}

interface ForgeBranch {
  target: RemoteBranch;
  /** Throws unless the branch is the Forge's, and its present files are fit to be all that is left. */
  assertReady: (storage: Storage) => Promise<void>;
}

const MAX_RACES = 12;
const KEPT_BESIDE_THE_MANIFEST = /^(?:threads\/|objects\/|\.git\w+$|README[^/]*$)/;

/** Replaces each branch's history with one commit of the same files. */
export async function purge({ state, config, dryRun = false }: PurgeOptions): Promise<PurgeReport> {
  const all: ForgeBranch[] = [
    { target: state, assertReady: (storage) => assertErasedStore(storage, config) },
  ];
  for (const { target, assertReady } of all) {
    await assertBranchName(target.branch);
    await assertReady(gitStorage(target));
  }
  const branches: PurgeReport['branches'] = [];
  for (const each of all)
    branches.push({ branch: each.target.branch, commit: dryRun ? null : await dropHistory(each) });
  return { branches };
}

async function dropHistory({ target, assertReady }: ForgeBranch): Promise<string> {
  const clone = await createClone(remoteConfig(target));
  try {
    for (let races = 0; races < MAX_RACES; races++) {
      const tip = await fetchTip(clone, target);
      // After the fetch, so that the lease holds only for files that passed.
      await assertReady(gitStorage(target));
      if (!tip) continue;
      const commit = await clone.writeRootCommit(tip, 'Purge the history');
      if ((await replaceTip(clone, target, { commit, tip })) === 'committed') return commit;
    }
  } finally {
    await clone.remove();
  }
  throw new ForgeError(
    `Other runs changed ${describeRemote(target)} ${MAX_RACES} times meanwhile, so it is not purged. Run this again.`,
  );
}

const assertErasedStore = (storage: Storage, { erased }: Config): Promise<void> =>
  withStore(storage, { readOnly: true }, async (store) => {
    store.requireManifest();
    const isForeign = (path: string): boolean =>
      path !== STORE_PATHS.manifest && !KEPT_BESIDE_THE_MANIFEST.test(path);
    if ((await store.list()).some(isForeign)) {
      throw new ForgeError(
        `Nothing was purged: ${store.description} holds other files besides a store, and their history would be lost.`,
      );
    }
    const waiting = [...(await store.records(erased))].flatMap(([number, found]) =>
      found instanceof DamagedStoreError || standingOf(found.record.ledger).status !== 'erased' ? number : [],
    );
    if (waiting.length > 0) {
      throw new ForgeError(
        `Nothing was purged: the store still holds the text of discussion ${waiting.join(', ')}, which \`erased\` lists. Let a sync erase it, then purge.`,
      );
    }
  });
