// What a run knows of the time of a change that GitHub does not date. Only that run can know it.
import type { RevisionEntry } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { lastWritten, newest } from '../ledger/position.ts';
import type { Posts } from '../thread/revision/sources.ts';
import { changedWithoutDate } from './staleness.ts';

/** `touchedAt` is the discussion's `updatedAt`, if no post explains it. A new title moves that, and a deletion may not. */
export function undatedChange(
  previous: ThreadRecord | undefined,
  now: Posts,
  touchedAt: string | null,
): RevisionEntry['undated'] {
  if (!previous || !changedWithoutDate(previous, now)) return undefined;
  const after = newest(lastWritten(previous.body), [
    ...previous.comments.map(lastWritten),
    ...previous.ledger.flatMap((entry) => ('at' in entry ? entry.at : [])),
  ]);
  const isOnlyTheTitle = !changedWithoutDate(previous, { ...now, title: previous.title });
  return isOnlyTheTitle && touchedAt !== null && touchedAt > after ? { after, by: touchedAt } : { after };
}
