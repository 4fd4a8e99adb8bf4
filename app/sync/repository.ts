// Checks that the store, the settings and the repository belong together.

import { ForgeError } from '../../contract/error.ts';
import type { Config } from '../../contract/settings/config.ts';
import { foldName } from '../../contract/text.ts';
import { categoriesNamed } from '../../market/thread/entrance.ts';
import type { Survey, ThreadSource } from '../sources/source.ts';
import type { MarketStore } from '../store/market-store.ts';

export class OtherRepositoryError extends ForgeError {}

/** An id outlives a rename or a transfer, so it decides where both sides have one. */
export function assertSameRepository(
  { manifest, description }: MarketStore,
  found: Survey['repository'],
): void {
  if (!manifest) return;
  const { id, name } = manifest.repository;
  if (id && found.id ? id === found.id : foldName(name) === foldName(found.name)) return;
  throw new OtherRepositoryError(
    `The store (${description}) belongs to another repository, ${name}. Give ${found.name} a store of its own.`,
  );
}

/** With no entrance at all, a mistyped category would unpublish every draft. */
export function entranceWarnings(
  { isWholeMarket }: ThreadSource,
  { categories, repository }: Survey,
  { category, fallback }: Config,
): string[] {
  const exists = (name: string): boolean => categoriesNamed(name, categories).length > 0;
  if (isWholeMarket || exists(category)) return [];
  const fix = `Create it at ${repository.url}/discussions/categories, or set \`category\` in the configuration.`;
  if (!exists(fallback.category)) {
    throw new ForgeError(
      `${repository.name} has no discussion category "${category}", nor "${fallback.category}". ${fix}`,
    );
  }
  return [
    `There is no category "${category}", so only "${fallback.category}" titles that start with ${fallback.prefix} are read. ${fix}`,
  ];
}
