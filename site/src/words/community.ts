import { CONTRIBUTOR_WORDS, GRAPH_WORDS } from '../../../market/words/tables/site/community.ts';
import { language } from './language.ts';

export const contributors = CONTRIBUTOR_WORDS[language];
export const graphWords = GRAPH_WORDS[language];
