// Who may spend the budget that is kept for takedowns. Even a look costs points, and a stranger can send any number of events.
import { foldName } from '../../contract/text.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { DamagedStoreError, withStore } from '../store/market-store.ts';
import type { SyncOptions } from './types.ts';

type Event = NonNullable<SyncOptions['urgent']>[number];

/** An originator has something to take down only while a version is published. */
const mayWithdraw = ({ storage }: SyncOptions, events: readonly Event[]): Promise<boolean> =>
  withStore(storage, { readOnly: true, threads: events.map(({ number }) => number) }, async (store) => {
    const records = await store.records(events.map(({ number }) => number));
    return events.some(({ number, by }) => {
      const found = records.get(number);
      if (!found || found instanceof DamagedStoreError) return false;
      const { body, ledger } = found.record;
      return foldName(body.author?.login ?? '') === foldName(by) && standingOf(ledger).acceptance !== null;
    });
  });

/** It asks nothing that costs a point. */
export async function mustWait(options: SyncOptions): Promise<boolean> {
  const { source, settings, canWait, urgent = [] } = options;
  if (!canWait || !(await source.isInReserve())) return false;
  for (const login of new Set(urgent.map(({ by }) => foldName(by)))) {
    if (settings.config.curators.map(foldName).includes(login) || (await source.canWrite(login)))
      return false;
  }
  const takedowns = urgent.filter(({ isTakedown }) => isTakedown);
  return takedowns.length === 0 || !(await mayWithdraw(options, takedowns));
}
