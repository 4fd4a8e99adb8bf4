import type { FlagRule, Language } from '../../contract/terms.ts';
import type { FlagWords } from './en/screening.ts';
import { FLAG_WORDS } from './tables/screening.ts';

export const describeFlag = (rule: FlagRule, language: Language): FlagWords => FLAG_WORDS[language][rule];
