import type { Golden } from '../../../contract/pack/schemas/records.schema.ts';
import { BLOCKS } from '../../../contract/pack/terms.ts';
import { isBlank } from '../../text/markdown/lines.ts';
import { blocksOf, readDocument, sectionOf } from './document.ts';

/** The Pack with `golden` in place of its golden record, or after its tests. Every other line stays as it is. */
export function withGolden(text: string, golden: Golden): string {
  const document = readDocument(text);
  const lines = text.split('\n');
  const lineEnd = lines[0]?.endsWith('\r') ? '\r' : '';
  const block = [`\`\`\`${BLOCKS.result}`, ...JSON.stringify(golden, null, 2).split('\n'), '```'];
  const [old, ...surplus] = blocksOf(document, BLOCKS.result);
  for (const { line, end } of surplus.toReversed()) lines.splice(line - 1, end - line + 1);

  const testsEnd = (sectionOf(document.sections, 'tests')?.end ?? lines.length + 1) - 1;
  const afterTests = lines.slice(0, testsEnd).findLastIndex((line) => !isBlank(line)) + 1;
  const [start, end] = old ? [old.line - 1, old.end] : [afterTests, afterTests];
  const written = (old ? block : ['', ...block]).map((line) => line + lineEnd);
  return [...lines.slice(0, start), ...written, ...lines.slice(end)].join('\n');
}
