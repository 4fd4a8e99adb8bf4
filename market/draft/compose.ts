import { LIST_FIELDS } from '../../contract/fields.ts';
import type { DraftFields } from '../../contract/published/draft.schema.ts';
import type { Language, Requirement } from '../../contract/terms.ts';
import { shorten } from '../../contract/text.ts';
import { describeLimit, draftMessages } from '../words/draft.ts';
import type { Callers } from './callers/catalogue.ts';
import { auditCallers, standingPlan } from './callers/plan.ts';
import { suggestCallers } from './callers/suggest.ts';
import { type GatedFolder, gapsOf } from './gates.ts';
import { catalogueTags, matchBuiltins } from './matches.ts';
import { mergeLists } from './merge.ts';
import { openingSummary } from './prose/summary.ts';
import { applyReplies } from './reply/apply.ts';
import type { Draft, Extraction, Gap } from './types.ts';

export interface DraftSources {
  title: string;
  language: Language;
  requires: Requirement;
  folder: GatedFolder;
  /** The body first, then its amendments in order. */
  parts: { url: string; extraction: Extraction }[];
  extraGaps: Gap[];
  extraWarnings: string[];
}

const SUMMARY_LENGTH = 200;

function warningsOf({ parts, language, extraWarnings }: DraftSources, unverified: boolean): string[] {
  const words = draftMessages(language);
  const unread = parts.flatMap(({ extraction: { pastedLimit } }) =>
    pastedLimit ? [`${words.pastedBlockUnread} ${describeLimit(pastedLimit, language)}`] : [],
  );
  return [...new Set([...extraWarnings, ...unread, ...(unverified ? [words.unverifiedCallers] : [])])];
}

/** One draft from a thread's posts, audited against the catalogue and put through the gates. */
export function composeDraft(sources: DraftSources, callers: Callers): Draft {
  const { title, language, requires, folder, parts, extraGaps } = sources;
  const { extractions, effects } = applyReplies(parts.map(({ extraction }) => extraction));
  const intent = extractions[0]?.intent ?? '';
  const { lists, posts } = mergeLists(extractions);
  const plan = standingPlan(extractions, callers);
  const audit = auditCallers(plan.steps, callers);
  const known = audit.filter(({ status }) => status === 'known').map(({ caller }) => caller);
  const about = [intent, ...lists.dataSources, ...lists.outputs, ...lists.inputs].join(' ');
  const { close, related, builtin } = matchBuiltins(title, about, known, callers);
  const suggested = known.length > 0 ? [] : suggestCallers(`${title}. ${about}`, lists.forbidden, callers);

  const isAudited = requires === 'contract';
  const gated = {
    lists,
    audit,
    planLength: plan.steps.length,
    verifies: callers.verifies,
    offeredCallers: suggested,
    exampleSides: new Set(extractions.flatMap(({ exampleSides }) => exampleSides ?? [])),
  };
  const gaps = [...gapsOf(gated, folder, requires, language), ...extraGaps];
  const mappedBuiltinSkills = [...known, ...close];
  const { openQuestions: _, tags, ...written } = lists;
  const fields: DraftFields = {
    title,
    summary: shorten(extractions[0]?.summary ?? openingSummary(intent) ?? title, SUMMARY_LENGTH),
    intent,
    ...written,
    executionPlan: plan.steps,
    tags: tags.length > 0 ? tags : catalogueTags(known, [...close, ...related], { title, about }, callers),
    mappedBuiltinSkills,
    missingDetails: gaps.map(({ field, detail }) => `${field}: ${detail}`),
    warnings: warningsOf(sources, isAudited && !callers.verifies && plan.steps.length > 0),
    unverifiedCallers: !callers.verifies,
    origins: {
      posts: parts.map(({ url }) => url),
      items: {
        ...Object.fromEntries(LIST_FIELDS.map((field) => [field, posts[field]])),
        executionPlan: plan.steps.map(() => plan.post),
      },
    },
  };
  return {
    fields,
    gaps,
    audit: isAudited ? audit : [],
    suggestedCallers: isAudited ? suggested : [],
    builtinMatch: builtin,
    effects: effects.map((effect, at) => ({ ...effect, post: parts[at + 1]?.url ?? '' })),
    leftOut: parts.flatMap(({ url, extraction }) =>
      (extraction.leftOut ?? []).map((each) => ({ ...each, post: url })),
    ),
  };
}
