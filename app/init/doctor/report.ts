import { DOCTOR_MESSAGES } from '../../../market/words/tables/doctor.ts';
import type { DoctorReport } from './doctor.ts';
import type { Finding } from './finding.ts';

/** Columns in a terminal, where a Hangul syllable takes two. */
const widthOf = (text: string): number => text.replace(/\p{Script=Hangul}/gu, '  ').length;

export const isNothingChecked = ({ counts, findings }: DoctorReport): boolean =>
  counts.unchecked === findings.length;

export function describeDoctor(report: DoctorReport): string {
  const { repository, language, counts, findings } = report;
  const words = DOCTOR_MESSAGES[language];
  const margin = Math.max(...Object.values(words.statuses).map(widthOf)) + 2;
  const describe = ({ status, text, advice, url }: Finding, index: number): string[] => {
    const label = words.statuses[status];
    // One obstacle often stops several checks in a row. It is told once, after the last.
    const isToldNext = status === 'unchecked' && !url && findings[index + 1]?.advice === advice;
    const details =
      status === 'ok' ? [] : [!isToldNext && advice, url].filter((line) => typeof line === 'string');
    return [
      label + ' '.repeat(margin - widthOf(label)) + text,
      ...details.map((line) => `${' '.repeat(margin)}  ${line}`),
    ];
  };
  const summary = isNothingChecked(report) ? words.nothingChecked : words.summary(counts);
  return [words.heading(repository), '', ...findings.flatMap(describe), '', summary].join('\n');
}
