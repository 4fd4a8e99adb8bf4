import type { LabelReader } from './labels.ts';
import { type Line, textLine } from './line.ts';

function cellLines(name: string, cells: string[]): Line[] {
  const values = cells.flatMap((cell) => cell.split('\n')).filter(Boolean);
  const [only] = values;
  if (values.length === 1) return [textLine(`**${name}**: ${only}`, { depth: 0, marker: '', opens: true })];
  return [
    textLine(`**${name}**:`, { depth: 0, marker: '', opens: true }),
    ...values.map((value) => textLine(value, { depth: 0, marker: '', opens: false })),
  ];
}

/** A table whose first column, or whose header, is made of labels, as labelled lines. Null for any other. */
export function unfoldLabelTable(rows: string[][], labelOf: LabelReader): Line[] | null {
  const fieldsIn = (cells: string[]): number =>
    new Set(
      cells
        .map((cell) => labelOf(cell))
        .filter((label) => label?.fit === 'exact' && label.meaning !== 'other')
        .map((label) => label?.meaning),
    ).size;
  const [header = [], ...body] = rows;
  const down = fieldsIn(rows.map(([name = '']) => name));
  const across = fieldsIn(header);
  if (down >= 2 && down >= across) {
    const titled =
      labelOf(header[0] ?? '')?.fit !== 'exact' ||
      (header.length > 1 &&
        header
          .slice(1)
          .every((cell) => /^(?:value|answer|details?|description|content|내용|값|설명)$/i.test(cell)));
    return (titled ? body : rows).flatMap(([name = '', ...cells]) => cellLines(name, cells));
  }
  if (across < 2) return null;
  if (
    header.some((name) => ['executionPlan', 'tools'].includes(labelOf(name)?.meaning ?? '')) &&
    body.length > 1
  ) {
    return [...cellLines('plan', []), { kind: 'table', rows }];
  }
  return header.flatMap((name, column) =>
    cellLines(
      name,
      body.map((row) => row[column] ?? ''),
    ),
  );
}
