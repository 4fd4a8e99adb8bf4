import { type Static, Type } from '@sinclair/typebox';
import { Credits } from '../published/skill.schema.ts';
import { Nullable, OneOf, Sha256, Texts, Time } from '../schema/parts.ts';
import { ACCEPTED_TIERS, COMMANDS, REFUSALS, ROLES, VERDICTS } from '../terms.ts';
import { Checkpoint } from './checkpoint.schema.ts';
import { PackVerdict } from './packs.schema.ts';
import { REASONS, type Reason } from './reasons.ts';

export const Account = Type.Object({
  login: Type.String(),
  id: Nullable(Type.String()),
  bot: Type.Boolean(),
});

const Ordinal = Type.Integer({ minimum: 1 });

/** People's words are kept in the record's `words`, so that they can go while the chain stays whole. */
const WordsHash = Nullable(Sha256);

/** The post that an entry comes from. `at` and then `order` place it in the thread. */
const FromPost = {
  post: Type.String(),
  url: Type.String(),
  by: Nullable(Account),
  at: Time,
  order: Type.Number(),
};

const Judged = {
  /** What it is known by, so that it is judged once. */
  key: Sha256,
  /** Whether its author was a maintainer then. False too where that made no difference. */
  maintainer: Type.Boolean(),
  outcome: OneOf(['applied', ...REFUSALS]),
  reason: Nullable(OneOf(Object.keys(REASONS) as Reason[])),
  /** Our own names for what was lacking: fields, grounds, the revision at hand. Never community text. */
  details: Texts,
  revision: Nullable(Ordinal),
};

const Accept = Type.Object({
  type: Type.Literal('accept'),
  tier: OneOf(ACCEPTED_TIERS),
  version: Ordinal,
  snapshot: Sha256,
  /** The author's SKILL.md, before our notice. Absent where the snapshot has no `files`. */
  source: Type.Optional(Sha256),
});
export type AcceptEffect = Static<typeof Accept>;

const Takedown = Type.Object({
  type: Type.Literal('takedown'),
  status: OneOf(['blocked', 'withdrawn', 'erased']),
  reason: WordsHash,
});

const CommandEffect = Type.Union([
  Accept,
  Takedown,
  Type.Object({ type: Type.Literal('yank'), version: Ordinal, reason: WordsHash }),
  /** `successor` is a discussion's number, since an erasure changes an id. */
  Type.Object({ type: Type.Literal('deprecate'), successor: Nullable(Ordinal), reason: WordsHash }),
  Type.Object({ type: Type.Literal('decline'), successor: Nullable(Ordinal), reason: WordsHash }),
  /** `frozen` is the stored copy of the suggestion as it was adopted. */
  Type.Object({ type: Type.Literal('adopt'), suggestion: Ordinal, frozen: Sha256 }),
  Type.Object({ type: Type.Literal('drop'), suggestion: Ordinal }),
  /** `files` holds a hash of each flagged file's path and bytes. */
  Type.Object({
    type: Type.Literal('allow'),
    title: Sha256,
    body: Sha256,
    files: Type.Optional(Type.Array(Sha256)),
  }),
  Type.Object({ type: Type.Literal('credit'), person: Account, role: OneOf(ROLES), granted: Type.Boolean() }),
  Type.Object({
    type: Type.Literal('open'),
    finding: Ordinal,
    kind: OneOf(['defect', 'question']),
    text: WordsHash,
  }),
  Type.Object({ type: Type.Literal('resolve'), findings: Type.Array(Ordinal) }),
  Type.Object({ type: Type.Literal('review') }),
]);
export type CommandEffect = Static<typeof CommandEffect>;

const CommandEntry = Type.Object({
  kind: Type.Literal('command'),
  command: OneOf(COMMANDS),
  ...FromPost,
  ...Judged,
  effect: Nullable(CommandEffect),
});
export type CommandEntry = Static<typeof CommandEntry>;

const Sources = Type.Object({
  title: Sha256,
  body: Sha256,
  amendments: Type.Array(Sha256),
  packs: Type.Array(Sha256),
  /** A hash of each upload's or link's files. Absent from a revision of format 1. */
  packages: Type.Optional(Type.Array(Sha256)),
});
export type Sources = Static<typeof Sources>;

