/** One fault in a file. Printing it, as text, JSON or an annotation, is someone else's job. */
export interface Finding {
  code: string;
  severity: 'error' | 'warning';
  /** What is wrong, and how to fix it. */
  message: string;
  file?: string;
  /** 1-based, in the file as received. */
  line: number;
}

export const hasError = (findings: readonly Finding[]): boolean =>
  findings.some((finding) => finding.severity === 'error');

/** As a compiler prints it. */
export const formatFinding = ({ file, line, severity, code, message }: Finding): string =>
  `${file ?? 'line'}:${line}: ${severity} ${code}: ${message}`;
