import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError } from '../../contract/error.ts';
import { type MarketStore, withStore } from '../store/market-store.ts';
import { assertCanHaveInstallBranch, updateInstallBranch } from './install-step.ts';
import { emptyReport } from './report.ts';
import { OtherRepositoryError } from './repository.ts';
import { isShutOut, mayWithdraw } from './reserve.ts';
import { attempt } from './run.ts';
import { POSTPONED } from './shortfalls.ts';
import type { SyncOptions, SyncReport } from './types.ts';

export const MAX_RACES = 12;

/**
 * Brings the store up to date, publishes and answers in the threads.
 * It throws only if it committed nothing. Otherwise the report's `failure` says what is left for the next run.
 */
export async function sync(options: SyncOptions): Promise<SyncReport> {
  assertCanHaveInstallBranch(options);
  try {
    return await untilNoRaceIsLost(options);
  } catch (error) {
    // The install branch needs only git, so the configuration's takedowns reach it whatever becomes of the API.
    if (!(error instanceof OtherRepositoryError))
      await updateInstallBranch(options, emptyReport(options.dryRun ?? false));
    throw error;
  }
}

async function postpone(options: SyncOptions, store: MarketStore, report: SyncReport): Promise<'done'> {
  report.postponed = true;
  report.warnings.push(POSTPONED);
  await updateInstallBranch(options, report, { store });
  return 'done';
}

async function untilNoRaceIsLost(options: SyncOptions): Promise<SyncReport> {
  const { storage, dryRun = false, full, startOver, out, source, settings, discussions = [] } = options;
  const threads =
    full || startOver || out || source.isWholeMarket
      ? undefined
      : [...discussions, ...settings.config.erased];
  // Asked while the store is fetched, which even an event that waits needs. A failure is thrown once it has come.
  const shutOut = isShutOut(options);
  void Promise.allSettled([shutOut]);
  for (let races = 1; races <= MAX_RACES; races++) {
    // The threads are read again too: what was read before the winner's commit may be older than that commit.
    const report = emptyReport(dryRun);
    const outcome = await withStore(storage, { readOnly: dryRun, threads }, async (store) => {
      const mustWait = races === 1 && (await shutOut) && !(await mayWithdraw(options, store));
      return mustWait ? postpone(options, store, report) : attempt(options, store, report);
    });
    if (outcome === 'done') return report;
    await sleep(Math.random() * 100 * races);
  }
  throw new ForgeError(
    `Other runs changed the store (${options.storage.description}) ${MAX_RACES} times while this one worked. Nothing is lost: run it again.`,
  );
}
