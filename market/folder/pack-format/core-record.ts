import type { ManifestV2 } from '../../../contract/pack/schemas/manifest.schema.ts';
import type { Golden } from '../../../contract/pack/schemas/records.schema.ts';
import type { Check } from '../../../contract/pack/schemas/tests.schema.ts';
import type { CORE_FORMAT } from '../../../contract/pack/terms.ts';
import type { Boundary } from './sections.ts';

/** All that judging needs, so that stricter rules for Packs never make an old one unusable. */
export interface CoreRecord {
  format: typeof CORE_FORMAT;
  sha256: string;
  bytes: number;
  manifest: Omit<ManifestV2, 'format'>;
  boundary: Boundary;
  /** The elements that a rebuild must keep. */
  targets: string[];
  checks: Check[];
  golden: Golden;
}
