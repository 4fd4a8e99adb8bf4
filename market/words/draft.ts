import type { LabelKey } from '../../contract/fields.ts';
import { type GapField, LANGUAGES, type Language } from '../../contract/terms.ts';
import type { ParseLimit } from '../text/markdown/limits.ts';
import type { DraftMessages, ExampleHalf, Labelled } from './en/draft.ts';
import { DRAFT_MESSAGES } from './tables/draft.ts';

export const draftMessages = (language: Language): DraftMessages => DRAFT_MESSAGES[language];

export const fieldLabel = (field: Labelled, language: Language): string =>
  draftMessages(language).labels[field];

/** As the Forge says it in a thread. */
export const plainLabel = (field: Labelled, language: Language): string =>
  draftMessages(language).plainLabels[field] ?? fieldLabel(field, language);

/** A plain question that asks for a field. As a label, such as a form's, it is read as that field. */
export const gapQuestion = (field: GapField, language: Language): string =>
  draftMessages(language).questions[field];

/** The label of the discussion form's one required question. Its answer is the draft's intent. */
export const intentQuestion = (language: Language): string => draftMessages(language).questions.intent;

export const describeLimit = (limit: ParseLimit, language: Language): string =>
  draftMessages(language).limits[limit];

type FieldLabel = LabelKey | ExampleHalf;

/** Every label and question of ours, in every language, with the field that it names. */
export const forgeLabels = (): [FieldLabel, string][] =>
  LANGUAGES.flatMap((language) => {
    const { labels, questions } = draftMessages(language);
    const all = [...Object.entries(labels), ...Object.entries(questions)] as [Labelled, string][];
    return all.filter(
      (entry): entry is [FieldLabel, string] => !['instructions', 'package', 'packs'].includes(entry[0]),
    );
  });
