import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError } from '../../contract/error.ts';
import { withStore } from '../store/market-store.ts';
import { Run } from './run.ts';
import type { SyncOptions, SyncReport } from './types.ts';

export const MAX_RACES = 12;

/**
 * Brings the store up to date, publishes and answers in the threads.
 * It throws only if it committed nothing. Otherwise the report's `failure` says what is left for the next run.
 */
export async function sync(options: SyncOptions): Promise<SyncReport> {
  for (let attempt = 1; attempt <= MAX_RACES; attempt++) {
    // The threads are read again too: what was read before the winner's commit may be older than that commit.
    const outcome = await withStore(options.storage, { readOnly: options.dryRun ?? false }, (store) =>
      new Run(options, store).complete(),
    );
    if (outcome !== 'lost-race') return outcome;
    await sleep(Math.random() * 100 * attempt);
  }
  throw new ForgeError(
    `Other runs changed the store (${options.storage.description}) ${MAX_RACES} times while this one worked. Nothing is lost: run it again.`,
  );
}
