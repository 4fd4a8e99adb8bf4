import { isManifestV3 } from '../../../contract/pack/schemas/install.validators.ts';
import { isManifestV1, isManifestV2 } from '../../../contract/pack/schemas/manifest.validators.ts';
import { BLOCKS, type PackFormat } from '../../../contract/pack/terms.ts';
import type { FaultKind, PackCode } from '../../words/en/pack-format.ts';
import { blocksOf, type PackDocument } from './document.ts';
import { checkSchema, type Json, readObject, type SchemaCheck } from './json-block.ts';
import type { Reporter } from './reporter.ts';

const SCHEMAS: Record<PackFormat, SchemaCheck> = { v1: isManifestV1, v2: isManifestV2, v3: isManifestV3 };

const CODES: Record<string, PackCode> = {
  format: 'FORMAT_MISMATCH',
  pack_id: 'PACK_ID_INVALID',
  version: 'VERSION_INVALID',
  runtime: 'RUNTIME_INVALID',
  dependencies: 'DEPENDENCY_INVALID',
  data_policy: 'DATA_POLICY_INVALID',
  delivery: 'DELIVERY_INVALID',
  customization: 'CUSTOMIZATION_INVALID',
  assets: 'ASSET_INVALID',
  sources: 'SOURCES_INVALID',
  sheet: 'SHEET_INVALID',
  environment: 'ENVIRONMENT_INVALID',
  checks: 'INSTALL_CHECKS_INVALID',
};

function codeOf([key = '', inner, item]: string[], kind: FaultKind): PackCode {
  if (kind === 'missing' && inner === undefined) return 'FIELD_MISSING';
  if (inner === 'triggers' && item !== undefined) return 'TRIGGER_INVALID';
  return CODES[key] ?? 'FIELD_INVALID';
}

export function readManifest(document: PackDocument, reporter: Reporter): Json | null {
  for (const { line } of blocksOf(document, BLOCKS.manifest).slice(1))
    reporter.add('MANIFEST_DUPLICATE', line);
  const [first] = document.blocks;
  if (first?.language !== BLOCKS.manifest) {
    const hasLoneCr = document.lines[0]?.includes('\r');
    reporter.add('MANIFEST_MISSING', first?.line ?? 1, hasLoneCr ? { kind: 'lineEnds' } : undefined);
    return null;
  }
  return readObject(
    { content: first.content, lineInFile: (line) => first.line + line },
    'MANIFEST_JSON',
    reporter,
  );
}

export function checkManifest(manifest: Json, format: PackFormat): void {
  checkSchema(manifest, SCHEMAS[format], codeOf);
}
