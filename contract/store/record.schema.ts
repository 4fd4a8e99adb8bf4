import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Sha256, Time } from '../schema/parts.ts';
import { LANGUAGES } from '../terms.ts';
import { STORE_FORMAT } from './layout.ts';
import { Account, LedgerEntry } from './ledger.schema.ts';
import { StoredPackage } from './package.schema.ts';
import { ThreadPack } from './packs.schema.ts';

const StoredPost = Type.Object({
  id: Type.String(),
  url: Type.String(),
  author: Nullable(Account),
  editor: Nullable(Account),
  createdAt: Time,
  lastEditedAt: Nullable(Time),
  /** Redacted, and without posted Pack results. Empty while it is hidden, or the discussion is gone. */
  text: Type.String(),
  hash: Sha256,
  packs: Type.Array(ThreadPack),
  /** Absent until it has been looked for, which format 1 never did. */
  package: Type.Optional(Nullable(StoredPackage)),
});
export type StoredPost = Static<typeof StoredPost>;

const StoredComment = Type.Object({
  ...StoredPost.properties,
  order: Type.Number(),
  parentId: Nullable(Type.String()),
  hidden: Type.Boolean(),
  // These two are settled when the text is first read unhidden, so that no upgrade puts a skill under review.
  role: OneOf(['amendment', 'suggestion', 'remark', 'bareCommand', 'unsettled']),
  reviewNote: Type.Boolean(),
});
export type StoredComment = Static<typeof StoredComment>;

const Fingerprint = Type.Object({ hashes: Type.Array(Sha256), frontMatter: Sha256 });
export type Fingerprint = Static<typeof Fingerprint>;

/** All that the store holds for one discussion. */
export const ThreadRecord = Type.Object({
  /** Each record says its own, so that one restored from an older commit is still read rightly. */
  format: Type.Literal(STORE_FORMAT),
  number: Type.Integer({ minimum: 1 }),
  id: Type.String(),
  name: Type.String(),
  /** `unread`: imported, and not synced yet. */
  source: OneOf(['present', 'missing', 'unread']),
  /** A `missing` discussion that is still there, outside the market. */
  moved: Type.Optional(Type.Literal(true)),
  language: OneOf(LANGUAGES),
  title: Type.Object({ text: Type.String(), hash: Sha256 }),
  body: StoredPost,
  /** People's comments and replies, in time order. */
  comments: Type.Array(StoredComment),
  revision: Type.Integer({ minimum: 1 }),
  ledger: Type.Array(LedgerEntry),
  /** What the ledger's hashes of words stand for. */
  words: Type.Record(Type.String(), Type.String()),
  /** By version, the hashes that its installed copies are known by. They outlive its files. */
  fingerprints: Type.Optional(Type.Record(Type.String(), Fingerprint)),
  /** Of a long thread, so that an event reads only what is new: its time when read, and the comments that are not stored. */
  lastRead: Type.Optional(Type.Object({ updatedAt: Time, others: Type.Array(Type.String()) })),
  // Derived, and no part of the format: a Forge uses only a cache that it made itself.
  cache: Type.Optional(Type.Unknown()),
  readings: Type.Optional(Type.Unknown()),
});
export type ThreadRecord = Static<typeof ThreadRecord>;

export const validated = { isStoredPost: StoredPost };
