// Changes to a record that no comment commands.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Fact } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Thread } from '../../contract/thread.ts';
import { chained } from '../ledger/chain.ts';
import { comparePositions, endOfSecond } from '../ledger/position.ts';
import { erasedRecord } from '../thread/wiping.ts';

const withFact = (record: ThreadRecord, fact: Fact): ThreadRecord => ({
  ...record,
  ledger: [...record.ledger, chained(record.ledger, fact)],
});

export const erasedByDecree = (record: ThreadRecord): ThreadRecord =>
  erasedRecord(withFact(record, { kind: 'erased' }));

/** Gives up what the store has lost, and goes on from what the Forge comment remembers. */
export function restarted(
  record: ThreadRecord,
  lost: Checkpoint,
  heads: string[],
  thread: Thread | null,
): ThreadRecord {
  const { id, name, status, version, revision, since } = lost;
  const places = (thread?.comments ?? []).map(({ createdAt: at, databaseId: order }) =>
    order === null ? endOfSecond(at) : { at, order },
  );
  const last = places.sort(comparePositions).at(-1) ?? since ?? { at: record.body.createdAt, order: 0 };
  return withFact(
    { ...record, id: id ?? record.id, name: name ?? record.name },
    { kind: 'restart', ...last, status, version, lastRevision: revision, since, heads },
  );
}
