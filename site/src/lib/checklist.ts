import { GAP_FIELDS, type GapField, type Language } from '../../../contract/terms.ts';
import { fieldLabel } from '../../../market/messages/draft.ts';

/** A draft need not have these, so they are listed only when something is wrong with them. */
const OPTIONAL: readonly GapField[] = ['packs', 'openQuestions'];

export interface Check {
  label: string;
  /** Empty when the check is passed. */
  gaps: string[];
}

/** The gates, as a draft's `missingDetails` leaves them. */
export const checklistOf = (missingDetails: readonly string[], language: Language): Check[] =>
  GAP_FIELDS.flatMap((field) => {
    const prefix = `${field}:`;
    const gaps = missingDetails
      .filter((gap) => gap.startsWith(prefix))
      .map((gap) => gap.slice(prefix.length).trim());
    return gaps.length === 0 && OPTIONAL.includes(field) ? [] : { label: fieldLabel(field, language), gaps };
  });
