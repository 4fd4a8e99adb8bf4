import type {
  AcceptEffect,
  CommandEffect,
  CommandEntry,
  DecreeEntry,
  Fact,
  ImportedEntry,
  RebuildEntry,
  RestartEntry,
  RevisionEntry,
  SuggestionEntry,
  VerificationEntry,
} from '../../contract/store/ledger.schema.ts';
import { type Status, TIER_COMMANDS, type Tier } from '../../contract/terms.ts';
import type { Person } from '../../contract/thread.ts';
import { endOfSecond, isAfter, laterOf, type Position } from './position.ts';

type EffectOf<Type extends CommandEffect['type']> = Extract<CommandEffect, { type: Type }>;
export type Applied<Type extends CommandEffect['type']> = CommandEntry & { effect: EffectOf<Type> };
export type TierCommand = (typeof TIER_COMMANDS)[Tier];

export interface Version extends AcceptEffect {
  /** Every revision that was accepted as this version. They differ in nothing that is published. */
  revisions: number[];
  url: string;
  by: Person | null;
  imported: boolean;
  published: boolean;
}

export interface Acceptance {
  version: Version;
  revision: number;
  position: Position;
}

/** Why a maintainer declined a draft. */
export interface Closure extends Omit<EffectOf<'decline'>, 'type'> {
  /** When the tier was set before that, which dates the withdrawal of a skill that was once accepted. */
  after: Position | null;
}

/** What a ledger adds up to. */
export interface Standing {
  revisions: RevisionEntry[];
  lastRevision: number;
  /** Keys of all that has been judged, each with the digest of the text that was. */
  judged: Map<string, string | null>;
  suggestions: SuggestionEntry[];
  /** By suggestion number. */
  adoptions: Map<number, Applied<'adopt'>>;
  /** Suggestions that were part of an accepted revision. */
  acceptedSuggestions: Set<number>;
  adoptionsChangedAt: Position | null;
  /** As commands left it. Screening and the `withdrawn` list may still lower it. */
  tier: Tier;
  status: Exclude<Status, 'deprecated'>;
  /** Until the tier is next set. */
  deprecation: Applied<'deprecate'> | null;
  /** While the status is `declined`. */
  closure: Closure | null;
  tierSetAt: Position | null;
  /** The same, but for an originator's withdrawals. */
  tierRuledAt: Position | null;
  /** The last command that was judged, and the last that had been when the record was lost. */
  judgedUpTo: Position | null;
  lostUpTo: Position | null;
  /** The hash of its words. */
  takedownReason: string | null;
  /** The discussion that a maintainer named as its successor before it was taken down. */
  takedownSuccessor: number | null;
  acceptance: Acceptance | null;
  /** Those whose files the store keeps: none that was yanked, erased or lost. */
  versions: Version[];
  lastVersion: number;
  /** Every version that copies may exist of: accepted here, or lost. */
  issued: Set<number>;
  yanked: Set<number>;
  /** By version, the hash of the words with which it was last unpublished. */
  recallReasons: Map<number, string | null>;
  /** The thread's last comment when the record was rebuilt. Nothing up to there can raise trust. */
  restartedAt: Position | null;
  requested: { command: TierCommand; refused: boolean } | null;
  allowances: EffectOf<'allow'>[];
  openFindings: Map<number, Applied<'open'>>;
  lastFinding: number;
  /** Comments that were hidden with findings in them. */
  moderated: Set<string>;
  /** How many commands of each comment were judged. Infinite once its excess was refused. */
  commandCounts: Map<string, number>;
  reviews: Applied<'review'>[];
  verifications: VerificationEntry[];
  rebuilds: RebuildEntry[];
  wasComplete: boolean;
  imported: ImportedEntry | null;
}

export function standingOf(ledger: readonly Fact[]): Standing {
  const standing: Standing = {
    revisions: [],
    lastRevision: 0,
    judged: new Map(),
    suggestions: [],
    adoptions: new Map(),
    acceptedSuggestions: new Set(),
    adoptionsChangedAt: null,
    tier: 'marketDraft',
    status: 'active',
    deprecation: null,
    closure: null,
    tierSetAt: null,
    tierRuledAt: null,
    judgedUpTo: null,
    lostUpTo: null,
    takedownReason: null,
    takedownSuccessor: null,
    acceptance: null,
    versions: [],
    lastVersion: 0,
    issued: new Set(),
    yanked: new Set(),
    recallReasons: new Map(),
    restartedAt: null,
    requested: null,
    allowances: [],
    openFindings: new Map(),
    lastFinding: 0,
    moderated: new Set(),
    commandCounts: new Map(),
    reviews: [],
    verifications: [],
    rebuilds: [],
    wasComplete: false,
    imported: null,
  };
  for (const fact of ledger) apply(standing, fact);
  return standing;
}

