import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Sha256, Texts, Time } from '../schema/parts.ts';
import {
  ACCEPTED_TIERS,
  ASSURANCES,
  EFFECTS,
  FLAG_RULES,
  GROUNDS,
  LANGUAGES,
  REFUSALS,
  ROLES,
  STATES,
  STATUSES,
  TIER_COMMANDS,
  TIERS,
  VERDICTS,
} from '../terms.ts';
import { DraftFields, FolderFields, PlacedFlag } from './draft.schema.ts';

const Revision = Type.String({ pattern: '^r\\d+$' });
const Version = Type.Integer({ minimum: 1 });
/** Who did something, when, and the post that shows it. */
const Deed = { login: Type.String(), at: Time, url: Type.String() };
const Counts = Type.Boolean({
  description: 'By an independent maintainer or listed reviewer: it counts for a gate.',
});

export const Credits = Type.Object({
  originator: Texts,
  coAuthor: Texts,
  reviewer: Texts,
  curator: Texts,
  implementer: Texts,
});
export type Credits = Static<typeof Credits>;

export const PublishedPack = Type.Object({
  packId: Type.String(),
  name: Type.String(),
  version: Type.String(),
  format: OneOf(['v1', 'v2', 'v3']),
  sha256: Sha256,
  bytes: Type.Integer(),
  path: Type.String({ description: 'The Pack, byte for byte. Published only with a snapshot.' }),
  corePath: Nullable(Type.String(), 'Its core record (v2).'),
  coreSha256: Nullable(Sha256),
});
export type PublishedPack = Static<typeof PublishedPack>;

const Identity = {
  id: Type.String({ description: 'Permanent.' }),
  name: Type.String({
    pattern: '^[a-z0-9]+(-[a-z0-9]+)*$',
    maxLength: 64,
    description: 'Permanent, in ASCII.',
  }),
  language: OneOf(LANGUAGES),
  sourceType: Type.Literal('githubDiscussion'),
  sourceUrl: Type.String(),
  discussionNumber: Type.Integer(),
  author: Type.String({ description: '`ghost` for a deleted account.' }),
  createdAt: Time,
};

/** versions/{id}/{n}.json: bytes that never change. */
export const Snapshot = Type.Object({
  schemaVersion: Type.Literal('1'),
  snapshotType: Type.Literal('marketSkill'),
  ...Identity,
  version: Version,
  revision: Revision,
  trustTier: OneOf(ACCEPTED_TIERS),
  state: OneOf(STATES),
  ...DraftFields.properties,
  // Absent where only the fields were accepted: by the first release, or by another Forge.
  ...Type.Partial(FolderFields).properties,
  packs: Type.Array(PublishedPack),
  license: Nullable(Type.String(), 'Null only for an imported snapshot that stated none.'),
  assurance: OneOf(ASSURANCES),
  reviewers: Type.Array(Type.String(), { description: 'Whose reviews counted at acceptance.' }),
  verifiers: Type.Array(Type.String(), { description: 'Whose Pass counted at acceptance.' }),
  credits: Credits,
  acceptedBy: Nullable(Type.String()),
  acceptedAt: Time,
  canonicalUpdatedAt: Time,
});
export type Snapshot = Static<typeof Snapshot>;

export const validated = { isSnapshot: Snapshot };

export const OpenFinding = Type.Object({
  number: Type.Integer(),
  kind: OneOf(['defect', 'question']),
  text: Nullable(Type.String(), 'Null when withheld.'),
  ...Deed,
});
export type OpenFinding = Static<typeof OpenFinding>;

export const Review = Type.Object({ ...Deed, revision: Revision, counts: Counts });
export type Review = Static<typeof Review>;

export const Verification = Type.Object(
  {
    ...Deed,
    revision: Revision,
    verdict: OneOf(VERDICTS),
    build: Nullable(Type.String()),
    environment: Nullable(Type.String()),
    counts: Counts,
  },
  {
    description:
      "That person's latest report on the revision. The Forge computed the verdict and ran nothing.",
  },
);
export type Verification = Static<typeof Verification>;

