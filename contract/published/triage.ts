import type { FlagRule, GapField, Ground, Power, Tier } from '../terms.ts';
import type { PlacedFlag } from './draft.schema.ts';
import type { TimeBound } from './skill.schema.ts';

export type QueueSection =
  | 'ready'
  | 'pendingReview'
  | 'needsPlan'
  | 'suggestions'
  | 'findings'
  | 'flagged'
  | 'duplicates'
  | 'brokenCallers'
  | 'sourcesGone'
  | 'importGaps'
  | 'fieldsOnly';

export type ReleaseSection = 'failing' | 'curated' | 'builtinCandidates';

export type SectionName = QueueSection | ReleaseSection;

/** What each kind of note carries. Any `string` here may be community text. */
export interface NoteFacts {
  grounds: { grounds: Ground[] };
  gaps: { fields: GapField[] };
  planGap: { detail: string };
  reviewed: { logins: string[] };
  revised: { revision: string };
  comments: { count: number; isTextSame: boolean };
  suggestion: { number: number; login: string };
  defect: { number: number; login: string; text: string | null };
  question: { number: number; login: string; text: string | null };
  flag: PlacedFlag;
  similar: { discussionNumber: number; title: string };
  brokenCallers: { callers: string[] };
  importGaps: { fields: GapField[] };
  importFlag: { rule: FlagRule };
  powers: { powers: Power[] };
  failedVerification: { logins: string[] };
  sourceGone: Record<never, never>;
}

export type Note<Kind extends keyof NoteFacts = keyof NoteFacts> = {
  [Each in Kind]: { kind: Each } & NoteFacts[Each];
}[Kind];

export interface Paste {
  text: string;
  /** A comment as it is, a comment with blanks to fill in first, or a line of the configuration. */
  as: 'comment' | 'template' | 'config';
}

export interface TriageItem {
  id: string;
  /** Community text. */
  title: string;
  discussionNumber: number;
  trustTier: Tier;
  version: number | null;
  upvotes: number;
  /** The post to read, or else the discussion. */
  url: string;
  since: string;
  /** Present if `since` is only the earliest, or the latest, that it can be. */
  sinceBound?: TimeBound;
  notes: Note[];
  /** Null where no command would be applied yet. The notes say what is in the way. */
  paste: Paste | null;
  /** Another decision that would be applied just as well. */
  alternative: Paste | null;
}

export interface TriageSection {
  name: SectionName;
  /** Oldest first. */
  items: TriageItem[];
}

/** A draft that people have voted for, whether or not it waits for a maintainer. */
export interface Wish extends Pick<TriageItem, 'id' | 'title' | 'discussionNumber' | 'upvotes' | 'url'> {
  /** What it lacks before it can be accepted. */
  missing: GapField[];
}

export interface Triage {
  kind: 'queue' | 'release';
  repository: string;
  /** False when a release check fails. A queue is always ok. */
  ok: boolean;
  total: number;
  /** Every section, the empty ones too. */
  sections: TriageSection[];
  /** The most upvoted first. They are no part of `total`, and a release check has none. */
  mostWanted?: Wish[];
}
