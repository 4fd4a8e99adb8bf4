import { GAP_FIELDS, type GapField, type Language, type Requirement } from '../../../contract/terms.ts';
import { fieldLabel } from '../../../market/words/draft.ts';

/** Any other gate is listed only when it fails. */
const ALWAYS: Record<Requirement, readonly GapField[]> = {
  contract: GAP_FIELDS.slice(0, GAP_FIELDS.indexOf('instructions')),
  document: ['instructions'],
};

export interface Check {
  label: string;
  /** Empty when the check is passed. */
  gaps: string[];
}

/** The gates, as a draft's `missingDetails` leaves them. */
export function checklistOf(
  missingDetails: readonly string[],
  requires: Requirement,
  language: Language,
): Check[] {
  // A package that could not be read has passed nothing.
  const listed = missingDetails.some((gap) => gap.startsWith('package:')) ? [] : ALWAYS[requires];
  return GAP_FIELDS.flatMap((field) => {
    const prefix = `${field}:`;
    const gaps = missingDetails
      .filter((gap) => gap.startsWith(prefix))
      .map((gap) => gap.slice(prefix.length).trim());
    return gaps.length > 0 || listed.includes(field) ? { label: fieldLabel(field, language), gaps } : [];
  });
}
