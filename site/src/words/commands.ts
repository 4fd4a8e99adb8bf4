import { COMMAND_WORDS } from '../../../market/words/tables/site/commands.ts';
import { language } from './language.ts';

export const commandWords = COMMAND_WORDS[language];
