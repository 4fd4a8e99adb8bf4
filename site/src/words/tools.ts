import { PACK_WORDS, PROPOSE_WORDS, TOOL_WORDS } from '../../../market/words/tables/site/tools.ts';
import { language } from './language.ts';

export const tools = TOOL_WORDS[language];
export const propose = PROPOSE_WORDS[language];
export const pack = PACK_WORDS[language];
