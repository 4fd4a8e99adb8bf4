import { isCheck } from '../../../contract/pack/schemas/tests.validators.ts';
import { BLOCKS } from '../../../contract/pack/terms.ts';
import { compareText, sha256 } from '../../../contract/text.ts';
import type { FaultKind, PackCode } from '../../words/en/pack-format.ts';
import { type Block, blocksOf, type PackDocument } from './document.ts';
import { atFence, checkSchema, type Json, readObject } from './json-block.ts';
import type { Reporter } from './reporter.ts';
import { type Tests, testBlocks } from './tests.ts';
import { type JsonObject, objectOf, objectsOf, repeatsIn, sortedJson } from './values.ts';

/** What a result's `checks_sha256` must be. Takes a validated v2 Pack or a core record. */
export const checksDigest = ({ checks }: { checks: readonly { test: string }[] }): string =>
  sha256(sortedJson(checks.toSorted((a, b) => compareText(a.test, b.test))));

const KEY_CODES: Record<string, PackCode> = {
  test: 'CHECK_TEST_MISMATCH',
  kind: 'CHECK_KIND_UNSUPPORTED',
  steps: 'CHECK_STEPS_INVALID',
  observe: 'CHECK_OBSERVE_INVALID',
};
const INNER_CODES: Record<string, PackCode> = {
  target: 'CHECK_TARGET_INVALID',
  value: 'CHECK_VALUE_INVALID',
};
const COUNT_CODES = { missing: 'CHECK_MISSING', duplicate: 'CHECK_DUPLICATE' } as const;

function codeOf([key = '', , inner = '', deeper]: string[], kind: FaultKind): PackCode {
  if (kind === 'extraKey') return 'CHECK_UNKNOWN_KEY';
  // An absent target or value is the fault of its step.
  const present = kind !== 'missing' || deeper !== undefined;
  return (present ? INNER_CODES[inner] : undefined) ?? KEY_CODES[key] ?? 'CHECK_JSON';
}

/** The declarations that read and sit in their test's subsection, in the digest's order. */
export function checkDeclarations(
  document: PackDocument,
  tests: Tests,
  assetIds: ReadonlySet<unknown>,
  reporter: Reporter,
): (JsonObject & { test: string })[] {
  for (const { line } of blocksOf(document, BLOCKS.expect)) reporter.add('EXPECT_NOT_ALLOWED', line);
  const owners = new Map<Block, string>();
  for (const [id, test] of tests) {
    for (const block of testBlocks(test, BLOCKS.check, COUNT_CODES, reporter)) owners.set(block, id);
  }
  const checks = new Map<string, JsonObject & { test: string }>();
  for (const block of blocksOf(document, BLOCKS.check)) {
    const json = readObject(atFence(block), 'CHECK_JSON', reporter);
    if (!json) continue;
    checkDeclaration(json, assetIds);
    const test = owners.get(block);
    if (test === undefined || test !== json.value.test) reporter.add('CHECK_TEST_MISMATCH', block.line);
    else if (!checks.has(test)) checks.set(test, { ...json.value, test });
  }
  return [...checks.values()].sort((a, b) => compareText(a.test, b.test));
}

function checkDeclaration(json: Json, assetIds: ReadonlySet<unknown>): void {
  const { value, flag } = json;
  checkSchema(json, isCheck, codeOf);
  for (const key of Object.keys(KEY_CODES)) if (!(key in value)) flag('CHECK_JSON', [key], 'missing');

  const steps = objectsOf(value.steps);
  if (steps[0] && steps[0].act !== 'open') flag('CHECK_STEPS_INVALID', ['steps', 0, 'act'], 'equals', 'open');
  for (const [index, step] of steps.entries()) {
    const asset = step.act === 'upload' ? step.asset : objectOf(step.value).asset;
    if (asset !== undefined && !assetIds.has(asset)) flag('CHECK_ASSET_UNKNOWN', ['steps', index]);
  }

  const observations = objectsOf(value.observe);
  for (const index of repeatsIn(observations.map(({ id }) => id))) {
    flag('CHECK_OBSERVE_INVALID', ['observe', index, 'id'], 'repeated');
  }
  for (const [index, { after_step: step }] of observations.entries()) {
    if (typeof step === 'number' && step >= steps.length) {
      flag('CHECK_OBSERVE_INVALID', ['observe', index, 'after_step'], 'tooHigh', steps.length - 1);
    }
  }
}
