// What a Forge comment remembers of its record, and whether a record has fallen behind that.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { headOf } from './chain.ts';
import { isAfter, laterOf } from './position.ts';
import { isTakenDown, knowsOf, type Standing } from './standing.ts';

const ascending = (numbers: Iterable<number>): number[] => [...new Set(numbers)].sort((a, b) => a - b);

export const checkpointOf = ({ id, name, body, ledger }: ThreadRecord, standing: Standing): Checkpoint => ({
  discussion: body.id || null,
  head: headOf(ledger),
  id: id || null,
  name: name || null,
  status: standing.deprecation ? 'deprecated' : standing.status,
  version: standing.lastVersion,
  revision: standing.lastRevision,
  yanked: ascending(standing.yanked),
  since: laterOf(standing.tierSetAt, null),
  judged: standing.judgedUpTo,
});

/** Of a thread that nothing is remembered of. */
export const EMPTY_CHECKPOINT: Checkpoint = {
  discussion: null,
  head: null,
  id: null,
  name: null,
  status: 'active',
  version: 0,
  revision: 0,
  yanked: [],
  since: null,
  judged: null,
};

/** Whether the record has the entry that the checkpoint saw last, or has been rebuilt since. */
export function holdsHead(
  record: ThreadRecord | undefined,
  standing: Standing,
  { head, version }: Checkpoint,
): boolean {
  if (!record) return false;
  if (head === null) return standing.lastVersion >= version;
  return (
    head === headOf(record.ledger) ||
    record.ledger.some(
      (entry) => entry.prev === head || (entry.kind === 'restart' && entry.heads.includes(head)),
    )
  );
}

/** A takedown in a held thread is in its checkpoint, and not under the head that this goes on naming. */
export function holdsTakedowns(standing: Standing, { status, since, yanked }: Checkpoint): boolean {
  if (status === 'erased' || standing.status === 'erased') return standing.status === 'erased';
  return (
    (!isTakenDown(status) || since === null || knowsOf(standing, since)) &&
    yanked.every((version) => standing.yanked.has(version))
  );
}

/** What two checkpoints know together. The head stays that of the first, so that its loss is not forgotten. */
export function merged(lost: Checkpoint, other: Checkpoint): Checkpoint {
  const isLater = other.since !== null && (lost.since === null || isAfter(other.since, lost.since));
  const erased = [lost, other].find(({ status }) => status === 'erased');
  const { status, since } = erased ?? (isLater ? other : lost);
  return {
    discussion: lost.discussion ?? other.discussion,
    head: lost.head ?? other.head,
    id: erased?.id ?? lost.id ?? other.id,
    name: erased?.name ?? lost.name ?? other.name,
    status,
    version: Math.max(lost.version, other.version),
    revision: Math.max(lost.revision, other.revision),
    yanked: ascending([...lost.yanked, ...other.yanked]),
    since,
    judged: laterOf(lost.judged, other.judged),
  };
}
