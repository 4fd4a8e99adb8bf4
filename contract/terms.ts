// The market's closed sets of names. Apart from the schemas, so that using one loads no schema library.

/** Each has its folder in market/words/. After adding one, run `npm run schemas`. */
export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Where no one text decides, `auto` means English. So does a language that this Forge lacks. */
export const languageOrEnglish = (setting: string | undefined): Language =>
  LANGUAGES.find((language) => language === setting) ?? 'en';

export const ACCEPTED_TIERS = ['marketRunnable', 'marketCurated', 'builtinCandidate'] as const;
export type AcceptedTier = (typeof ACCEPTED_TIERS)[number];

export const TIERS = ['marketDraft', ...ACCEPTED_TIERS, 'blocked'] as const;
export type Tier = (typeof TIERS)[number];

/** The command word that sets each tier. */
export const TIER_COMMANDS = {
  marketDraft: 'withdraw',
  marketRunnable: 'runnable',
  marketCurated: 'curated',
  builtinCandidate: 'builtin-candidate',
  blocked: 'blocked',
} as const satisfies Record<Tier, string>;

export const STATES = ['idea', 'specified', 'runnable', 'curated', 'builtin-candidate', 'blocked'] as const;
export type State = (typeof STATES)[number];

/** Whether a skill stands. Apart from its tier, which says how far it is trusted. */
export const STATUSES = ['active', 'deprecated', 'declined', 'withdrawn', 'blocked', 'erased'] as const;
export type Status = (typeof STATUSES)[number];

/** A version is `recalled` with its skill, and stays so unless its own revision is accepted again. */
export const VERSION_STATUSES = ['current', 'superseded', 'yanked', 'recalled'] as const;
export type VersionStatus = (typeof VERSION_STATUSES)[number];

export const ROLES = ['originator', 'coAuthor', 'reviewer', 'curator', 'implementer'] as const;
export type Role = (typeof ROLES)[number];

export interface CommandRow {
  /** Who may give it. An `owner` is a maintainer or the originator, and an `opener` whoever opened the finding, or a maintainer. */
  who: 'maintainer' | 'owner' | 'opener' | 'independent' | 'anyone';
  /** What follows its name, in a list of commands. */
  takes: string;
  /** The same in full, where that is longer. Shown when the arguments do not fit. */
  usage?: string;
}

const CREDIT = { who: 'maintainer', takes: '@login ROLE', usage: `@login ${ROLES.join('|')}` } as const;

/** A row for each `/market` command. What it does is in its module, under market/decide/commands/. */
export const COMMAND_ROWS = {
  runnable: { who: 'maintainer', takes: '[rN]' },
  curated: { who: 'maintainer', takes: '[rN]' },
  'builtin-candidate': { who: 'maintainer', takes: '[rN]' },
  blocked: { who: 'maintainer', takes: '[reason]' },
  withdraw: { who: 'owner', takes: '[reason]' },
  deprecated: { who: 'owner', takes: '[#N] [reason]' },
  declined: { who: 'maintainer', takes: '[#N] [reason]' },
  yank: { who: 'maintainer', takes: 'vN [reason]' },
  erase: { who: 'maintainer', takes: '' },
  adopt: { who: 'owner', takes: '[N]', usage: '[N] [rN]' },
  drop: { who: 'owner', takes: 'N' },
  allow: { who: 'maintainer', takes: 'rN' },
  credit: CREDIT,
  uncredit: CREDIT,
  defect: { who: 'anyone', takes: 'TEXT' },
  question: { who: 'anyone', takes: 'TEXT' },
  resolve: { who: 'opener', takes: 'N…', usage: 'N [N…]|@login' },
  reviewed: { who: 'independent', takes: '[rN]' },
} as const satisfies Record<string, CommandRow>;
export type CommandName = keyof typeof COMMAND_ROWS;
export const COMMANDS = Object.keys(COMMAND_ROWS) as CommandName[];

/** These only unpublish. So they work in any thread that has a record, and stand if their own author edited them in. */
export const TAKEDOWNS: readonly CommandName[] = ['blocked', 'withdraw', 'yank', 'erase'];

export const REFUSALS = ['unauthorised', 'incomplete', 'stale', 'edited', 'invalid'] as const;
export type Refusal = (typeof REFUSALS)[number];

export const ASSURANCES = ['light', 'standard', 'strict'] as const;
export type Assurance = (typeof ASSURANCES)[number];

/** What `assurance` can find lacking. */
export const GROUNDS = ['review', 'noOpenFinding', 'verification', 'noFailedVerification'] as const;
export type Ground = (typeof GROUNDS)[number];

export const VERDICTS = ['Pass', 'Fail', 'Blocked', 'Unverifiable'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const EFFECTS = ['read', 'write', 'action', 'external'] as const;
export type Effect = (typeof EFFECTS)[number];

/** What a `missingDetails` entry can start with, before its colon. */
export const GAP_FIELDS = [
  'inputs',
  'dataSources',
  'executionPlan',
  'outputSchema',
  'criteria',
  'forbidden',
  'examples',
  'instructions',
  'package',
  'packs',
  'openQuestions',
] as const;
export type GapField = (typeof GAP_FIELDS)[number];

export const SCREENING_RULES = [
  'credential',
  'resident-number',
  'agent-instruction',
  'pipe-to-shell',
  'secret-exfiltration',
  'hidden-text',
] as const;
export type ScreeningRuleId = (typeof SCREENING_RULES)[number];

/** Any text can break a screening rule. Only a skill's folder can run on load. */
export const FLAG_RULES = [...SCREENING_RULES, 'runs-on-load'] as const;
export type FlagRule = (typeof FLAG_RULES)[number];

/** What a reviewer must know of a folder, though it holds nothing back. */
export const POWERS = ['scripts', 'binary-files', 'allowed-tools', 'reads-files', 'unshown-text'] as const;
export type Power = (typeof POWERS)[number];

/** What a complete draft needs: the seven parts of a contract, or a description and instructions. */
export const REQUIREMENTS = ['contract', 'document'] as const;
export type Requirement = (typeof REQUIREMENTS)[number];

/** What an agent may do with a skill, the strictest first. */
export const USES = ['idea-only', 'review-only', 'ask-first', 'assist'] as const;
export type Use = (typeof USES)[number];
