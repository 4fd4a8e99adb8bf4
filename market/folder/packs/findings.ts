import type { Finding } from '../../../contract/located/finding.ts';
import type { Language } from '../../../contract/terms.ts';
import { MARKERS } from '../../text/screening/markers.ts';
import { PACK_MESSAGES } from '../../words/tables/packs.ts';
import { createReporter } from '../pack-format/reporter.ts';

/** A record keeps this many findings of a Pack or a result, errors first. `skill-market check` lists all. */
export const MAX_KEPT_FINDINGS = 50;

export const kept = (findings: readonly Finding[]): Finding[] =>
  findings
    .toSorted((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'))
    .slice(0, MAX_KEPT_FINDINGS)
    .sort((a, b) => a.line - b.line);

export const unclearEnd = (line: number | undefined, language: Language): Finding[] =>
  line
    ? [{ code: 'PACK_END_UNCLEAR', severity: 'error', line, message: PACK_MESSAGES[language].unclearEnd }]
    : [];

/** Pasted text is redacted before it is validated, so a marker stands for the fault that was there. */
export function redactionsIn(text: string, language: Language): Finding[] {
  const reporter = createReporter({ language });
  for (const [index, line] of text.split('\n').entries()) {
    if (line.includes(MARKERS.credential)) reporter.add('SECRET', index + 1);
    if (line.includes(MARKERS.residentNumber)) reporter.add('RESIDENT_ID', index + 1);
  }
  return reporter.findings();
}
