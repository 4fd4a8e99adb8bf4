import type { Language } from '../../contract/terms.ts';
import { en } from './init-en.ts';
import { ko } from './init-ko.ts';

/** The form's fields between the question and the plan. With the plan, they pass every gate. */
export const FORM_FIELDS = [
  'inputs',
  'dataSources',
  'outputSchema',
  'criteria',
  'forbidden',
  'exampleInput',
  'exampleOutput',
] as const;

export const INIT_MESSAGES: Record<Language, typeof en> = { en, ko };
