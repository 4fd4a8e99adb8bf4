export type { Finding } from '../../../contract/located/finding.ts';
export type { ManifestV3 } from '../../../contract/pack/schemas/install.schema.ts';
export type { ManifestV1, ManifestV2 } from '../../../contract/pack/schemas/manifest.schema.ts';
export type { Golden, Measurement, Report, Result } from '../../../contract/pack/schemas/records.schema.ts';
export type { Check, Observation, Step } from '../../../contract/pack/schemas/tests.schema.ts';
export {
  MAX_ASSET_BYTES,
  MAX_PACK_BYTES,
  MAX_RESULT_BYTES,
  type PackFormat,
} from '../../../contract/pack/terms.ts';
export type { PackCode } from '../../words/en/pack-format.ts';
export type { Asset } from './assets.ts';
export { checksDigest } from './checks.ts';
export { type Blobs, coreRecord } from './core.ts';
export type { CoreRecord } from './core-record.ts';
export { fixRequest } from './fix-request.ts';
export type { Received } from './intake.ts';
export { type Judgement, judgeResult, type Mismatch, type TestJudgement } from './judge.ts';
export { type ValidatedReport, validateReport } from './report.ts';
export type { PackOptions } from './reporter.ts';
export { type ValidatedResult, validateResult } from './result.ts';
export {
  detectFormat,
  parseAssets,
  type ValidatedPack,
  type ValidPack,
  validatePack,
  validatePackV1,
  validatePackV2,
  validatePackV3,
} from './validate.ts';
