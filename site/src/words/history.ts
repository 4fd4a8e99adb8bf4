import { HISTORY_WORDS } from '../../../market/words/tables/site/history.ts';
import { language } from './language.ts';

export const history = HISTORY_WORDS[language];
