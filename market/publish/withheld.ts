import type { DraftFields } from '../../contract/draft.schema.ts';
import { gapQuestion } from '../messages/draft.ts';
import { PUBLISHED_WORDS } from '../messages/published.ts';
import { describeFlag } from '../messages/screening.ts';
import type { View } from '../view.ts';

/** The fields of a blocked or flagged draft: our own words only. */
export function withheldFields({ record: { number, language }, draft }: View): DraftFields {
  const words = PUBLISHED_WORDS[language];
  const gaps = new Set(draft.gaps.map(({ field }) => field));
  return {
    title: words.withheldTitle(number),
    summary: '',
    intent: '',
    inputs: [],
    dataSources: [],
    procedure: [],
    executionPlan: [],
    outputs: [],
    outputSchema: [],
    criteria: [],
    forbidden: [],
    completionCriteria: [],
    examples: [],
    tags: [],
    mappedBuiltinSkills: [],
    missingDetails: [...gaps].map((field) => `${field}: ${gapQuestion(field, language)}`),
    warnings: draft.flags.map(
      (flag) => `${flag.rule} (${words.place(flag)}): ${describeFlag(flag.rule, language).what}`,
    ),
    unverifiedCallers: false,
    origins: { posts: [], items: {} },
  };
}
