import { SKILL_WORDS } from '../../../market/words/tables/site/skill.ts';
import { language } from './language.ts';

export const skillWords = SKILL_WORDS[language];
