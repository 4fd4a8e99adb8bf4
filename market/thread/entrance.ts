import type { Config } from '../../contract/settings/config.ts';
import type { Category } from '../../contract/store/manifest.schema.ts';
import { cleanText, foldName } from '../../contract/text.ts';
import type { Thread } from '../../contract/thread.ts';

const tidy = (title: string): string => cleanText(title).replace(/\s+/g, ' ').trim();

const hasPrefix = (title: string, { fallback }: Config): boolean =>
  foldName(tidy(title)).startsWith(foldName(tidy(fallback.prefix)));

/** The categories that a name in the configuration stands for: the one of that name, and any that once had it. */
export const categoriesNamed = (name: string, categories: readonly Category[]): Category[] =>
  categories.filter((category) =>
    [category.name, ...(category.knownAs ?? [])].some((each) => foldName(each) === foldName(name)),
  );

/** The categories as they are now, each still answering to the configured names that it was seen under. */
export function recognised(
  now: readonly Category[],
  before: readonly Category[],
  config: Config,
): Category[] {
  return now.map((category) => {
    if (!category.id) return category;
    const alike = [category, ...before.filter(({ id }) => id === category.id)];
    const knownAs = [config.category, config.fallback.category].filter(
      (name) => categoriesNamed(name, alike).length > 0,
    );
    return knownAs.length > 0 ? { ...category, knownAs } : category;
  });
}

/** The market's own category, or the fallback category with the prefix. */
export function entersMarket(
  { title, category }: Pick<Thread, 'title' | 'category'>,
  config: Config,
  categories: readonly Category[] = [],
): boolean {
  const isIn = (name: string): boolean =>
    [{ name }, ...categoriesNamed(name, categories)].some(
      (each) => foldName(each.name) === foldName(category),
    );
  return isIn(config.category) || (isIn(config.fallback.category) && hasPrefix(title, config));
}

export function titleWithoutPrefix(title: string, config: Config): string {
  const whole = tidy(title);
  return (hasPrefix(title, config) && whole.slice(tidy(config.fallback.prefix).length).trim()) || whole;
}