export const RebuildTest = Type.Object({
  test: Type.String(),
  status: OneOf(['pass', 'fail', 'error', 'not_run']),
});

export const Rebuild = Type.Object({
  ...Deed,
  type: OneOf(['result', 'report']),
  pack: Sha256,
  tests: Type.Array(RebuildTest),
});
export type Rebuild = Static<typeof Rebuild>;

const TimeBound = OneOf(
  ['earliest', 'latest'],
  'Present where GitHub gives no time: the one beside it is then the earliest, or the latest, that it can be.',
);
export type TimeBound = Static<typeof TimeBound>;

const RevisionPart = OneOf(['title', 'body', 'amendments', 'package']);
export type RevisionPart = Static<typeof RevisionPart>;

export const HistoryEvent = Type.Object({
  event: Type.String({
    description:
      "A command's name, or `revision`, `suggestion`, `verification`, `rebuild`, `imported` or `restart`.",
  }),
  at: Time,
  atBound: Type.Optional(TimeBound),
  login: Nullable(Type.String()),
  url: Type.String(),
  outcome: OneOf(['applied', ...REFUSALS]),
  revision: Type.Optional(Revision),
  version: Type.Optional(Version),
  number: Type.Optional(Type.Integer({ description: 'Of the suggestion or finding.' })),
  changed: Type.Optional(
    Type.Array(RevisionPart, { description: 'How a revision differs from the one before.' }),
  ),
  person: Type.Optional(Type.String({ description: 'The login that was given a credit, or lost one.' })),
  role: Type.Optional(OneOf(ROLES)),
  verdict: Type.Optional(OneOf(VERDICTS)),
  pack: Type.Optional(Sha256),
  successorNumber: Type.Optional(
    Type.Integer({ description: 'The discussion that was named as its successor.' }),
  ),
});
export type HistoryEvent = Static<typeof HistoryEvent>;

export const VersionInfo = Type.Object({
  version: Version,
  revision: Revision,
  revisions: Type.Array(Revision, {
    description: 'All that were accepted as this version. They install alike.',
  }),
  trustTier: OneOf(ACCEPTED_TIERS),
  path: Type.String(),
  digest: Sha256,
  acceptedAt: Time,
  acceptedBy: Nullable(Type.String()),
  acceptanceUrl: Type.String(),
  reviewers: Type.Array(Type.String(), {
    description: 'Whose reviews of it count, from before or after acceptance.',
  }),
  verifiers: Type.Array(Type.String(), { description: 'Whose Pass on it counts.' }),
});
export type VersionInfo = Static<typeof VersionInfo>;

export const RecalledVersion = Type.Object({
  version: Version,
  status: OneOf(['yanked', 'recalled']),
  reason: Nullable(Type.String(), 'In the words of whoever took it down.'),
});
export type RecalledVersion = Static<typeof RecalledVersion>;

export const Access = Type.Object(
  {
    effects: Type.Array(OneOf(EFFECTS)),
    doors: Texts,
    unknownCallers: Type.Array(Type.String(), { description: 'Callers that declare no `doors`.' }),
    known: Type.Boolean({
      description: 'True when the plan has callers, each declares its doors, and no power reaches past them.',
    }),
  },
  { description: "What the skill can touch: the union over its plan's callers." },
);
export type Access = Static<typeof Access>;

export const RevisionDraft = Type.Object(
  {
    revision: Revision,
    ...DraftFields.properties,
    ...FolderFields.properties,
    flags: Type.Array(PlacedFlag),
    packs: Texts,
  },
  { description: 'The thread as it reads now. Nobody has accepted it. `packs` holds hashes.' },
);
export type RevisionDraft = Static<typeof RevisionDraft>;

