import { holdsDottedId } from '../prose/ids.ts';
import { isValueHeader } from '../vocabulary.ts';
import type { LabelReader, Meaning } from './labels.ts';
import { type Line, textLine } from './line.ts';

const plainLine = (text: string, opens: boolean): Line => textLine(text, { depth: 0, marker: '', opens });

function labelledLines(name: string, cells: string[]): Line[] {
  const values = cells.flatMap((cell) => cell.split('\n')).filter(Boolean);
  if (values.length === 1) return [plainLine(`**${name}**: ${values[0]}`, true)];
  return [plainLine(`**${name}**:`, true), ...values.map((value) => plainLine(value, false))];
}

/** A table of numbered rows that name callers, whatever its columns are called. */
export const tabulatesCalls = (line: Line): boolean =>
  line.kind === 'table' &&
  line.rows.slice(1).every(([first = ''], at) => Number.parseInt(first, 10) === at + 1) &&
  line.rows.slice(1).some((row) => row.some((cell) => holdsDottedId(cell)));

/** A last column of remarks qualifies each value, and holds no items of its own. */
function withRemark(cells: string[]): string[] {
  const [value, remark] = cells;
  return value && remark ? [`${value} (${remark.replaceAll('\n', '; ')})`] : cells;
}

/** A table whose first column, or whose header, is made of labels, as labelled lines. Null for any other. */
export function unfoldLabelTable(rows: string[][], labelOf: LabelReader): Line[] | null {
  const fieldsIn = (cells: string[]): Set<Meaning> =>
    new Set(
      cells.flatMap((cell) => {
        const label = labelOf(cell);
        return label?.fit === 'exact' && label.meaning !== 'other' ? label.meaning : [];
      }),
    );
  const [header = [], ...body] = rows;
  const down = fieldsIn(rows.map(([name = '']) => name));
  const across = fieldsIn(header);
  if (down.size >= 2 && down.size >= across.size) {
    // Markdown makes the first row a header even when it is the first pair.
    const headerIsPair = fieldsIn(header.slice(0, 1)).size > 0 && !isValueHeader(header[1] ?? '');
    const hasRemarks = header.length === 3 && labelOf(header[2] ?? '')?.concepts.has('aside');
    return (headerIsPair ? rows : body).flatMap(([name = '', ...cells]) =>
      labelledLines(name, hasRemarks ? withRemark(cells) : cells),
    );
  }
  if (across.size < 2) return null;
  if (body.length > 1 && (across.has('executionPlan') || across.has('tools'))) {
    return [plainLine('**plan**:', true), { kind: 'table', rows }];
  }
  return header.flatMap((name, column) =>
    labelledLines(
      name,
      body.map((row) => row[column] ?? ''),
    ),
  );
}
