// What each format asks of a Pack whose manifest reads.

import type { PackFormat } from '../../../contract/pack/terms.ts';
import { toText } from '../../../contract/text.ts';
import { type Asset, checkAssets } from './assets.ts';
import { checkDeclarations } from './checks.ts';
import { checkCustomization, checkDelivery } from './customization.ts';
import { type PackDocument, sectionOf } from './document.ts';
import { checkExpectations } from './expectations.ts';
import type { Json } from './json-block.ts';
import { checkPatterns, PACK_PATTERNS, type PatternCode } from './patterns.ts';
import type { Reporter } from './reporter.ts';
import { checkGolden } from './result.ts';
import { type Boundary, checkInstallSections, checkRebuildSections } from './sections.ts';
import { checkSheet } from './sheet.ts';
import { checkTests } from './tests.ts';
import { objectOf, objectsOf } from './values.ts';

/** Returns the parts that it read, which mean something only if it reported no error. */
type Rules = (document: PackDocument, manifest: Json, reporter: Reporter) => object;

export const RULES: Record<PackFormat, Rules> = {
  v1(document, manifest, reporter) {
    checkPatterns(document.lines, rebuildPatterns(manifest), reporter);
    checkExpectations(checkTests(document, manifest, reporter), reporter);
    return { boundary: checkRebuildSections(document, reporter) };
  },

  v2(document, manifest, reporter) {
    const parts = checkAllButGolden(document, manifest, reporter);
    return {
      ...parts,
      golden: checkGolden(document, { manifest: manifest.value, checks: parts.checks }, reporter),
    };
  },

  v3(document, manifest, reporter) {
    checkPatterns(document.lines, PACK_PATTERNS, reporter);
    checkSheet(manifest);
    checkInstallSections(document, reporter);
    const { unsupported } = objectOf(manifest.value.environment);
    return { unsupported, autoInstall: Array.isArray(unsupported) && unsupported.length === 0 };
  },
};

export function checkAllButGolden(
  document: PackDocument,
  manifest: Json,
  reporter: Reporter,
): { boundary: Boundary; assets: Map<string, Asset>; checks: ReturnType<typeof checkDeclarations> } {
  const assetIds = new Set(objectsOf(manifest.value.assets).map(({ id }) => id));
  checkDelivery(manifest);
  checkCustomization(manifest, assetIds);
  const assets = checkAssets(document, manifest, reporter);
  checkDecodedPatterns(document, assets.values(), rebuildPatterns(manifest), reporter);
  const checks = checkDeclarations(document, checkTests(document, manifest, reporter), assetIds, reporter);
  return { boundary: checkRebuildSections(document, reporter), assets, checks };
}

/** With no manifest to name the format, the sections tell which outline was meant. */
export function checkWithoutManifest(document: PackDocument, reporter: Reporter): void {
  checkPatterns(document.lines, PACK_PATTERNS, reporter);
  if (sectionOf(document.sections, 'recipient-steps')) checkInstallSections(document, reporter);
  else checkRebuildSections(document, reporter);
}

const rebuildPatterns = ({ value }: Json): PatternCode[] =>
  objectOf(value.data_policy).network === 'none' ? [...PACK_PATTERNS, 'EXTERNAL_URL'] : PACK_PATTERNS;

/** A base64 asset is matched as what it decodes to: its raw letters could match by chance. */
function checkDecodedPatterns(
  document: PackDocument,
  assets: Iterable<Asset>,
  codes: PatternCode[],
  reporter: Reporter,
): void {
  const lines = [...document.lines];
  for (const { encoding, bytes, block } of assets) {
    if (encoding !== 'base64') continue;
    lines.fill('', block.line, block.end - 1);
    checkPatterns(toText(bytes).split('\n'), codes, reporter, () => block.line);
  }
  checkPatterns(lines, codes, reporter);
}
