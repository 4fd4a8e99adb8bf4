import { WARNING_WORDS } from '../../../market/words/tables/site/warnings.ts';
import { language } from './language.ts';

export const warnings = WARNING_WORDS[language];
