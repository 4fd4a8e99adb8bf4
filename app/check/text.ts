import { type Finding, formatFinding } from '../../contract/located/finding.ts';
import type { CheckReport } from './files.ts';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const findingsOf = ({ files }: CheckReport): Finding[] => files.flatMap(({ findings }) => findings);

/** Such as "2 files checked: 1 error, 0 warnings". */
export function headline(report: CheckReport): string {
  if (report.files.length === 0) return 'Nothing to check: no Pack, configuration or catalogue';
  const findings = findingsOf(report);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const tally = `${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}`;
  return `${count(report.files.length, 'file')} checked: ${tally}`;
}

/** One line, even if the file's name holds a line break. */
export const findingLine = (finding: Finding): string => formatFinding(finding).replaceAll('\n', ' ');

export const describeCheck = (report: CheckReport): string[] => [
  ...findingsOf(report).map(findingLine),
  `${headline(report)}.`,
];
