import type {
  AcceptEffect,
  CommandEffect,
  CommandEntry,
  Fact,
  ImportedEntry,
  RebuildEntry,
  RevisionEntry,
  SuggestionEntry,
  VerificationEntry,
} from '../../contract/store/ledger.schema.ts';
import { TIER_COMMANDS, type Tier } from '../../contract/terms.ts';
import type { Person } from '../../contract/thread.ts';
import { endOfSecond, type Position } from './position.ts';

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
  tierSetAt: Position | null;
  /** The hash of its words. */
  takedownReason: string | null;
  acceptance: Acceptance | null;
  versions: Version[];
  requested: { command: TierCommand; refused: boolean } | null;
  allowances: EffectOf<'allow'>[];
  openFindings: Map<number, Applied<'open'>>;
  lastFinding: number;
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
    tierSetAt: null,
    takedownReason: null,
    acceptance: null,
    versions: [],
    requested: null,
    allowances: [],
    openFindings: new Map(),
    lastFinding: 0,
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
    case 'command':
      noteRequest(standing, fact);
      if (fact.effect) applyEffect(standing, fact, fact.effect);
  }
}

function noteRequest(standing: Standing, entry: CommandEntry): void {
  const command = Object.values(TIER_COMMANDS).find((word) => word === entry.command);
  if (command && entry.maintainer) standing.requested = { command, refused: entry.outcome !== 'applied' };
}

function applyEffect(standing: Standing, entry: CommandEntry, effect: CommandEffect): void {
  switch (effect.type) {
    case 'accept':
      accept(standing, effect, { ...entry, revision: entry.revision ?? 0, imported: false });
      break;
    case 'takedown':
      takeDown(standing, effect, entry);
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
      standing.openFindings.delete(effect.finding);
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

export function tierAfter(effect: AcceptEffect | EffectOf<'takedown'>): Tier {
  if (effect.type === 'accept') return effect.tier;
  return effect.status === 'blocked' ? 'blocked' : 'marketDraft';
}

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
  standing.tier = effect.tier;
  standing.tierSetAt = act;
  standing.takedownReason = null;
}

function takeDown(standing: Standing, effect: EffectOf<'takedown'>, position: Position): void {
  for (const version of standing.versions) version.published = false;
  standing.acceptance = null;
  standing.tier = tierAfter(effect);
  standing.tierSetAt = position;
  standing.takedownReason = effect.reason;
}
