import type { Config } from '../../contract/settings/config.ts';
import { cleanText, foldName } from '../../contract/text.ts';
import type { Thread } from '../../contract/thread.ts';

const tidy = (title: string): string => cleanText(title).replace(/\s+/g, ' ').trim();

const hasPrefix = (title: string, { fallback }: Config): boolean =>
  foldName(tidy(title)).startsWith(foldName(tidy(fallback.prefix)));

/** The market's own category, or the fallback category with the prefix. */
export function entersMarket(
  { title, category }: Pick<Thread, 'title' | 'category'>,
  config: Config,
): boolean {
  if (foldName(category) === foldName(config.category)) return true;
  return foldName(category) === foldName(config.fallback.category) && hasPrefix(title, config);
}

export function titleWithoutPrefix(title: string, config: Config): string {
  const whole = tidy(title);
  return (hasPrefix(title, config) && whole.slice(tidy(config.fallback.prefix).length).trim()) || whole;
}
