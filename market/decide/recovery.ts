// Changes to a record that no comment commands.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Fact } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Thread } from '../../contract/thread.ts';
import { chained } from '../ledger/chain.ts';
import { endOfSecond, laterOf, type Position } from '../ledger/position.ts';
import { erasedRecord } from '../thread/wiping.ts';

const withFact = (record: ThreadRecord, fact: Fact): ThreadRecord => ({
  ...record,
  ledger: [...record.ledger, chained(record.ledger, fact)],
});

export const erasedByDecree = (record: ThreadRecord): ThreadRecord =>
  erasedRecord(withFact(record, { kind: 'decree', status: 'erased', yanked: [], since: null }));

/** A restored record is given the takedowns that came while it was held. */
export const withTakedownsOf = (record: ThreadRecord, { status, yanked, since }: Checkpoint): ThreadRecord =>
  withFact(record, { kind: 'decree', status, yanked, since });

/** After every comment that a thread has, also if some were not read. */
export function endOf({ comments, updatedAt }: Thread, isWhole: boolean): Position | null {
  const places = comments.map(({ createdAt: at, databaseId: order }) =>
    order === null ? endOfSecond(at) : { at, order },
  );
  return places.reduce(laterOf, isWhole ? null : endOfSecond(updatedAt));
}

/** Gives up what the store has lost, and goes on from what the Forge comment remembers. */
export function restarted(
  record: ThreadRecord,
  lost: Checkpoint,
  heads: string[],
  end: Position | null,
): ThreadRecord {
  const { id, name, status, version, revision, yanked, since, judged } = lost;
  const last = laterOf(end, judged) ?? { at: record.body.createdAt, order: 0 };
  return withFact(
    { ...record, id: id ?? record.id, name: name ?? record.name },
    { kind: 'restart', ...last, status, yanked, since, version, judged, lastRevision: revision, heads },
  );
}
