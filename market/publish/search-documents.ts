import { LIST_FIELDS } from '../../contract/fields.ts';
import type { DraftFields } from '../../contract/published/draft.schema.ts';
import { partsOfInstalled } from '../folder/installed.ts';
import type { SearchDoc } from '../text/search/postings.ts';
import { wordsOf } from '../text/search/terms.ts';

type Searchable = Omit<DraftFields, 'origins' | 'unverifiedCallers'> & {
  id: string;
  author: string;
  description: string;
};

/** The author's words in an installed SKILL.md, once each, which is all that a search needs of it. */
export const documentWords = (installed: string): string =>
  [...new Set(wordsOf(partsOfInstalled(installed).body))].join(' ');

/** What people wrote in a market skill, and its builtins. The Forge's own words would match everything. */
export function skillDocument(
  skill: Searchable,
  words: string = '',
): SearchDoc & Record<string, string | string[]> {
  return {
    id: skill.id,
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
