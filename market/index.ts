// skill-market-forge/market: the parts that also run in a browser.

export { ForgeError } from '../contract/error.ts';
export type { Finding } from '../contract/located/finding.ts';
export type { DraftFields, Flag, PlanStep } from '../contract/published/draft.schema.ts';
export type {
  MarketCredits,
  MarketGraph,
  MarketIndex,
  PublishedCatalog,
} from '../contract/published/market.schema.ts';
export type { Entry, Snapshot } from '../contract/published/skill.schema.ts';
export type { Catalog, CatalogEntry } from '../contract/settings/catalog.ts';
export { parseCatalog } from '../contract/settings/catalog-parse.ts';
export { type Config, DEFAULT_CONFIG } from '../contract/settings/config.ts';
export { parseConfig } from '../contract/settings/config-parse.ts';
export type { Settings } from '../contract/settings/settings.ts';
export type { Language, Tier, Use } from '../contract/terms.ts';
export { useOf } from './ledger/use.ts';
export { redact, screen } from './text/screening/index.ts';
export { previewDraft } from './thread/preview.ts';
export { triage } from './triage/index.ts';
