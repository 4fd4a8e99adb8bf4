import type { DraftFields } from '../../contract/draft.schema.ts';

/** The state of a skill that nobody has accepted or blocked. */
export const draftState = ({ inputs, outputs }: DraftFields): 'specified' | 'idea' =>
  inputs.length + outputs.length > 0 ? 'specified' : 'idea';
