import type { PackageProblemCode } from '../../contract/package.ts';
import type { Language, Power } from '../../contract/terms.ts';
import { POWER_WORDS, PROBLEM_WORDS } from './tables/package.ts';

export const describeProblem = (code: PackageProblemCode, language: Language): string =>
  PROBLEM_WORDS[language][code];

export const describePower = (power: Power, language: Language): string => POWER_WORDS[language][power];
