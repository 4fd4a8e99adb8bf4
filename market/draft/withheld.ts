import { ALL_LIST_FIELDS, byField, TEXT_FIELDS } from '../../contract/fields.ts';
import type { DraftFields, PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { gapQuestion } from '../words/draft.ts';
import { describeFlag } from '../words/screening.ts';
import { PUBLISHED_WORDS } from '../words/tables/published.ts';
import type { Gap } from './types.ts';

/** The fields of a blocked or flagged draft: our own words only, under a title of ours. */
export function withheldDraft(
  title: string,
  { gaps, flags }: { gaps: Gap[]; flags: PlacedFlag[] },
  language: Language,
): DraftFields {
  const { place } = PUBLISHED_WORDS[language];
  return {
    ...byField(TEXT_FIELDS, () => ''),
    ...byField(ALL_LIST_FIELDS, () => []),
    title,
    executionPlan: [],
    missingDetails: [...new Set(gaps.map(({ field }) => `${field}: ${gapQuestion(field, language)}`))],
    warnings: flags.map((flag) => `${flag.rule} (${place(flag)}): ${describeFlag(flag.rule, language).what}`),
    unverifiedCallers: false,
    origins: { posts: [], items: {} },
  };
}
