import { type Finding, hasError } from '../../../contract/located/finding.ts';
import type { ManifestV1 } from '../../../contract/pack/schemas/manifest.schema.ts';
import type { Report } from '../../../contract/pack/schemas/records.schema.ts';
import { isReport } from '../../../contract/pack/schemas/records.validators.ts';
import { REPORT_FORMAT } from '../../../contract/pack/terms.ts';
import type { Received } from './intake.ts';
import { checkSchema, readObject } from './json-block.ts';
import { checkEntries, checkSubject, findRecord } from './records.ts';
import { createReporter, type PackOptions } from './reporter.ts';

export type ValidatedReport = { findings: Finding[] } & ({ ok: true; report: Report } | { ok: false });

/** Checks a rebuilder's own account against the valid v1 Pack that it is about. */
export function validateReport(
  received: Received,
  { sha256, manifest }: { sha256: string; manifest: Pick<ManifestV1, 'pack_id' | 'version' | 'tests'> },
  options?: PackOptions,
): ValidatedReport {
  const reporter = createReporter(options);
  const source = findRecord(received, 'REPORT', reporter);
  const json = source && readObject(source, 'REPORT_JSON', reporter);
  if (json) {
    checkSchema(json, isReport, () => 'REPORT_FIELD_INVALID');
    if (json.value.format !== REPORT_FORMAT) json.flag('REPORT_FORMAT', ['format'], 'equals', REPORT_FORMAT);
    checkSubject(json, 'REPORT', {
      pack_id: manifest.pack_id,
      pack_version: manifest.version,
      pack_sha256: sha256,
    });
    checkEntries(json, 'REPORT', manifest.tests);
  }
  const findings = reporter.findings();
  return json && !hasError(findings)
    ? { ok: true, findings, report: json.value as Report }
    : { ok: false, findings };
}
