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

const holdsHead = ({ ledger }: ThreadRecord, head: string): boolean =>
  head === headOf(ledger) ||
  ledger.some((entry) => entry.prev === head || (entry.kind === 'restart' && entry.heads.includes(head)));

/** A takedown in a held thread is in its checkpoint, and not under the head that this goes on naming. */
function holdsTakedown(standing: Standing, { status, since }: Checkpoint): boolean {
  if (status === 'erased' || standing.status === 'erased') return standing.status === 'erased';
  return (
    status === 'active' ||
    since === null ||
    (standing.tierSetAt !== null && !isAfter(since, standing.tierSetAt))
  );
}

/** Whether the record holds all that the checkpoint saw, or has been rebuilt since. */
export const reaches = (
  record: ThreadRecord | undefined,
  standing: Standing,
  checkpoint: Checkpoint,
): boolean =>
  record !== undefined &&
  (checkpoint.head === null || holdsHead(record, checkpoint.head)) &&
  holdsTakedown(standing, checkpoint);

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
