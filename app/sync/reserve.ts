// Who may spend the budget that is kept for takedowns. Even a look costs points, and a stranger can send any number of events.
import { foldName } from '../../contract/text.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { DamagedStoreError, type MarketStore } from '../store/market-store.ts';
import type { SyncOptions } from './types.ts';

/** An originator has something to take down only while a version is published. */
export async function mayWithdraw({ urgent = [] }: SyncOptions, store: MarketStore): Promise<boolean> {
  const events = urgent.filter(({ isTakedown }) => isTakedown);
  const records = await store.records(events.map(({ number }) => number));
  return events.some(({ number, by }) => {
    const found = records.get(number);
    if (!found || found instanceof DamagedStoreError) return false;
    const { body, ledger } = found.record;
    return foldName(body.author?.login ?? '') === foldName(by) && standingOf(ledger).acceptance !== null;
  });
}

/** Whether the reserve is all that is left, and none of the events is a maintainer's. It asks nothing that costs a point. */
export async function isShutOut({ source, settings, canWait, urgent = [] }: SyncOptions): Promise<boolean> {
  if (!canWait || !(await source.isInReserve())) return false;
  for (const login of new Set(urgent.map(({ by }) => foldName(by)))) {
    if (settings.config.curators.map(foldName).includes(login) || (await source.canWrite(login)))
      return false;
  }
  return true;
}
