import type { Effect } from '../terms.ts';

/** A builtin skill, as far as the Forge uses it. */
export interface CatalogEntry {
  id: string;
  title: string;
  purpose: string;
  whenToUse: string[];
  inputs: string[];
  outputs: string[];
  tags: string[];
  effect?: Effect;
  /** The permissions it needs. Absent means unknown, which is not the same as none. */
  doors?: string[];
}

export interface Catalog {
  skills: CatalogEntry[];
}
