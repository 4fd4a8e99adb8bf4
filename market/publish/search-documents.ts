import { LIST_FIELDS } from '../../contract/fields.ts';
import type { DraftFields } from '../../contract/published/draft.schema.ts';
import type { SearchEntry } from '../../contract/published/search.schema.ts';
import type { Tier } from '../../contract/terms.ts';
import { type SearchDoc, slugWords } from '../text/search/postings.ts';

type Searchable = Omit<DraftFields, 'origins' | 'unverifiedCallers'> & {
  id: string;
  name?: string | undefined;
  author: string;
  description: string;
};

/** What people wrote in a market skill, and its builtins. The Forge's own words would match everything. */
export function skillDocument(
  skill: Searchable,
  words: string = '',
): SearchDoc & Record<string, string | string[]> {
  return {
    id: skill.id,
    name: slugWords(skill.name ?? ''),
    title: skill.title,
    summary: skill.summary,
    tags: skill.tags,
    intent: skill.intent,
    description: skill.description,
    words,
    author: skill.author,
    builtins: skill.mappedBuiltinSkills,
    lists: LIST_FIELDS.flatMap((field) => skill[field]),
    plan: skill.executionPlan.flatMap(({ engine, purpose, inputs, outputs, failureMode }) => [
      engine ?? '',
      purpose,
      ...inputs,
      ...outputs,
      failureMode ?? '',
    ]),
  };
}

type Standing = { trustTier: Tier; status: string };

/** The tiers that are offered, in the order that settles a tie. */
const OFFERED: Tier[] = ['marketCurated', 'marketRunnable', 'builtinCandidate', 'marketDraft'];

export const isSearchable = ({ trustTier, status }: Standing): boolean =>
  OFFERED.includes(trustTier) && !['declined', 'blocked', 'erased'].includes(status);

/** The skills that a search offers. An index knows each by its position here. */
export const searchOrder = <Each extends Standing>(skills: readonly Each[]): Each[] =>
  OFFERED.flatMap((tier) => skills.filter((skill) => skill.trustTier === tier && isSearchable(skill)));

/** What ranking needs to know of the skills in `searchOrder`, beside their terms. */
export type Outline = Pick<SearchEntry, 'tierCounts' | 'deprecated'>;

export const outlineOf = (skills: readonly Standing[]): Outline => ({
  tierCounts: OFFERED.map((tier) => skills.filter(({ trustTier }) => trustTier === tier).length),
  deprecated: skills.flatMap(({ status }, position) => (status === 'deprecated' ? position : [])),
});

export const skillCountOf = ({ tierCounts }: Outline): number =>
  tierCounts.reduce((sum, count) => sum + count, 0);
