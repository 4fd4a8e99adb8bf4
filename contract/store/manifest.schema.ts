import { type Static, Type } from '@sinclair/typebox';
import { Nullable, Time } from '../schema/parts.ts';
import { Checkpoint } from './checkpoint.schema.ts';
import { Account } from './ledger.schema.ts';

const Numbers = Type.Array(Type.Integer({ minimum: 1 }));

const Category = Type.Object({
  name: Type.String(),
  slug: Type.String(),
  id: Type.Optional(Type.String()),
  /** The configuration's names for it, which it answers to whatever it is called now. */
  knownAs: Type.Optional(Type.Array(Type.String())),
});
export type Category = Static<typeof Category>;

const Install = Type.Object({
  branch: Type.String(),
  /** The last commits that changed what the branch should hold, oldest first. */
  changes: Type.Array(Type.Object({ token: Type.String(), threads: Numbers })),
});
export type Install = Static<typeof Install>;

/** store.json */
const Manifest = Type.Object({
  format: Type.Integer({ minimum: 1 }),
  repository: Type.Object({ name: Type.String(), id: Nullable(Type.String()), url: Type.String() }),
  /** The repository's discussion categories, as last seen. */
  categories: Type.Array(Category),
  /** False until a first sync has read every thread. */
  synced: Type.Boolean(),
  /** Where a full run that was cut short goes on, and the records whose threads it has yet to meet. */
  resume: Nullable(Type.String()),
  unseen: Numbers,
  /** A GitHub `updatedAt`, never the local clock. */
  cursor: Nullable(Time),
  retry: Numbers,
  /** Threads that the committing run was about to write in. The next run sees that it did. */
  writing: Numbers,
  /** How many comments were written lately, by GitHub's time. */
  writes: Type.Array(Type.Object({ at: Time, count: Type.Integer() })),
  /** Threads whose Forge comment remembers more than the store does. They are not published. */
  held: Type.Array(Type.Object({ number: Type.Integer({ minimum: 1 }), checkpoint: Checkpoint })),
  /** Every account that the Forge has written as. */
  writers: Type.Array(Account),
  /** An export has said who may write, so a later one that does not has lost that. */
  hadPermissions: Type.Optional(Type.Literal(true)),
  /** The install branch, which every sync keeps in step. */
  install: Type.Optional(Install),
  /** Every discussion with a record, so that a lost file is noticed and not taken for a new thread. */
  threads: Numbers,
});
export type Manifest = Static<typeof Manifest>;

export const validated = { isManifest: Manifest };