/** An entry of marketIndex.json. For an accepted skill, also the whole of items/{id}.json. */
export const Entry = Type.Object({
  schemaVersion: Type.Literal('1'),
  ...Identity,
  ...DraftFields.properties,
  ...FolderFields.properties,
  revision: Revision,
  trustTier: OneOf(TIERS),
  state: OneOf(STATES),
  status: OneOf(STATUSES),
  statusReason: Nullable(Type.String(), 'Why it is not active, in the words of whoever decided so.'),
  successor: Nullable(Type.String(), 'The id of the skill to use instead.'),
  requestedState: Nullable(OneOf(Object.values(TIER_COMMANDS)), "A maintainer's last tier command."),
  commandRejected: Type.Boolean(),
  updatedAt: Time,
  upvotes: Type.Integer({
    minimum: 0,
    description: "The discussion's, as last counted. 0 if unknown, and for a blocked skill.",
  }),
  credits: Credits,
  sourceStatus: OneOf(['present', 'missing']),
  flags: Type.Array(PlacedFlag, {
    description: 'Why screening blocks this draft. Empty if a maintainer did.',
  }),
  withdrawn: Type.Boolean({ description: 'A draft whose snapshot was taken down.' }),
  delisted: Type.Boolean({
    description: 'Listed under `withdrawn` in the configuration, so nothing accepted is published.',
  }),
  takedownReason: Nullable(Type.String()),
  access: Access,
  brokenCallers: Texts,
  packs: Type.Array(PublishedPack, { description: 'Empty for a draft.' }),

  canonicalSource: OneOf(['githubDiscussion', 'marketItemSnapshot']),
  itemPath: Nullable(Type.String()),
  version: Nullable(Version),
  digest: Nullable(Sha256, "The sha256 of the current version's file."),
  license: Nullable(Type.String()),
  assurance: Nullable(OneOf(ASSURANCES)),
  reviewers: Texts,
  verifiers: Texts,
  acceptedBy: Nullable(Type.String()),
  acceptedAt: Nullable(Time),
  canonicalUpdatedAt: Time,
  canonicalUpdatedAtBound: Type.Optional(TimeBound),
  imported: Type.Boolean({ description: 'The snapshot was accepted by another Forge, under its gates.' }),
  importGaps: Type.Array(Type.String(), {
    description: "Fields of an imported snapshot that fail today's gates.",
  }),
  heldImport: Type.Optional(
    Type.Object(
      { version: Version, trustTier: OneOf(ACCEPTED_TIERS), rules: Type.Array(OneOf(FLAG_RULES)) },
      { description: 'An imported snapshot that is not published, as it breaks these screening rules.' },
    ),
  ),

  revisionStatus: OneOf(['current', 'pendingReview']),
  revised: Type.Boolean({
    description: 'The text has changed since it was accepted. False if there are only new comments.',
  }),
  pendingCommentCount: Type.Integer(),
  pendingCommentUrls: Texts,
  pendingSince: Nullable(Time),
  pendingSinceBound: Type.Optional(TimeBound),
  revisionDraft: Nullable(RevisionDraft),

  suggestions: Type.Array(Type.Object({ number: Type.Integer(), ...Deed, adopted: Type.Boolean() })),
  openFindings: Type.Array(OpenFinding),
  reviews: Type.Array(Review),
  verifications: Type.Array(Verification),
  missingGrounds: Type.Array(OneOf(GROUNDS), {
    description: "What `assurance` still asks before the thread's present revision can be curated.",
  }),
  rebuilds: Type.Array(Rebuild),
  versions: Type.Array(VersionInfo, { description: 'The published versions, oldest first.' }),
  recalledVersions: Type.Array(RecalledVersion, {
    description: 'Those that must not be used, oldest first.',
  }),
  history: Type.Array(HistoryEvent, {
    description: 'In the order of recording, which is not always that of `at`.',
  }),

  // Read by DartLab's client.
  snapshotType: Type.Optional(Type.Literal('marketSkill')),
  snapshotGeneratedAt: Type.Optional(Time),
  finalizedAt: Nullable(Time),
  acceptanceAccepted: Type.Boolean(),
  snapshotEligible: Type.Boolean(),
  candidateItemPath: Type.String(),
  revisionPolicy: Type.String(),
});
export type Entry = Static<typeof Entry>;
