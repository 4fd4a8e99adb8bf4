import type { TestJudgement } from '../../../market/folder/pack-format/index.ts';
import { findingLine } from '../text.ts';
import type { Judged } from './judge.ts';

const looksAlike = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a).normalize('NFKC') === JSON.stringify(b).normalize('NFKC');

/** Values are shown as JSON, so that a space or a type is seen, and a line break stays on its line. */
const testLines = ({ test, status, note, mismatches = [] }: TestJudgement): string[] => [
  `${test}: ${status}${note ? ` ${JSON.stringify(note)}` : ''}`,
  ...mismatches.flatMap(({ id, expected, actual }) => [
    `  ${id}${looksAlike(expected, actual) ? ' (they differ only in Unicode form)' : ''}`,
    `    expected ${JSON.stringify(expected)}`,
    `    actual   ${JSON.stringify(actual)}`,
  ]),
];

export function describeJudged({ ok, findings, judgement, reported }: Judged): string[] {
  const lines = [...findings.map(findingLine), ...(judgement?.tests ?? reported ?? []).flatMap(testLines)];
  if (!ok) lines.push('Nothing was judged. Mend the errors above first.');
  if (reported) lines.push("The report is well formed. Its statuses are the rebuilder's own word.");
  if (judgement) {
    const {
      tests_total: tests,
      observations_matched: matched,
      observations_total: total,
    } = judgement.coverage;
    lines.push(`${judgement.pass} of ${tests} tests pass; ${matched} of ${total} observations match.`);
  }
  return lines;
}
