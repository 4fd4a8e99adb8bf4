// The library's public surface. What is exported here keeps working in every later release.
export * from '../contract/pack/index.ts';
export type { Publication } from '../contract/published/publication.ts';
export * from '../market/index.ts';
export { type BuildOptions, type BuildReport, build } from './build/build.ts';
export { openExport } from './export-source.ts';
export { githubEnvironment } from './github/environment.ts';
export { connectGitHub } from './github/index.ts';
export {
  type FindOptions,
  type Found,
  type Market,
  type MarketOptions,
  openMarket,
  type ShownSkill,
} from './lookup/index.ts';
export { loadPublication } from './publish/load.ts';
export { scanSecrets } from './secrets.ts';
export { loadSettings } from './settings.ts';
export { directoryStorage } from './store/directory.ts';
export { gitStorage } from './store/git.ts';
export type { Storage } from './store/storage.ts';
export { type VerifyReport, verifyStore } from './store/verify.ts';
export { sync } from './sync/sync.ts';
export type { SyncOptions, SyncReport } from './sync/types.ts';
export { createUploads } from './uploads.ts';
