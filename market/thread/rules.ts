import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import type { Config } from '../../contract/settings/config.ts';
import { requirementOf, type Settings } from '../../contract/settings/settings.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import type { Requirement } from '../../contract/terms.ts';
import { type Callers, createCallers } from '../draft/index.ts';
import { digestOf } from '../ledger/chain.ts';
import type { WithinTime } from '../text/markdown/parse.ts';
import type { ParsedPost } from './parsed-post.ts';

/** What the host lends to the rules. */
export interface Host {
  forgeVersion: string;
  serverUrl: string;
  withinTime?: WithinTime;
  /** What `parsePost` gives for an opening post, if the host has worked that out already. */
  readAhead?: (text: string) => ParsedPost | undefined;
  /** Only if the host cannot say who may write. A command that hangs on that is told to it, and not refused. */
  leaveUnjudged?: (comment: StoredComment) => void;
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
