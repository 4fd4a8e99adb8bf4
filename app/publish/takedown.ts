import { readFileSync } from 'node:fs';
import type { MarketIndex } from '../../contract/published/market.schema.ts';

/** Whether `next` unpublishes a skill, or a version of one, that the index in `file` has. True if that cannot be told. */
export function takesDown(file: string, next: Buffer): boolean {
  try {
    const last = readFileSync(file);
    if (last.equals(next)) return false;
    const still = new Set(publishedIn(next));
    return publishedIn(last).some((name) => !still.has(name));
  } catch {
    return true;
  }
}

const publishedIn = (index: Buffer): string[] =>
  (JSON.parse(index.toString()) as MarketIndex).skills
    .filter(({ trustTier }) => trustTier !== 'blocked')
    .flatMap(({ id, versions }) => [id, ...versions.map(({ path }) => path)]);