export function apply(standing: Standing, fact: Fact): void {
  if ('key' in fact) standing.judged.set(fact.key, 'digest' in fact ? fact.digest : null);
  switch (fact.kind) {
    case 'revision':
      standing.revisions.push(fact);
      standing.lastRevision = Math.max(standing.lastRevision, fact.revision);
      break;
    case 'folder':
      standing.revisions = standing.revisions.map((entry) =>
        entry.revision === fact.revision
          ? { ...entry, sources: { ...entry.sources, packages: fact.packages } }
          : entry,
      );
      break;
    case 'suggestion':
      standing.suggestions.push(fact);
      break;
    case 'verification':
      standing.verifications.push(fact);
      break;
    case 'rebuild':
      standing.rebuilds.push(fact);
      break;
    case 'complete':
      standing.wasComplete = true;
      break;
    case 'imported':
      applyImport(standing, fact);
      break;
    case 'hidden':
      standing.moderated.add(fact.post);
      for (const [number, { post }] of standing.openFindings) {
        if (post === fact.post) standing.openFindings.delete(number);
      }
      break;
    case 'decree':
      decree(standing, fact);
      break;
    case 'restart':
      restart(standing, fact);
      break;
    case 'command':
      noteRequest(standing, fact);
      countCommand(standing, fact);
      standing.judgedUpTo = laterOf(standing.judgedUpTo, fact);
      if (fact.effect) applyEffect(standing, fact, fact.effect);
  }
}

function noteRequest(standing: Standing, entry: CommandEntry): void {
  const command = Object.values(TIER_COMMANDS).find((word) => word === entry.command);
  if (command && entry.maintainer) standing.requested = { command, refused: entry.outcome !== 'applied' };
}

export const isExcess = ({ reason }: Pick<CommandEntry, 'reason'>): boolean =>
  reason === 'too-many-commands' || reason === 'too-many-findings';

function countCommand({ commandCounts }: Standing, entry: CommandEntry): void {
  const count = (commandCounts.get(entry.post) ?? 0) + 1;
  commandCounts.set(entry.post, isExcess(entry) ? Number.POSITIVE_INFINITY : count);
}

function applyEffect(standing: Standing, entry: CommandEntry, effect: CommandEffect): void {
  switch (effect.type) {
    case 'accept':
      accept(standing, effect, { ...entry, revision: entry.revision ?? 0, imported: false });
      break;
    case 'takedown':
      takeDown(standing, effect, entry, entry.maintainer);
      break;
    case 'deprecate':
      standing.deprecation = { ...entry, effect };
      break;
    case 'decline':
      decline(standing, effect, entry);
      break;
    case 'yank':
      yank(standing, effect.version);
      standing.recallReasons.set(effect.version, effect.reason);
      break;
    case 'adopt':
      standing.adoptions.set(effect.suggestion, { ...entry, effect });
      standing.adoptionsChangedAt = entry;
      break;
    case 'drop':
      standing.adoptions.delete(effect.suggestion);
      standing.adoptionsChangedAt = entry;
      break;
    case 'allow':
      standing.allowances.push(effect);
      break;
    case 'open':
      standing.openFindings.set(effect.finding, { ...entry, effect });
      standing.lastFinding = effect.finding;
      break;
    case 'resolve':
      for (const finding of effect.findings) standing.openFindings.delete(finding);
      break;
    case 'review':
      standing.reviews.push({ ...entry, effect });
  }
}

function applyImport(standing: Standing, entry: ImportedEntry): void {
  const position = endOfSecond(entry.at);
  standing.imported = entry;
  if (entry.effect?.type === 'takedown') takeDown(standing, entry.effect, position);
  if (entry.effect?.type !== 'accept') return;
  accept(standing, entry.effect, { ...position, revision: 1, url: entry.url, by: null, imported: true });
  standing.lastRevision = 1;
  standing.wasComplete = true;
}

export const isTakenDown = (status: Status): status is EffectOf<'takedown'>['status'] =>
  status === 'withdrawn' || status === 'blocked' || status === 'erased';

const tierWhile = (status: Status): Tier =>
  status === 'blocked' || status === 'erased' ? 'blocked' : 'marketDraft';

export const tierAfter = (effect: AcceptEffect | EffectOf<'takedown'>): Tier =>
  effect.type === 'accept' ? effect.tier : tierWhile(effect.status);

