import { type Finding, hasError } from '../../../contract/located/finding.ts';
import type { ManifestV3 } from '../../../contract/pack/schemas/install.schema.ts';
import type { ManifestV1, ManifestV2 } from '../../../contract/pack/schemas/manifest.schema.ts';
import type { Golden } from '../../../contract/pack/schemas/records.schema.ts';
import type { Check } from '../../../contract/pack/schemas/tests.schema.ts';
import { MAX_PACK_BYTES, PACK_FORMATS, PACK_ID, type PackFormat } from '../../../contract/pack/terms.ts';
import { sha256, toBytes, toText } from '../../../contract/text.ts';
import { type Asset, checkAssets } from './assets.ts';
import { type PackDocument, readDocument } from './document.ts';
import { decode, type Received } from './intake.ts';
import type { Json } from './json-block.ts';
import { checkManifest, readManifest } from './manifest.ts';
import { createReporter, type PackOptions } from './reporter.ts';
import { checkAllButGolden, checkWithoutManifest, RULES } from './rules.ts';
import type { Boundary } from './sections.ts';

interface Parts {
  v1: { manifest: ManifestV1; boundary: Boundary };
  v2: {
    manifest: ManifestV2;
    boundary: Boundary;
    assets: Map<string, Asset>;
    checks: Check[];
    golden: Golden;
  };
  v3: { manifest: ManifestV3; unsupported: string[]; autoInstall: boolean };
}

interface Outcome<Format extends PackFormat> {
  format: Format;
  findings: Finding[];
  /** Whenever the manifest gives a well-formed one. */
  packId: string | null;
}

export type ValidPack<Format extends PackFormat = PackFormat> = {
  [Each in Format]: Outcome<Each> & Parts[Each] & { ok: true; sha256: string };
}[Format];

export type ValidatedPack<Format extends PackFormat = PackFormat> =
  ValidPack<Format> | (Outcome<Format> & { ok: false });

/** Reads as much as a Pack may hold, and reports nothing. */
function skim(received: Received): { document: PackDocument; manifest: Json | null } {
  const head = received.slice(0, MAX_PACK_BYTES);
  const document = readDocument(typeof head === 'string' ? head : toText(head));
  return { document, manifest: readManifest(document, createReporter()) };
}

/** Whatever is not plainly v2 or v3 goes to the v1 validator, which explains the fault. */
const formatOf = (manifest: Json | null): PackFormat =>
  (['v2', 'v3'] as const).find((format) => manifest?.value.format === PACK_FORMATS[format]) ?? 'v1';

function packIdOf(manifest: Json | null): string | null {
  const id = manifest?.value.pack_id;
  return typeof id === 'string' && PACK_ID.test(id) ? id : null;
}

export const detectFormat = (received: Received): PackFormat => formatOf(skim(received).manifest);

/** The manifest of a v1 Pack that was found valid when it was stored. No rule is applied again. */
export const storedManifest = (received: Received): ManifestV1 =>
  skim(received).manifest?.value as ManifestV1;

/** The declared assets that have a block and decode, by id, whether or not the Pack is valid. */
export function parseAssets(received: Received): Map<string, Asset> {
  const { document, manifest } = skim(received);
  return manifest ? checkAssets(document, manifest, createReporter()) : new Map();
}

function validate<Format extends PackFormat>(
  received: Received,
  choose: (manifest: Json | null) => Format,
  options?: PackOptions,
  rules = RULES,
): ValidatedPack<Format> {
  const reporter = createReporter(options);
  const outcome = (manifest: Json | null): Outcome<Format> => ({
    format: choose(manifest),
    findings: reporter.findings(),
    packId: packIdOf(manifest),
  });
  const bytes = toBytes(received);
  const tooLarge = bytes.length > MAX_PACK_BYTES;
  const text = tooLarge ? null : decode(bytes);
  if (text === null) {
    reporter.add(tooLarge ? 'PACK_TOO_LARGE' : 'PACK_NOT_UTF8', 1);
    return { ok: false, ...outcome(skim(bytes).manifest) };
  }

  const document = readDocument(text);
  for (const { closed, line } of document.blocks) if (!closed) reporter.add('FENCE_UNCLOSED', line);
  const manifest = readManifest(document, reporter);
  if (!manifest) {
    checkWithoutManifest(document, reporter);
    return { ok: false, ...outcome(null) };
  }
  checkManifest(manifest, choose(manifest));
  const parts = rules[choose(manifest)](document, manifest, reporter);
  const found = outcome(manifest);
  if (hasError(found.findings)) return { ok: false, ...found };
  // No schema and no rule found an error, so the parts have the shapes of their format.
  const pack: object = { ok: true, ...found, sha256: sha256(bytes), manifest: manifest.value, ...parts };
  return pack as ValidPack<Format>;
}

/** Validates a Pack as the format that its manifest names. Every fault is reported at once. */
export const validatePack = (received: Received, options?: PackOptions): ValidatedPack =>
  validate(received, formatOf, options);

const validatorOf =
  <Format extends PackFormat>(format: Format) =>
  (received: Received, options?: PackOptions): ValidatedPack<Format> =>
    validate(received, () => format, options);

export const validatePackV1 = validatorOf('v1');
export const validatePackV2 = validatorOf('v2');
export const validatePackV3 = validatorOf('v3');

export type UnmeasuredPack = Omit<ValidPack<'v2'>, 'golden'>;

/** For measuring the original tool, when the golden record may be absent or out of date. */
export const validateUnmeasured = (
  received: Received,
  options?: PackOptions,
): UnmeasuredPack | (Outcome<'v2'> & { ok: false }) =>
  validate(received, () => 'v2', options, { ...RULES, v2: checkAllButGolden });
