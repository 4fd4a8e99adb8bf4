// The library's public surface. What is exported here keeps working in every later release.

export type { Publication } from '../contract/published/publication.ts';
export * from '../market/folder/pack-format/index.ts';
export * from '../market/index.ts';
export { scanSecrets } from './host/secrets.ts';
export { type AuditedSkill, type AuditOptions, type AuditReport, audit } from './lookup/audit/index.ts';
export {
  type FindOptions,
  type Found,
  type Market,
  type MarketOptions,
  openMarket,
  type ShownSkill,
  type ShowOptions,
} from './lookup/index.ts';
export { type BuildOptions, type BuildReport, build } from './publish/build/build.ts';
export { loadPublication } from './publish/load.ts';
export { loadSettings } from './settings/load.ts';
export { openExport } from './sources/export.ts';
export { githubEnvironment } from './sources/github/environment.ts';
export { connectGitHub } from './sources/github/index.ts';
export { createUploads } from './sources/uploads.ts';
export { directoryStorage } from './store/directory.ts';
export { gitStorage } from './store/git.ts';
export { type PurgeOptions, type PurgeReport, purge } from './store/git-purge.ts';
export type { Storage } from './store/storage.ts';
export { type VerifyReport, verifyStore } from './store/verify.ts';
export { sync } from './sync/sync.ts';
export type { SyncOptions, SyncReport } from './sync/types.ts';
