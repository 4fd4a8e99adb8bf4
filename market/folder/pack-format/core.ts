import { CORE_FORMAT } from '../../../contract/pack/terms.ts';
import { sha256, toBytes } from '../../../contract/text.ts';
import type { Asset } from './assets.ts';
import type { CoreRecord } from './core-record.ts';
import type { Received } from './intake.ts';
import type { ValidPack } from './validate.ts';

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
