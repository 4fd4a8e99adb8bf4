import type { MarketCredits, MarketGraph, MarketIndex, PublishedCatalog } from './market.schema.ts';
import type { Snapshot } from './skill.schema.ts';
import type { SkillStatus } from './status.schema.ts';

/** File contents by path, relative and with forward slashes. */
export type Files = Map<string, string | Uint8Array>;

/** A whole market, ready to write. */
export interface Publication {
  index: MarketIndex;
  credits: MarketCredits;
  graph: MarketGraph;
  catalog: PublishedCatalog;
  /** Of every skill that was ever accepted, by discussion number. */
  statuses: Map<number, SkillStatus>;
  /** Every published version, by its path. */
  snapshots: Map<string, Snapshot>;
  /** By their hash, the files of every published version, and those of drafts and pending revisions that the store has. */
  contents: ReadonlyMap<string, Uint8Array>;
  /** The published JSON, its schemas, each version's SKILL.md and the Packs. */
  files: Files;
}

export const PATHS = {
  index: 'marketIndex.json',
  credits: 'marketCredits.json',
  graph: 'marketGraph.json',
  search: 'marketSearch.json',
  catalog: 'catalog.json',
  item: (id: string): string => `items/${id}.json`,
  status: (number: number | '{number}'): string => `status/${number}.json`,
  version: (id: string, version: number): string => `versions/${id}/${version}.json`,
  document: (id: string, version: number): string => `versions/${id}/${version}.md`,
  pack: (sha256: string): string => `packs/${sha256}.pack.md`,
  packCore: (sha256: string): string => `packs/${sha256}.core.json`,
  schema: (name: string): string => `schemas/${name}.schema.json`,
};

/** Written by `build`. All but the entry lie in the folder that it names. */
export const SEARCH_PATHS = {
  root: 'search/',
  entry: 'search/entry.json',
  within: (folder: string, name: string): string => `search/${folder}/${name}`,
  terms: (shard: number): string => `terms/${shard}.json`,
  spellings: (file: number): string => `spellings/${file}.json`,
  skills: (file: number): string => `skills/${file}.json`,
  lengths: 'lengths.json',
  plans: 'plans.json',
  numbers: 'numbers.json',
  /** The Browse page's entry, which names the search files that the pages were built with. */
  browseEntry: 'browse/entry.json',
};
