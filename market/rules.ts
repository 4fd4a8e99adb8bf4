import type { CatalogEntry } from '../contract/catalog.ts';
import type { Config } from '../contract/config.ts';
import { requirementOf, type Settings } from '../contract/settings.ts';
import type { Requirement } from '../contract/terms.ts';
import { type Callers, createCallers } from './draft/index.ts';
import { digestOf } from './ledger/chain.ts';
import type { WithinTime } from './markdown/parse.ts';
import type { Reading } from './reading/reading.ts';

/** What the host lends to the rules. */
export interface Host {
  forgeVersion: string;
  serverUrl: string;
  withinTime?: WithinTime;
  /** What `readText` gives for an opening post, if the host has worked that out already. */
  readAhead?: (text: string) => Reading | undefined;
}

/** One repository's settings, prepared once for a whole run. */
export interface Rules extends Host {
  config: Config;
  catalog: ReadonlyMap<string, CatalogEntry> | null;
  callers: Callers;
  requires: Requirement;
  /** Changes when the same text could be read differently. */
  readingKey: string;
  /** Changes when the same readings could give another draft. */
  draftingKey: string;
}

export function createRules({ config, catalog }: Settings, host: Host): Rules {
  const readingKey = digestOf([host.forgeVersion, config.labels]);
  const requires = requirementOf({ config, catalog });
  return {
    ...host,
    requires,
    config,
    catalog: catalog && new Map(catalog.skills.map((entry) => [entry.id, entry])),
    callers: createCallers(catalog, config.callers),
    readingKey,
    draftingKey: digestOf([
      readingKey,
      requires,
      config.callers,
      config.language,
      config.fallback.prefix,
      catalog,
    ]),
  };
}
