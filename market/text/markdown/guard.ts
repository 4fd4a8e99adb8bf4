import type { Nodes } from 'mdast';
import {
  MAX_INLINE_MARKS,
  MAX_LINE_MARKERS,
  MAX_LINE_PREFIX,
  MAX_MARKERS,
  MAX_TREE_DEPTH,
  type ParseLimit,
} from './limits.ts';

const PREFIX = /^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))*/;
const MARKER = /[-+*>.)]/g;
const RULE = /^ {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,})$/;
/** An underscore inside a word opens nothing, so it costs nothing. */
const INLINE_MARK = /[*[\]]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The limit that these lines pass, if any. Markdown parsers take quadratic time on such shapes. */
export function costlyShape(lines: readonly string[]): ParseLimit | null {
  let markers = 0;
  let inlineMarks = 0;
  for (const line of lines) {
    if (line.trim() === '' || RULE.test(line)) {
      inlineMarks = 0;
      continue;
    }
    const prefix = PREFIX.exec(line)?.[0] ?? '';
    const lineMarkers = count(prefix, MARKER);
    if (lineMarkers > MAX_LINE_MARKERS || prefix.length > MAX_LINE_PREFIX) return 'depth';
    markers += lineMarkers;
    if (markers > MAX_MARKERS) return 'markers';
    const startsItem = /[^\s>]/.test(prefix);
    inlineMarks = (startsItem ? 0 : inlineMarks) + count(line.slice(prefix.length), INLINE_MARK);
    if (inlineMarks > MAX_INLINE_MARKS) return 'punctuation';
  }
  return null;
}

/** Lets every reader of a parsed tree recurse safely. */
export const isTooDeep = (node: Nodes, depth = 0): boolean =>
  depth > MAX_TREE_DEPTH ||
  ('children' in node && node.children.some((child) => isTooDeep(child, depth + 1)));
