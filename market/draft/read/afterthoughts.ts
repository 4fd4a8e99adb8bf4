import { isAfterthought } from '../vocabulary.ts';
import { isNumbered, type Line, type QuoteLine, type TextLine } from './line.ts';

/** The numbered list goes on after this paragraph. */
const goesOn = (item: TextLine, next: Line | QuoteLine | undefined): boolean =>
  isNumbered(item) &&
  next?.kind === 'text' &&
  next.marker === item.marker &&
  next.number === (item.number ?? 0) + 1;

/** A paragraph that qualifies the list item above it belongs to that item, indented or not. */
export function withAfterthoughtsNested(lines: (Line | QuoteLine)[]): (Line | QuoteLine)[] {
  let item: TextLine | undefined;
  return lines.map((line, at) => {
    if (line.kind !== 'text') {
      if (line.kind !== 'code') item = undefined;
    } else if (line.depth > 0) {
      if (line.marker && line.depth === 1) item = line;
    } else if (item && !/[:：]$/.test(line.text) && isAfterthought(line.text)) return { ...line, depth: 1 };
    else if (
      item &&
      line.opens &&
      /[.!]$/.test(line.text) &&
      !/[:：]/.test(line.text) &&
      goesOn(item, lines[at + 1]) &&
      item.text.includes(' ')
    ) {
      return { ...line, depth: 1 };
    } else item = undefined;
    return line;
  });
}
