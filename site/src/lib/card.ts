import type { Entry } from '../../../contract/published/skill.schema.ts';
import type { Language, Tier } from '../../../contract/terms.ts';
import { shorten } from '../../../contract/text.ts';
import { browse } from '../words/browse.ts';
import { common } from '../words/common.ts';
import { formatDate } from '../words/language.ts';
import { warnings } from '../words/warnings.ts';
import { warningsOf } from './warnings.ts';

const TITLE_LENGTH = 120;
const SUMMARY_LENGTH = 160;
const TAGS = 3;
/** A link needs the whole tag, so a longer one is left to the skill's page. */
const TAG_LENGTH = 32;

/** A skill in a list, ready to show: the build and the browser fill the same Card with it. */
export interface CardData {
  id: string;
  tier: Tier;
  language: Language;
  tags: string[];
  text: Record<'title' | 'summary' | 'tier' | 'version' | 'warning' | 'author' | 'date' | 'upvotes', string>;
}

/** A title may be nothing but the fallback prefix. */
export const titleOf = (skill: Pick<Entry, 'title' | 'discussionNumber'>): string =>
  skill.title.trim() || common.untitled(skill.discussionNumber);

/** What the skill is for. Each of these falls back on the title, which the card has said already. */
const purposeOf = ({ title, description, summary, intent }: Entry): string =>
  [description, summary, intent]
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .find((text) => text && text !== title.trim()) ?? '';

export function cardOf(skill: Entry): CardData {
  const warning = warningsOf(skill).find(({ notOnCards }) => !notOnCards);
  return {
    id: skill.id,
    tier: skill.trustTier,
    language: skill.language,
    tags: skill.tags.filter(({ length }) => length <= TAG_LENGTH).slice(0, TAGS),
    text: {
      title: shorten(titleOf(skill), TITLE_LENGTH),
      summary: shorten(purposeOf(skill), SUMMARY_LENGTH),
      tier: common.tiers[skill.trustTier],
      version: skill.version === null ? '' : `v${skill.version}`,
      warning: warning ? warnings.titles[warning.name] : '',
      author: skill.author,
      date: formatDate(skill.updatedAt),
      upvotes: skill.upvotes > 0 ? browse.upvotes(skill.upvotes) : '',
    },
  };
}
