import { COMMON_WORDS } from '../../../market/words/tables/site/common.ts';
import { language } from './language.ts';

export const common = COMMON_WORDS[language];
