import { UsageError } from '../../contract/error.ts';
import { type Clone, createClone } from './git-clone.ts';
import { runGit } from './git-process.ts';
import { describeRemote, fetchTip, pushCommit, remoteConfig } from './git-remote.ts';
import { assertCommittable, assertInside } from './paths.ts';
import type { RemoteBranch } from './remote-branch.ts';
import type { Checkout, Storage } from './storage.ts';

/** A tree on a branch of a remote repository, reached through a temporary shallow clone. */
export function gitStorage(target: RemoteBranch): Storage {
  let isNameChecked = false;
  return {
    description: describeRemote(target),
    isFolder: false,
    onRemote: () => target,
    async checkOut({ readOnly }) {
      if (!isNameChecked) await assertBranchName(target.branch);
      isNameChecked = true;
      const clone = await createClone(remoteConfig(target));
      try {
        return await checkoutOf(clone, target, readOnly);
      } catch (error) {
        await clone.remove();
        throw error;
      }
    },
  };
}

export async function assertBranchName(branch: string): Promise<void> {
  const misleads = /^(-|refs\/|HEAD$|@$)/.test(branch);
  if (misleads || !(await runGit(['check-ref-format', `refs/heads/${branch}`])).ok) {
    throw new UsageError(`${JSON.stringify(branch)} is not a branch name. Use one such as skill-market.`);
  }
}

async function checkoutOf(clone: Clone, target: RemoteBranch, readOnly: boolean): Promise<Checkout> {
  let tip = await fetchTip(clone, target);
  let blobIds = tip ? await clone.listTree(tip) : new Map<string, string>();
  return {
    async read(paths) {
      paths.forEach(assertInside);
      const ids = paths.map((path) => blobIds.get(path));
      const blobs = (await clone.readBlobs(ids.filter((id) => id !== undefined))).values();
      return ids.map((id) => (id ? blobs.next().value : undefined));
    },
    list: async () => [...blobIds.keys()].sort(),
    isOvertaken: async () => (await fetchTip(clone, target)) !== tip,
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
