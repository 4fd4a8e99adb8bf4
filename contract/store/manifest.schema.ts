import { type Static, Type } from '@sinclair/typebox';
import { Nullable, Time } from '../schema/parts.ts';
import { Account } from './ledger.schema.ts';

const Numbers = Type.Array(Type.Integer({ minimum: 1 }));

/** store.json */
const Manifest = Type.Object({
  format: Type.Integer({ minimum: 1 }),
  repository: Type.Object({ name: Type.String(), id: Nullable(Type.String()), url: Type.String() }),
  /** The repository's discussion categories, as last seen. */
  categories: Type.Array(Type.Object({ name: Type.String(), slug: Type.String() })),
  /** False until a first sync has read every thread. */
  synced: Type.Boolean(),
  /** Where a first sync that was cut short goes on. */
  resume: Nullable(Type.String()),
  /** A GitHub `updatedAt`, never the local clock. */
  cursor: Nullable(Time),
  retry: Numbers,
  /** Threads that the committing run was about to write in. The next run sees that it did. */
  writing: Numbers,
  /** Every account that the Forge has written as. */
  writers: Type.Array(Account),
  /** Every discussion with a record, so that a lost file is noticed and not taken for a new thread. */
  threads: Numbers,
});
export type Manifest = Static<typeof Manifest>;

export const validated = { isManifest: Manifest };
