import { linesWhere, type Passage } from './passage.ts';

/** What stands where a value was. Screening runs after redaction, so these are also what it flags. */
export const MARKERS = {
  credential: '[REDACTED:credential]',
  residentNumber: '[REDACTED:resident-number]',
} as const;

export const linesMarked = ({ source }: Passage, marker: string): number[] =>
  source.includes(marker) ? linesWhere(source, (line) => line.includes(marker)) : [];
