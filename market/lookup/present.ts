// A skill as an answer: its standing first, and its community text marked.

import { AUTHORED_FIELDS, pick } from '../../contract/fields.ts';
import type { MarketSkill, MarketSummary } from '../../contract/published/lookup.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { describeUse, strictestUse } from '../ledger/use.ts';
import { installCommands } from '../publish/agent-files/install.ts';
import { type Concern, concernsOf } from '../publish/concerns.ts';
import { addressOf } from '../text/address.ts';
import type { LookupWords } from '../words/en/lookup.ts';
import { AGENT_WORDS } from '../words/tables/agents.ts';
import { LOOKUP_WORDS } from '../words/tables/lookup.ts';
import type { Skill } from './skill.ts';
import { accessIn, type MarketHead } from './view.ts';

const COMMUNITY_FIELDS = [
  'id',
  'summary',
  'description',
  'document',
  'files',
  ...AUTHORED_FIELDS,
  'packs',
  'missingDetails',
  'statusReason',
  'successor',
  'openFindings',
  'access',
];

/** In our own words only, so that an agent can pass them on. */
const NOTICES: Record<Concern, (entry: Skill, words: LookupWords['notices']) => string | null> = {
  // A blocked skill is never served, and a draft's `use` says what it is.
  blocked: () => null,
  draft: () => null,
  withdrawn: (_, words) => words.withdrawn,
  deprecated: (_, words) => words.deprecated,
  declined: (_, words) => words.declined,
  brokenCallers: ({ brokenCallers }, words) => words.brokenCallers(brokenCallers.length),
  failedVerification: (_, words) => words.failedVerification,
  findings: ({ openFindings }, words) => words.openFindings(openFindings.length),
  pending: ({ pendingCommentCount }, words) => words.pendingReview(pendingCommentCount),
  newComments: ({ pendingCommentCount }, words) => words.newComments(pendingCommentCount),
  sourceGone: (_, words) => words.sourceMissing,
  importGaps: (_, words) => words.importGaps,
  unverifiedCallers: (_, words) => words.unverifiedCallers,
};

function noticesOf(entry: Skill, content: Skill, words: LookupWords['notices']): string[] {
  const isEarlier = content.version !== entry.version;
  const shown = isEarlier
    ? { ...entry, ...pick(content, ['revision', 'unverifiedCallers', 'executionPlan']) }
    : entry;
  return [
    ...(isEarlier ? [words.superseded(entry.version ?? 0)] : []),
    ...concernsOf(shown).flatMap((concern) => NOTICES[concern](entry, words) ?? []),
  ];
}

function marked<T extends object>(
  answer: T,
  view: MarketHead,
): T & Pick<MarketSummary, 'kind' | 'outsideText'> {
  const fields = COMMUNITY_FIELDS.filter((field) => field in answer);
  return {
    kind: 'market',
    outsideText: { notice: AGENT_WORDS[view.language].outsideText, fields },
    ...answer,
  };
}

const statusUrlOf = ({ trustTier, discussionNumber }: Skill, view: MarketHead): string | null =>
  view.hasStatuses && discussionNumber && trustTier !== 'marketDraft'
    ? addressOf(PATHS.status(discussionNumber), view.root)
    : null;

/** `entry` gives the present status, and `content` all that was accepted. */
function trustOf(
  entry: Skill,
  content: Skill,
  view: MarketHead,
): Omit<MarketSummary, 'kind' | 'outsideText'> {
  const use = strictestUse([entry.trustTier, content.trustTier]);
  return {
    ...pick(content, [
      'id',
      'title',
      'summary',
      'description',
      'powers',
      'sourceUrl',
      'trustTier',
      'author',
      'version',
      'missingDetails',
    ]),
    ...pick(entry, ['status', 'statusReason', 'successor']),
    market: view.name,
    statusUrl: statusUrlOf(entry, view),
    use,
    useRule: describeUse(use, view.language, view.builtins.size > 0),
    ...pick(entry, ['revisionStatus', 'revised', 'pendingCommentCount']),
    notices: noticesOf(entry, content, LOOKUP_WORDS[view.language].notices),
    openFindings: entry.openFindings,
    access: accessIn(view, content),
  };
}

export function summarize(entry: Skill, view: MarketHead): MarketSummary {
  const limits = pick(entry, ['executionPlan', 'dataSources', 'outputSchema', 'forbidden']);
  return marked({ ...trustOf(entry, entry, view), ...(entry.trustTier !== 'marketDraft' && limits) }, view);
}

export interface LoadedSkill {
  entry: Skill;
  content: Skill;
  document: string | null;
  /** What `content` was checked against. */
  digest: string | null;
  /** The version that was asked for by number. */
  pinned: number | undefined;
}

export function detail(
  { entry, content, document, digest, pinned }: LoadedSkill,
  view: MarketHead,
): MarketSkill {
  const { siteUrl } = view;
  const trust = trustOf(entry, content, view);
  const isUnchecked = digest === null && entry.trustTier !== 'marketDraft';
  const { name } = entry;
  const answer = {
    ...trust,
    notices: [...trust.notices, ...(isUnchecked ? [LOOKUP_WORDS[view.language].notices.noDigest] : [])],
    ...pick(content, [...AUTHORED_FIELDS, 'mappedBuiltinSkills', 'packs']),
    ...pick(content, ['license', 'assurance', 'reviewers', 'acceptedBy', 'acceptedAt']),
    document,
    files: content.files,
    name: name ?? null,
    revision: content.revision ?? null,
    credits: entry.credits,
    digest,
    publishedVersions: entry.versions.map(({ version }) => version),
    install: name && digest ? installCommands({ ...entry, name }, { ...view.meta, siteUrl }, pinned) : [],
  };
  return marked(answer, view);
}
