// The only place where the site reads anything: the published files and the skills' own, in the folders that `build` names.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type {
  MarketCredits,
  MarketGraph,
  MarketIndex,
  PublishedCatalog,
} from '../../../contract/published/market.schema.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import type { Snapshot, VersionInfo } from '../../../contract/published/skill.schema.ts';
import type { SkillStatus } from '../../../contract/published/status.schema.ts';

const fileOf = (path: string): string => join(process.env.SKILL_MARKET_DATA ?? '.', path);
const readText = (path: string): string => readFileSync(fileOf(path), 'utf8');
const read = <T>(path: string): T => JSON.parse(readText(path));

export const index = read<MarketIndex>(PATHS.index);
export const credits = read<MarketCredits>(PATHS.credits);
export const graph = read<MarketGraph>(PATHS.graph);
export const catalog = read<PublishedCatalog>(PATHS.catalog);
export const { meta } = index;

export const readSnapshot = (version: VersionInfo): Snapshot => read(version.path);

/** By discussion number. A skill that has left the index still has one. */
export function readStatuses(): [number, SkillStatus][] {
  const folder = fileOf(dirname(PATHS.status(0)));
  const numbers = existsSync(folder) ? readdirSync(folder).map((name) => Number.parseInt(name, 10)) : [];
  return numbers.map((number) => [number, read(PATHS.status(number))]);
}

/** Null for a file of an upload or a link that nobody has accepted, which the store does not keep. */
export function readContent(sha256: string): Uint8Array | null {
  const file = join(process.env.SKILL_MARKET_CONTENTS ?? '.', sha256);
  return existsSync(file) ? readFileSync(file) : null;
}
