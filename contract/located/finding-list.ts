import { type Finding, formatFinding } from './finding.ts';

export const MAX_FAULTS_SHOWN = 50;

/** The message that refuses a file: what it is, then its errors, one a line. */
export function cannotBeUsed(what: string, findings: readonly Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const lines = errors.slice(0, MAX_FAULTS_SHOWN).map(formatFinding);
  if (errors.length > lines.length) lines.push(`and ${errors.length - lines.length} more`);
  return [`The ${what} cannot be used:`, ...lines].join('\n');
}
