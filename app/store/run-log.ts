// When the Action last read every thread. It is no part of the store, so a run without news commits nothing there.
import { parseOrNull } from '../../contract/text.ts';
import { readNote, writeNote } from './git-notes.ts';
import type { RemoteBranch } from './remote-branch.ts';

export interface RunLog {
  /** When the schedule last started a run or, until it has, when this log began. */
  scheduled: string;
  /** When a full run last got to its end. */
  swept?: string;
  /** When an event last asked for one. */
  asked?: string;
}

const HOUR_MS = 3_600_000;
/** GitHub may start a schedule late, or drop one run. */
const OVERDUE_MS = 50 * HOUR_MS;
/** However many events come, and even if every sweep fails. */
const BETWEEN_ASKS_MS = 6 * HOUR_MS;

const nameOf = ({ branch }: RemoteBranch): string => `runs/${branch}`;
const isWithin = (span: number, time: string | undefined, now: Date): boolean =>
  Math.abs(now.getTime() - Date.parse(time ?? '')) < span;

export async function readRunLog(
  target: RemoteBranch,
): Promise<{ commit: string | null; log: RunLog | null }> {
  const note = await readNote(target, nameOf(target));
  const log = parseOrNull(note?.text ?? '') as RunLog | null;
  return { commit: note?.commit ?? null, log: Number.isNaN(Date.parse(log?.scheduled ?? '')) ? null : log };
}

/** False if another run has written it since it was read. */
export const writeRunLog = async (
  target: RemoteBranch,
  log: RunLog,
  commit: string | null,
): Promise<boolean> => (await writeNote(target, nameOf(target), JSON.stringify(log), { commit })) !== null;

export const needsSweep = (log: RunLog | null, now: Date): boolean =>
  !isWithin(OVERDUE_MS, log?.swept, now) && !isWithin(BETWEEN_ASKS_MS, log?.asked, now);

/** The day since which the schedule has started no run, if that is too long ago. */
export const stoppedSince = (log: RunLog | null, now: Date): string | null =>
  log && !isWithin(OVERDUE_MS, log.scheduled, now)
    ? new Date(log.scheduled).toISOString().slice(0, 10)
    : null;
