import { UsageError } from '../../contract/error.ts';
import type { Clone } from './git-clone.ts';
import { runGit } from './git-process.ts';
import { BLOBLESS, describeRemote, fetchObjects, openClone, pushCommit, remoteTip } from './git-remote.ts';
import { assertCommittable, assertInside } from './paths.ts';
import type { RemoteBranch } from './remote-branch.ts';
import type { Checkout, CheckoutOptions, Storage } from './storage.ts';

/** A run that has asked for this many files, or this often, is about to read them all. */
const MOST_FILES_ASKED = 1000;
const MOST_FETCHES = 30;

/** A tree on a branch of a remote repository, reached through a temporary shallow clone. */
export function gitStorage(target: RemoteBranch): Storage {
  let isNameChecked = false;
  return {
    description: describeRemote(target),
    isFolder: false,
    onRemote: () => target,
    async checkOut(options) {
      if (!isNameChecked) await assertBranchName(target.branch);
      isNameChecked = true;
      return openClone(target, { filter: options.expected ? BLOBLESS : [] }, (clone, tip) =>
        checkoutOf(clone, target, tip, options),
      );
    },
  };
}

export async function assertBranchName(branch: string): Promise<void> {
  const misleads = /^(-|refs\/|HEAD$|@$)/.test(branch);
  if (misleads || !(await runGit(['check-ref-format', `refs/heads/${branch}`])).ok) {
    throw new UsageError(`${JSON.stringify(branch)} is not a branch name. Use one such as skill-market.`);
  }
}

async function checkoutOf(
  clone: Clone,
  target: RemoteBranch,
  fetchedTip: string | null,
  { readOnly, expected }: CheckoutOptions,
): Promise<Checkout> {
  let tip = fetchedTip;
  let blobIds = tip ? await clone.listTree(tip) : new Map<string, string>();
  const idsOf = (paths: readonly string[]): string[] => paths.flatMap((path) => blobIds.get(path) ?? []);

  /** What brought each blob, or is to. A failed fetch is forgotten, so that it stops no later one. */
  const fetches = new Map<string, Promise<void>>();
  let times = 0;
  /** One fetch at a time, since two would contend for the clone's locks. */
  let queue = Promise.resolve();
  async function fetchFiles(paths: readonly string[]): Promise<void> {
    if (!expected) return;
    const wanted = idsOf(paths);
    const fresh = wanted.filter((id) => !fetches.has(id));
    if (fresh.length > 0) {
      const wantsAll = fetches.size + fresh.length > MOST_FILES_ASKED || ++times > MOST_FETCHES;
      const ids = wantsAll ? [...blobIds.values()].filter((id) => !fetches.has(id)) : fresh;
      const fetching = queue.then(() => fetchObjects(clone, target, ids));
      for (const id of ids) fetches.set(id, fetching);
      queue = fetching.catch(() => {
        for (const id of ids) fetches.delete(id);
      });
    }
    const own = new Set(wanted.map((id) => fetches.get(id)));
    await queue;
    await Promise.all(own);
  }

  await fetchFiles(expected ?? []);
  return {
    async read(paths) {
      paths.forEach(assertInside);
      await fetchFiles(paths);
      const blobs = (await clone.readBlobs(idsOf(paths))).values();
      return paths.map((path) => (blobIds.has(path) ? blobs.next().value : undefined));
    },
    list: async () => [...blobIds.keys()].sort(),
    isOvertaken: async () => (await remoteTip(clone, target)) !== tip,
    async commit(files, message, removed = []) {
      const paths = [...files.keys(), ...removed];
      assertCommittable(paths, readOnly);
      const commit = await clone.writeCommit(tip, files, message, removed);
      const newIds = await clone.listTree(commit);
      if (paths.every((path) => newIds.get(path) === blobIds.get(path))) return 'committed';
      const outcome = await pushCommit(clone, target, { commit, parent: tip });
      if (outcome === 'committed') [tip, blobIds] = [commit, newIds];
      return outcome;
    },
    close: clone.remove,
  };
}
