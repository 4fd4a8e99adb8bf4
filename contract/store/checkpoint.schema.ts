import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Sha256, Time } from '../schema/parts.ts';
import { STATUSES } from '../terms.ts';

/** What a Forge comment remembers of its record, so that a lost or rewound store is noticed. */
export const Checkpoint = Type.Object({
  /** The hash of the ledger's last entry. A comment of format 1 has none, nor an id or a name. */
  head: Nullable(Sha256),
  // These two become paths.
  id: Nullable(Type.String({ pattern: '^market\\.[a-z0-9가-힣-]{1,64}\\.\\d+$' })),
  name: Nullable(Type.String({ pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: 64 })),
  status: OneOf(STATUSES),
  /** The last numbers that were given out. */
  version: Type.Integer({ minimum: 0 }),
  revision: Type.Integer({ minimum: 0 }),
  /** The place of the command that last set the tier. */
  since: Nullable(Type.Object({ at: Time, order: Type.Number() })),
});
export type Checkpoint = Static<typeof Checkpoint>;

export const validated = { isCheckpoint: Checkpoint };
