import type { DraftFields } from '../../contract/published/draft.schema.ts';

/** The state of a skill that nobody has accepted or blocked. */
export const draftState = ({ inputs, outputs, missingDetails }: DraftFields): 'specified' | 'idea' =>
  inputs.length + outputs.length > 0 || missingDetails.length === 0 ? 'specified' : 'idea';
