import type { Language } from '../../../contract/terms.ts';
import { index, meta } from '../data/published.ts';

const mostlyKorean = index.skills.filter((skill) => skill.language === 'ko').length * 2 > index.skills.length;

/** The language of the interface. Each skill's own text keeps its own. */
export const language: Language = meta.language !== 'auto' ? meta.language : mostlyKorean ? 'ko' : 'en';

/** Typed so that a key missing from the Korean words fails the type check. */
export const inLanguage = <T>(en: T, ko: NoInfer<T>): T => (language === 'ko' ? ko : en);

const dates = new Intl.DateTimeFormat(language, {
  dateStyle: language === 'ko' ? 'long' : 'medium',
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

/** For English words only. */
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
