import type { DraftFields } from '../../contract/draft.schema.ts';
import { LIST_FIELDS } from '../../contract/fields.ts';
import type { SearchDoc } from './postings.ts';

type Searchable = Omit<DraftFields, 'origins' | 'unverifiedCallers'> & { id: string; author: string };

/** What people wrote in a market skill, and its builtins. The Forge's own words would match everything. */
export function skillDocument(skill: Searchable): SearchDoc & Record<string, string | string[]> {
  return {
    id: skill.id,
    title: skill.title,
    summary: skill.summary,
    tags: skill.tags,
    intent: skill.intent,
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