function accept(
  standing: Standing,
  effect: AcceptEffect,
  act: Position & Pick<Version, 'url' | 'by' | 'imported'> & { revision: number },
): void {
  const { revision, url, by, imported } = act;
  let version = standing.versions.find((known) => known.version === effect.version);
  if (!version) {
    version = { ...effect, revisions: [], url, by, imported, published: true };
    standing.versions.push(version);
  }
  version.revisions.push(revision);
  // A version that was taken down returns only when a maintainer accepts its revision again.
  for (const earlier of standing.versions) earlier.published ||= earlier.revisions.includes(revision);
  for (const suggestion of standing.adoptions.keys()) standing.acceptedSuggestions.add(suggestion);
  standing.acceptance = { version, revision, position: act };
  standing.lastVersion = Math.max(standing.lastVersion, effect.version);
  standing.tier = effect.tier;
  standing.status = 'active';
  standing.deprecation = null;
  standing.closure = null;
  standing.issued.add(effect.version);
  standing.tierSetAt = act;
  standing.tierRuledAt = act;
  standing.takedownReason = null;
  standing.takedownSuccessor = null;
}

function takeDown(
  standing: Standing,
  { status, reason }: Pick<EffectOf<'takedown'>, 'status' | 'reason'>,
  position: Position | null,
  isRuled: boolean = true,
): void {
  if (standing.status === 'erased') return;
  for (const version of standing.versions) {
    if (version.published) standing.recallReasons.set(version.version, reason);
    version.published = false;
  }
  standing.takedownSuccessor = standing.deprecation?.effect.successor ?? standing.takedownSuccessor;
  standing.acceptance = null;
  standing.tier = tierWhile(status);
  standing.status = status;
  standing.deprecation = null;
  standing.closure = null;
  standing.tierSetAt = laterOf(standing.tierSetAt, position);
  if (isRuled) standing.tierRuledAt = laterOf(standing.tierRuledAt, position);
  standing.takedownReason = reason;
  if (status !== 'erased') return;
  standing.versions = [];
  standing.recallReasons.clear();
  standing.takedownSuccessor = null;
  standing.adoptions.clear();
  standing.openFindings.clear();
  standing.suggestions = [];
  standing.reviews = [];
  standing.verifications = [];
  standing.rebuilds = [];
}

function decline(
  standing: Standing,
  { successor, reason }: Omit<Closure, 'after'>,
  position: Position | null,
): void {
  standing.closure = {
    successor,
    reason,
    after: standing.closure ? standing.closure.after : standing.tierSetAt,
  };
  standing.status = 'declined';
  standing.tierSetAt = laterOf(standing.tierSetAt, position);
  standing.tierRuledAt = laterOf(standing.tierRuledAt, position);
}

function yank(standing: Standing, yanked: number): void {
  if (standing.acceptance?.version.version === yanked)
    takeDown(standing, { status: 'withdrawn', reason: null }, null);
  standing.yanked.add(yanked);
  standing.versions = standing.versions.filter(({ version }) => version !== yanked);
}

/** Whether the command at `since`, or a later one, has set the tier here. */
export const knowsOf = ({ tierSetAt }: Standing, since: Position | null): boolean =>
  tierSetAt !== null && since !== null && !isAfter(since, tierSetAt);

function decree(standing: Standing, { status, yanked, since }: Omit<DecreeEntry, 'kind'>): void {
  if (status === 'erased' || (isTakenDown(status) && !knowsOf(standing, since)))
    takeDown(standing, { status, reason: null }, since);
  for (const version of yanked) yank(standing, version);
}

/** Nothing that raised trust stands, as what was lost may have undone it. */
function restart(standing: Standing, entry: RestartEntry): void {
  const { at, order, status, since, judged } = entry;
  const wasLifted = !isTakenDown(status) && !knowsOf(standing, since);
  standing.restartedAt = { at, order };
  standing.lostUpTo = laterOf(standing.lostUpTo, judged);
  standing.judgedUpTo = laterOf(standing.judgedUpTo, judged);
  while (standing.lastVersion < entry.version) standing.issued.add(++standing.lastVersion);
  standing.lastRevision = Math.max(standing.lastRevision, entry.lastRevision);
  decree(standing, entry);
  if (standing.acceptance || (wasLifted && standing.lastVersion > 0))
    takeDown(standing, { status: 'withdrawn', reason: null }, since);
  if (status === 'declined' && wasLifted && standing.tier !== 'blocked')
    decline(standing, { successor: null, reason: null }, since);
  standing.adoptions.clear();
  standing.allowances = [];
  standing.reviews = [];
  standing.verifications = [];
}
