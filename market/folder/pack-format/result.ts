import { type Finding, hasError } from '../../../contract/located/finding.ts';
import type { Result } from '../../../contract/pack/schemas/records.schema.ts';
import { isGolden, isResult } from '../../../contract/pack/schemas/records.validators.ts';
import { BLOCKS, MAX_CUSTOM_TEXT, MAX_RESULT_BYTES, RESULT_FORMAT } from '../../../contract/pack/terms.ts';
import { toBytes } from '../../../contract/text.ts';
import { checksDigest } from './checks.ts';
import type { CoreRecord } from './core-record.ts';
import { blocksOf, type PackDocument, sectionOf } from './document.ts';
import type { Received } from './intake.ts';
import { atFence, checkSchema, type Json, type JsonSource, readObject } from './json-block.ts';
import { checkEntries, checkSubject, findRecord } from './records.ts';
import { createReporter, type PackOptions, type Reporter } from './reporter.ts';
import { hasExactly, type JsonObject, listOf, objectOf, objectsOf } from './values.ts';

/** A Pack as far as it could be read. */
interface Subject {
  manifest: JsonObject;
  checks: readonly (JsonObject & { test: string })[];
}

export type ValidatedResult = { findings: Finding[] } & ({ ok: true; result: Result } | { ok: false });

/** Checks a rebuild's result against a Pack's core record alone. */
export function validateResult(received: Received, core: CoreRecord, options?: PackOptions): ValidatedResult {
  const reporter = createReporter(options);
  const source = findRecord(received, 'RESULT', reporter);
  const json = source && checkMeasured(source, 'rebuild', core, reporter);
  if (json) checkRebuild(json, core);
  const findings = reporter.findings();
  return json && !hasError(findings)
    ? { ok: true, findings, result: json.value as Result }
    : { ok: false, findings };
}

export function checkGolden(document: PackDocument, subject: Subject, reporter: Reporter): JsonObject | null {
  const [block, ...others] = blocksOf(document, BLOCKS.result);
  for (const { line } of others) reporter.add('GOLDEN_DUPLICATE', line);
  if (!block) {
    reporter.add('GOLDEN_MISSING', sectionOf(document.sections, 'tests')?.line ?? 1);
    return null;
  }
  const json = checkMeasured(atFence(block), 'original', subject, reporter);
  for (const [index, { status }] of objectsOf(json?.value.tests).entries()) {
    if (status !== 'ran') json?.flag('GOLDEN_NOT_RAN', ['tests', index, 'status'], 'equals', 'ran');
  }
  return json?.value ?? null;
}

function checkMeasured(
  source: JsonSource,
  role: 'original' | 'rebuild',
  subject: Subject,
  reporter: Reporter,
): Json | null {
  const size = toBytes(source.content).length;
  if (size > MAX_RESULT_BYTES) {
    reporter.add('RESULT_TOO_LARGE', source.lineInFile(1), { kind: 'size', value: size });
    return null;
  }
  const json = readObject(source, 'RESULT_JSON', reporter);
  if (!json) return null;
  const { value, flag } = json;
  const { pack_id, version } = subject.manifest;
  const tests = listOf(subject.manifest.tests);
  checkSchema(json, role === 'original' ? isGolden : isResult, () => 'RESULT_FIELD_INVALID');
  if (value.format !== RESULT_FORMAT) flag('RESULT_FORMAT', ['format'], 'equals', RESULT_FORMAT);
  if (value.role !== role) flag('RESULT_ROLE', ['role'], 'equals', role);
  checkSubject(json, 'RESULT', { pack_id, pack_version: version });
  // While a test lacks a readable declaration there is no digest to compare with.
  if (subject.checks.length === new Set(tests).size && value.checks_sha256 !== checksDigest(subject)) {
    flag('RESULT_CHECKS_MISMATCH', ['checks_sha256']);
  }
  checkEntries(json, 'RESULT', tests);
  checkObservations(json, subject);
  return json;
}

function checkObservations({ value, flag }: Json, { checks }: Subject): void {
  const declared = new Map<unknown, Set<unknown>>(
    checks.map(({ test, observe }) => [test, new Set(objectsOf(observe).map(({ id }) => id))]),
  );
  for (const [index, { test, status, observations }] of objectsOf(value.tests).entries()) {
    const ids = declared.get(test);
    if (status === 'ran' && ids && !hasExactly(observations, ids)) {
      flag('RESULT_OBSERVATIONS_MISMATCH', ['tests', index, 'observations']);
    }
  }
}

function checkRebuild(json: Json, { sha256, manifest }: CoreRecord): void {
  const { value, flag } = json;
  checkSubject(json, 'RESULT', { pack_sha256: sha256 });
  const forms = manifest.delivery.allowed_forms;
  if (!forms.some((form) => form === value.form))
    flag('RESULT_FORM_INVALID', ['form'], 'oneOf', forms.join(', '));

  const applied = objectOf(value.customization);
  const fits = manifest.customization.every(({ id, kind, default: preset }) => {
    const chosen = applied[id];
    if (typeof chosen !== 'string') return false;
    return kind === 'text'
      ? [...chosen].length <= MAX_CUSTOM_TEXT
      : chosen === preset || /^[0-9a-f]{64}$/.test(chosen);
  });
  if (!fits || !hasExactly(value.customization, new Set(manifest.customization.map(({ id }) => id)))) {
    flag('RESULT_CUSTOMIZATION_INVALID', ['customization']);
  }
}
