import type { Requirement } from '../terms.ts';
import type { Catalog } from './catalog.ts';
import type { Config } from './config.ts';

/** All that a repository decides about its market. */
export interface Settings {
  config: Config;
  catalog: Catalog | null;
  /** From the repository's root, if the configuration is not in the usual place. */
  configPath?: string;
}

export const requirementOf = ({ config, catalog }: Settings): Requirement =>
  config.requires ?? (catalog ? 'contract' : 'document');
