// skill-market-forge/market: the parts that also run in a browser.
export type { Catalog, CatalogEntry } from '../contract/catalog.ts';
export { parseCatalog } from '../contract/catalog-parse.ts';
export { type Config, DEFAULT_CONFIG } from '../contract/config.ts';
export { parseConfig } from '../contract/config-parse.ts';
export type { DraftFields, Flag, PlanStep } from '../contract/draft.schema.ts';
export { ForgeError } from '../contract/error.ts';
export type { Finding } from '../contract/finding.ts';
export type {
  MarketCredits,
  MarketGraph,
  MarketIndex,
  PublishedCatalog,
} from '../contract/published/market.schema.ts';
export type { Entry, Snapshot } from '../contract/published/skill.schema.ts';
export type { Settings } from '../contract/settings.ts';
export type { Language, Tier } from '../contract/terms.ts';
export { previewDraft } from './draft/preview.ts';
export { redact, screen } from './screening/index.ts';
export { triage } from './triage/index.ts';
export { type Use, useOf } from './use.ts';
