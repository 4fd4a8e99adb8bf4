// GitHub allows 500 new comments an hour, and no header counts them. So the store does, by GitHub's own time.
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import { secondsBetween } from '../../market/ledger/position.ts';

/** The rest is kept for takedowns. */
export const ORDINARY_WRITES_AN_HOUR = 400;

const HOUR_SECONDS = 3600;
/** Times that agree this far, to the ten minutes, share a row. */
const ROW_PREFIX = '2026-05-14T04:1'.length;

type Tally = Manifest['writes'];

const lastHourOf = (tally: Tally, now: string | null): Tally =>
  tally.filter(({ at }) => now !== null && secondsBetween(at, now) < HOUR_SECONDS);

export const ordinaryWritesLeft = (tally: Tally, now: string | null): number =>
  lastHourOf(tally, now).reduce((left, { count }) => left - count, ORDINARY_WRITES_AN_HOUR);

export function withWrites(tally: Tally, now: string | null, count: number): Tally {
  const recent = lastHourOf(tally, now);
  if (now === null || count === 0) return recent;
  const row = recent.find(({ at }) => at.slice(0, ROW_PREFIX) === now.slice(0, ROW_PREFIX));
  return [...recent.filter((each) => each !== row), { at: now, count: count + (row?.count ?? 0) }];
}
