// What a Forge comment remembers of its record, and whether a record has fallen behind that.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { headOf } from './chain.ts';
import { isAfter } from './position.ts';
import type { Standing } from './standing.ts';

export function checkpointOf({ id, name, ledger }: ThreadRecord, standing: Standing): Checkpoint {
  const { status, lastVersion: version, lastRevision: revision, tierSetAt } = standing;
  const since = tierSetAt && { at: tierSetAt.at, order: tierSetAt.order };
  return { head: headOf(ledger), id, name, status, version, revision, since };
}

/** Whether the record holds all that the checkpoint saw, or has been rebuilt since. */
export function reaches(record: ThreadRecord | undefined, { head }: Checkpoint): boolean {
  if (!record) return false;
  return (
    head === null ||
    head === headOf(record.ledger) ||
    record.ledger.some(
      (entry) => entry.prev === head || (entry.kind === 'restart' && entry.heads.includes(head)),
    )
  );
}

/** What two checkpoints know together. The head stays that of the first, so that its loss is not forgotten. */
export function merged(lost: Checkpoint, other: Checkpoint): Checkpoint {
  const isLater = other.since !== null && (lost.since === null || isAfter(other.since, lost.since));
  const erased = [lost, other].find(({ status }) => status === 'erased');
  const { status, since } = erased ?? (isLater ? other : lost);
  return {
    head: lost.head ?? other.head,
    id: erased?.id ?? lost.id ?? other.id,
    name: erased?.name ?? lost.name ?? other.name,
    status,
    version: Math.max(lost.version, other.version),
    revision: Math.max(lost.revision, other.revision),
    since,
  };
}
