import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Sha256, Time } from '../schema/parts.ts';
import { STATUSES } from '../terms.ts';

const Place = Type.Object({ at: Time, order: Type.Number() });

/** What a Forge comment remembers of its record, so that a lost or rewound store is noticed. */
export const Checkpoint = Type.Object({
  /** The discussion's node id, as a transfer takes its comments along. A comment of format 1 has none of the first four. */
  discussion: Nullable(Type.String()),
  /** The hash of the ledger's last entry. */
  head: Nullable(Sha256),
  // These two become paths.
  id: Nullable(Type.String({ pattern: '^market\\.[a-z0-9가-힣-]{1,64}\\.\\d+$' })),
  name: Nullable(Type.String({ pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: 64 })),
  status: OneOf(STATUSES),
  /** The last numbers that were given out. */
  version: Type.Integer({ minimum: 0, maximum: 100_000 }),
  revision: Type.Integer({ minimum: 0 }),
  yanked: Type.Array(Type.Integer({ minimum: 1 })),
  /** The places of the command that last set the tier, and of the last that was judged. */
  since: Nullable(Place),
  judged: Nullable(Place),
});
export type Checkpoint = Static<typeof Checkpoint>;

export const validated = { isCheckpoint: Checkpoint };
