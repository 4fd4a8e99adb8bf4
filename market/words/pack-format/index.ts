import type { Language } from '../../../contract/terms.ts';
import { en } from './en.ts';
import { ko } from './ko.ts';

export type PackCode = keyof typeof en.rules;
export type FaultKind = keyof typeof en.faults;

export interface Messages {
  /** How to mend what each code finds. */
  rules: Record<PackCode, string>;
  /** What exactly is wrong, put before the rule. */
  faults: Record<FaultKind, (at: string, value: string) => string>;
  fixRequest: typeof en.fixRequest;
}

export const MESSAGES: Record<Language, Messages> = { en, ko };
