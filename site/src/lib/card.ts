import type { Entry } from '../../../contract/published/skill.schema.ts';
import type { Language, Tier } from '../../../contract/terms.ts';
import { shorten } from '../../../contract/text.ts';
import { common } from '../words/common.ts';
import { formatDate } from '../words/language.ts';
import { warnings } from '../words/warnings.ts';
import { warningsOf } from './warnings.ts';

const TITLE_LENGTH = 120;
const SUMMARY_LENGTH = 160;

/** A skill in a list, ready to show: the build and the browser fill the same Card with it. */
export interface CardData {
  id: string;
  tier: Tier;
  language: Language;
  text: Record<'title' | 'summary' | 'tier' | 'version' | 'warning' | 'author' | 'date', string>;
}

/** A title may be nothing but the fallback prefix. */
export const titleOf = (skill: Pick<Entry, 'title' | 'discussionNumber'>): string =>
  skill.title.trim() || common.untitled(skill.discussionNumber);

export function cardOf(skill: Entry): CardData {
  const warning = warningsOf(skill).find(({ notOnCards }) => !notOnCards);
  return {
    id: skill.id,
    tier: skill.trustTier,
    language: skill.language,
    text: {
      title: shorten(titleOf(skill), TITLE_LENGTH),
      summary: shorten(skill.summary || skill.intent, SUMMARY_LENGTH),
      tier: common.tiers[skill.trustTier],
      version: skill.version === null ? '' : `v${skill.version}`,
      warning: warning ? warnings.titles[warning.name] : '',
      author: skill.author,
      date: formatDate(skill.updatedAt),
    },
  };
}
