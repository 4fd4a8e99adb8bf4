import { LANGUAGES, type Language } from '../../../contract/terms.ts';
import { COMMON_WORDS } from '../../../market/words/tables/site/common.ts';
import { index, meta } from '../data/published.ts';

const ofMostSkills = LANGUAGES.find(
  (each) => index.skills.filter((skill) => skill.language === each).length * 2 > index.skills.length,
);

/** The language of the interface. Each skill's own text keeps its own. */
export const language: Language = meta.language === 'auto' ? (ofMostSkills ?? 'en') : meta.language;

const dates = new Intl.DateTimeFormat(language, {
  dateStyle: COMMON_WORDS[language].dateStyle,
  timeZone: 'UTC',
});
const numbers = new Intl.NumberFormat(language);

const DAY_MS = 86_400_000;
const formattedDays = new Map<number, string>();

/** Formatting is slow, and a large market names each day thousands of times. */
export function formatDate(time: string): string {
  const day = Math.floor(Date.parse(time) / DAY_MS);
  const text = formattedDays.get(day) ?? dates.format(day * DAY_MS);
  formattedDays.set(day, text);
  return text;
}

export const formatNumber = (count: number): string => numbers.format(count);