const RevisionEntry = Type.Object({
  kind: Type.Literal('revision'),
  revision: Ordinal,
  sources: Sources,
  /** When the newest of its sources was written, edited or adopted. */
  at: Time,
  /** It came of a change that GitHub does not date: no earlier than `after`, and no later than `by`. */
  undated: Type.Optional(Type.Object({ after: Time, by: Type.Optional(Time) })),
});
export type RevisionEntry = Static<typeof RevisionEntry>;

/** Completes a revision of format 1, which had no folder. */
const FolderEntry = Type.Object({
  kind: Type.Literal('folder'),
  revision: Ordinal,
  packages: Type.Array(Sha256),
  at: Time,
});

const SuggestionEntry = Type.Object({ kind: Type.Literal('suggestion'), number: Ordinal, ...FromPost });
export type SuggestionEntry = Static<typeof SuggestionEntry>;

const Evidence = Type.Object({
  verdict: OneOf(VERDICTS),
  build: WordsHash,
  environment: WordsHash,
  /** The hash of the criteria that the checks were counted against. */
  criteria: Sha256,
  independent: Type.Boolean(),
});

const VerificationEntry = Type.Object({
  kind: Type.Literal('verification'),
  ...FromPost,
  ...Judged,
  /** The hash of the block's text. Its author may correct it, which makes a new entry. */
  digest: Sha256,
  evidence: Nullable(Evidence),
});
export type VerificationEntry = Static<typeof VerificationEntry>;

const RebuildEntry = Type.Object({
  kind: Type.Literal('rebuild'),
  key: Sha256,
  ...FromPost,
  verdict: Type.Pick(PackVerdict, ['type', 'pack']),
  /** The verdict's tests and findings, as JSON. A test's id is its Pack's author's word. */
  results: WordsHash,
});
export type RebuildEntry = Static<typeof RebuildEntry>;

/** The first time that the draft was complete. */
const CompleteEntry = Type.Object({ kind: Type.Literal('complete'), revision: Ordinal, at: Time });

/** What another Forge had decided. An accepted one is revision 1. */
const ImportedEntry = Type.Object({
  kind: Type.Literal('imported'),
  at: Time,
  url: Type.String(),
  credits: Credits,
  /** The fields in which its snapshot fails this Forge's gates. */
  gaps: Texts,
  effect: Nullable(Type.Union([Accept, Takedown])),
});
export type ImportedEntry = Static<typeof ImportedEntry>;

/** A comment with findings was hidden, which closes them for good. */
const HiddenEntry = Type.Object({ kind: Type.Literal('hidden'), post: Type.String() });

const Decreed = Type.Pick(Checkpoint, ['status', 'yanked', 'since']).properties;

/** A takedown with no command: the configuration's erasure, or what a Forge comment remembers. */
const DecreeEntry = Type.Object({ kind: Type.Literal('decree'), ...Decreed });
export type DecreeEntry = Static<typeof DecreeEntry>;

/** `sync --start-over` gave up what the store had lost. `at` and `order` are those of the thread's last comment then. */
const RestartEntry = Type.Object({
  kind: Type.Literal('restart'),
  at: Time,
  order: Type.Number(),
  ...Decreed,
  ...Type.Pick(Checkpoint, ['version', 'judged']).properties,
  lastRevision: Checkpoint.properties.revision,
  /** The lost heads, which Forge comments may go on naming. */
  heads: Type.Array(Sha256),
});
export type RestartEntry = Static<typeof RestartEntry>;

const Fact = Type.Union([
  CommandEntry,
  RevisionEntry,
  FolderEntry,
  SuggestionEntry,
  VerificationEntry,
  RebuildEntry,
  CompleteEntry,
  ImportedEntry,
  HiddenEntry,
  DecreeEntry,
  RestartEntry,
]);
/** An entry before it is chained. */
export type Fact = Static<typeof Fact>;

export const LedgerEntry = Type.Intersect([Fact, Type.Object({ prev: Nullable(Sha256) })]);
export type LedgerEntry = Static<typeof LedgerEntry>;
