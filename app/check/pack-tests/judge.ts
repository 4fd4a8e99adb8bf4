import type { Finding } from '../../../contract/located/finding.ts';
import {
  coreRecord,
  type Judgement,
  judgeResult,
  type PackOptions,
  type Received,
  type Report,
  validatePack,
  validateReport,
  validateResult,
} from '../../../market/folder/pack-format/index.ts';

export interface NamedFile {
  path: string;
  content: Received;
}

/** `ok` means that the result could be judged, not that it passed. */
export interface Judged {
  ok: boolean;
  findings: Finding[];
  judgement: Judgement | null;
  /** For a v1 Pack: the rebuilder's own word, checked for form only. */
  reported?: Report['results'];
}

export const inFile = (file: string, findings: Finding[]): Finding[] =>
  findings.map((finding) => ({ ...finding, file }));

export const refused = (file: string, findings: Finding[]): Judged => ({
  ok: false,
  findings: inFile(file, findings),
  judgement: null,
});

export function judgeFiles(packFile: NamedFile, { path, content }: NamedFile, options: PackOptions): Judged {
  const pack = validatePack(packFile.content, options);
  if (!pack.ok) return refused(packFile.path, pack.findings);
  if (pack.format === 'v3') {
    const message = 'This is a v3 Pack, which has no tests. Only a v1 or v2 Pack has results.';
    return refused(packFile.path, [{ code: 'FORMAT_MISMATCH', severity: 'error', message, line: 1 }]);
  }
  if (pack.format === 'v1') {
    const checked = validateReport(content, pack, options);
    const judged = refused(path, checked.findings);
    return checked.ok ? { ...judged, ok: true, reported: checked.report.results } : judged;
  }
  const { core } = coreRecord(pack, packFile.content);
  const checked = validateResult(content, core, options);
  if (!checked.ok) return refused(path, checked.findings);
  return { ok: true, findings: inFile(path, checked.findings), judgement: judgeResult(core, checked.result) };
}

export const passed = ({ ok, judgement, reported = [] }: Judged): boolean =>
  ok && judgement?.all_pass !== false && reported.every(({ status }) => status === 'pass');
