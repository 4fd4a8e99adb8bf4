import { sha256, toBytes } from '../text.ts';
import type { Asset } from './assets.ts';
import type { Received } from './intake.ts';
import type { ManifestV2 } from './schemas/manifest.schema.ts';
import type { Golden } from './schemas/records.schema.ts';
import type { Check } from './schemas/tests.schema.ts';
import type { Boundary } from './sections.ts';
import { CORE_FORMAT } from './terms.ts';
import type { ValidPack } from './validate.ts';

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

/** Asset contents by hash. */
export type Blobs = Record<string, Pick<Asset, 'encoding' | 'content'>>;

const MANIFEST_KEYS = [
  'pack_id',
  'name',
  'version',
  'summary',
  'generator',
  'runtime',
  'delivery',
  'customization',
  'dependencies',
  'data_policy',
  'assets',
  'tests',
] as const;

export function coreRecord(pack: ValidPack<'v2'>, received: Received): { core: CoreRecord; blobs: Blobs } {
  const { boundary, checks, golden } = pack;
  const bytes = toBytes(received);
  const kept = MANIFEST_KEYS.filter((key) => key in pack.manifest).map((key) => [key, pack.manifest[key]]);
  const targets = checks
    .flatMap(({ steps, observe }) => [...steps, ...observe])
    .flatMap((item) => ('target' in item ? [item.target] : []));
  const blobs: Blobs = {};
  for (const { sha256: hash, encoding, content } of pack.assets.values())
    blobs[hash] ??= { encoding, content };
  const core: CoreRecord = {
    format: CORE_FORMAT,
    sha256: sha256(bytes),
    bytes: bytes.length,
    manifest: Object.fromEntries(kept),
    boundary,
    targets: [...new Set(targets)].sort(),
    checks,
    golden,
  };
  return { core, blobs };
}
