import { BROWSE_WORDS } from '../../../market/words/tables/site/browse.ts';
import { language } from './language.ts';

export const browse = BROWSE_WORDS[language];
