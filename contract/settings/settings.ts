import type { Requirement } from '../terms.ts';
import type { Catalog } from './catalog.ts';
import type { Config } from './config.ts';

/** All that a repository decides about its market. */
export interface Settings {
  config: Config;
  catalog: Catalog | null;
}

export const requirementOf = ({ config, catalog }: Settings): Requirement =>
  config.requires ?? (catalog ? 'contract' : 'document');
