// A run's dealings with the install branch. None of them holds the store's commit back.
import { ForgeError, messageOf, UsageError } from '../../contract/error.ts';
import { assertBranchName } from '../store/git.ts';
import { withTree } from '../store/git-tree.ts';
import { assertInstallBranch, ForeignBranchError, isMarked } from '../store/install-branch.ts';
import type { MarketStore } from '../store/market-store.ts';
import { addFailure } from './shortfalls.ts';
import type { SyncOptions, SyncReport } from './types.ts';

export function assertCanHaveInstallBranch({ storage, installBranch }: SyncOptions): void {
  if (installBranch && !storage.onRemote)
    throw new UsageError('An install branch lies beside a store on a branch. Use --branch, not --store.');
}

/** The name that the store is to remember. One that is refused leaves it as it was. */
export async function chooseInstallBranch(
  { storage, installBranch: asked, keepsInstallBranch }: SyncOptions,
  store: MarketStore,
  report: SyncReport,
): Promise<string | null> {
  const known = store.manifest?.install?.branch ?? null;
  const state = storage.onRemote?.();
  if (asked === undefined || !state || (asked || null) === known || (known && keepsInstallBranch))
    return known;
  try {
    if (known) {
      await withTree({ ...state, branch: known }, async (tree) => {
        if (tree.tip && (await isMarked(tree))) {
          throw new ForgeError(
            `The install branch stays ${known}, since no takedown would reach it otherwise. Delete that branch, then run this again.`,
          );
        }
      });
    }
    if (!asked) return null;
    await assertBranchName(asked);
    const [shorter = '', longer = ''] = [`${asked}/`, `${state.branch}/`].sort();
    if (longer.startsWith(shorter)) throw new ForeignBranchError(asked);
    await withTree({ ...state, branch: asked }, (tree) => assertInstallBranch(tree, asked));
    return asked;
  } catch (error) {
    noteFailure(report, error);
    return known;
  }
}

/** `store` is the run's own checkout, if it has one. */
export async function updateInstallBranch(
  { storage, settings, dryRun }: SyncOptions,
  report: SyncReport,
  { store, isFull = false }: { store?: MarketStore; isFull?: boolean } = {},
): Promise<void> {
  if (dryRun || !storage.onRemote || (store && !store.manifest?.install)) return;
  try {
    const { followStore } = await import('../publish/install-branch/follow.ts');
    const followed = await followStore({ storage, settings, isFull }, store);
    if (!followed) return;
    report.installBranch = { branch: followed.branch, pushed: followed.pushed };
    report.warnings.push(...followed.warnings);
  } catch (error) {
    noteFailure(report, error);
  }
}

function noteFailure(report: SyncReport, error: unknown): void {
  if (error instanceof ForeignBranchError) report.installRefusal = error.message;
  addFailure(report, messageOf(error));
}
