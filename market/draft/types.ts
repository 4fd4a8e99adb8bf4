import type { ListField } from '../../contract/fields.ts';
import type { DraftFields } from '../../contract/published/draft.schema.ts';
import type { Config } from '../../contract/settings/config.ts';
import type { GapField } from '../../contract/terms.ts';
import type { ParseLimit } from '../text/markdown/limits.ts';
import type { WithinTime } from '../text/markdown/parse.ts';

/** A step as its author wrote it. Which callers it names depends on the catalogue. */
export interface WrittenStep {
  text: string;
  /** The number that its author gave it. */
  number?: number;
  inputs?: string[];
  outputs?: string[];
  failureMode?: string;
}

export type ItemField = ListField | 'tags' | 'openQuestions';
export type ExampleSide = 'input' | 'output';

/** Visible words under a known label that are in no field. */
export interface LeftOut {
  /** The label as it was written. */
  label: string;
  text: string;
}

/** What a reply is up to. Whatever does not hold is left out. */
export interface Manner {
  /** The meanings of the sections that tell what somebody did, and not what to do. */
  reported?: string[];
  /** The labels that it answers with "None" or the like. */
  saysNone?: string[];
  isLabelled?: boolean;
  /** Its steps are offered besides the others. */
  adds?: boolean;
  /** Under no label, it says that something should be otherwise. */
  corrects?: boolean;
  /** Sentences that say so if they are about the skill. */
  doubtful?: string[];
  /** Under no label, it states something of a step, a rule or the like. */
  isAboutIt?: boolean;
  /** It takes back what its author asked for before. */
  retracts?: boolean;
  struck?: string[];
  /** It only thanks, agrees or asks. */
  isTalk?: boolean;
}

/** What an amendment did to the contract. */
export interface ReplyEffect {
  added: { field: Exclude<ItemField, 'openQuestions'>; count: number }[];
  /** `numbers` are the steps that it set, or how many there were and are. */
  steps: {
    field: 'executionPlan' | 'procedure';
    how: 'gave' | 'set' | 'extended' | 'replaced';
    numbers: number[];
  }[];
  /** Its lines that ask to remove or replace something, and so went into no field. */
  edits: string[];
}

/** What one post says, as plain JSON. Whatever is empty is left out. */
export interface Extraction {
  /** From the front matter or the first top-level heading. */
  title?: string;
  intent?: string;
  /** The sentence of the intent that says what is wanted, when it is not the first. */
  summary?: string;
  lists?: Partial<Record<ItemField, string[]>>;
  /** The steps under a plan's label. */
  plan?: WrittenStep[];
  /** Other steps. They serve as the plan when there is none and they name a caller. */
  steps?: WrittenStep[];
  /** The callers listed as used. They serve as the plan when nothing else does. */
  tools?: WrittenStep[];
  /** Which halves of an example the post gives. */
  exampleSides?: ExampleSide[];
  leftOut?: LeftOut[];
  manner?: Manner;
  reviewNote?: true;
  /** Why a pasted block that looks like the proposal was not read. */
  pastedLimit?: ParseLimit;
}

export interface Gap {
  field: GapField;
  /** The entry in `missingDetails` is `${field}: ${detail}`. */
  detail: string;
}

export interface AuditedCaller {
  caller: string;
  status: 'known' | 'unknown' | 'unverified';
  nearest: string | null;
}

export interface Draft {
  fields: DraftFields;
  gaps: Gap[];
  audit: AuditedCaller[];
  /** Callers that fit a draft whose plan has no known one. */
  suggestedCallers: string[];
  /** A builtin skill that may already do the job. */
  builtinMatch: string | null;
  /** Of the amendments, in order. */
  effects: (ReplyEffect & { post: string })[];
  leftOut: (LeftOut & { post: string })[];
}

export type PostKind = 'body' | 'comment';

/** All that reading a post's text depends on. */
export interface ParseSettings {
  config: Pick<Config, 'labels'>;
  serverUrl: string;
  withinTime?: WithinTime;
}
