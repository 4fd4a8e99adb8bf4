import { GUIDE_WORDS } from '../../../market/words/tables/site/guide.ts';
import { language } from './language.ts';

export const guide = GUIDE_WORDS[language];
