// Drops the history of the Forge's branches, which is where erased words stay.

import { ForgeError } from '../../contract/error.ts';
import type { Config } from '../../contract/settings/config.ts';
import { STORE_FOLDERS, STORE_PATHS } from '../../contract/store/layout.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { assertBranchName, gitStorage } from './git.ts';
import { createClone } from './git-clone.ts';
import { describeRemote, fetchTip, remoteConfig, replaceTip } from './git-remote.ts';
import { withTree } from './git-tree.ts';
import { assertInstallBranch, changedSince, noteOn, withNote } from './install-branch.ts';
import { DamagedStoreError, type StoredRecord, withStore } from './market-store.ts';
import type { RemoteBranch } from './remote-branch.ts';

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
  /** Throws unless the branch is the Forge's, and its present files are fit to be all that is left. Gives its new message. */
  prepare: () => Promise<string>;
}

const SUBJECT = 'Purge the history';
const MAX_RACES = 12;
const KEPT_BESIDE_THE_MANIFEST = /^(?:\.git\w+|README[^/]*)$/;

/** Replaces each branch's history with one commit of the same files. */
export async function purge({ state, config, dryRun = false }: PurgeOptions): Promise<PurgeReport> {
  await assertBranchName(state.branch);
  const all: ForgeBranch[] = [
    { target: state, prepare: () => assertErasedStore(state, config).then(() => SUBJECT) },
    ...(await installBranchOf(state)),
  ];
  for (const { prepare } of all) await prepare();
  const branches: PurgeReport['branches'] = [];
  for (const each of all)
    branches.push({ branch: each.target.branch, commit: dryRun ? null : await dropHistory(each) });
  return { branches };
}

/** None if the store has none, or it has been deleted. */
async function installBranchOf(state: RemoteBranch): Promise<ForgeBranch[]> {
  const install = await withStore(
    gitStorage(state),
    { readOnly: true },
    async (store) => store.manifest?.install,
  );
  const target = install && { ...state, branch: install.branch };
  if (!target || (await withTree(target, async ({ tip }) => tip === null))) return [];
  return [{ target, prepare: () => prepareInstallBranch(state, target) }];
}

/** The note stays, so that the next event need not reconcile everything. */
async function prepareInstallBranch(state: RemoteBranch, target: RemoteBranch): Promise<string> {
  const note = await withTree(target, async (tree) => {
    await assertInstallBranch(tree, target.branch);
    return noteOn(tree);
  });
  await withStore(gitStorage(state), { readOnly: true }, async (store) => {
    const { install } = store.requireManifest();
    const behind = install && changedSince(install, note?.token);
    if (behind && ![...(await store.records(behind)).values()].some(isErased)) return;
    throw new ForgeError(
      `Nothing was purged: the install branch ${target.branch} is behind the store, and may still hold erased text. Let a sync update it, then purge.`,
    );
  });
  return withNote(SUBJECT, note);
}

const isErased = (found: StoredRecord | DamagedStoreError): boolean =>
  !(found instanceof DamagedStoreError) && standingOf(found.record.ledger).status === 'erased';

async function dropHistory({ target, prepare }: ForgeBranch): Promise<string> {
  const clone = await createClone(remoteConfig(target));
  try {
    for (let races = 0; races < MAX_RACES; races++) {
      const tip = await fetchTip(clone, target);
      // After the fetch, so that the lease holds only for files that passed.
      const message = await prepare();
      if (!tip) continue;
      const commit = await clone.writeRootCommit(tip, message);
      if ((await replaceTip(clone, target, { commit, tip })) === 'committed') return commit;
    }
  } finally {
    await clone.remove();
  }
  throw new ForgeError(
    `Other runs changed ${describeRemote(target)} ${MAX_RACES} times meanwhile, so it is not purged. Run this again.`,
  );
}

const assertErasedStore = (state: RemoteBranch, { erased }: Config): Promise<void> =>
  withStore(gitStorage(state), { readOnly: true }, async (store) => {
    store.requireManifest();
    const isForeign = (path: string): boolean =>
      path !== STORE_PATHS.manifest &&
      !STORE_FOLDERS.some((folder) => path.startsWith(folder)) &&
      !KEPT_BESIDE_THE_MANIFEST.test(path);
    if ((await store.list()).some(isForeign)) {
      throw new ForgeError(
        `Nothing was purged: ${store.description} holds other files besides a store, and their history would be lost.`,
      );
    }
    const waiting = [...(await store.records(erased))].flatMap(([number, found]) =>
      isErased(found) ? [] : number,
    );
    if (waiting.length > 0) {
      throw new ForgeError(
        `Nothing was purged: the store still holds the text of discussion ${waiting.join(', ')}, which \`erased\` lists. Let a sync erase it, then purge.`,
      );
    }
  });
