import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { emailCopyStart } from './email.ts';
import { outsideFences } from './fences.ts';
import { costlyShape, isTooDeep } from './guard.ts';
import { MAX_CHARACTERS, MAX_LINES, type ParseLimit } from './limits.ts';

export type { ParseLimit };

/** Runs `work`, or gives `undefined` when it takes too long. */
export type WithinTime = <T>(work: () => T) => T | undefined;

export interface MarkdownDocument {
  /** The whole text. Node positions index into it. */
  text: string;
  /** Without the front matter and the trailing copy of an e-mail. */
  tree: Root;
  frontMatter: string | null;
  /** Parses text found inside this document, such as a pasted file, under the same limits. */
  parseInner: (text: string) => Parsed;
}

export type Parsed = { document: MarkdownDocument } | { limit: ParseLimit };

/** Behind the guard, no text this short can stall the parser, and a timer starts a thread. */
const UNTIMED_LENGTH = 2500;
const FRONT_MATTER_KEY = /^["']?[\p{L}_][\p{L}\d_ -]{0,40}["']?:/u;

const plain = unified().use(remarkParse).freeze();
const extended = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable(), gfmTaskListItem()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown(), gfmTaskListItemFromMarkdown()])
  .freeze();

/** The extensions slow every line down, so only text that may need them pays. */
const toTree = (source: string): Root => (/\||\[[ xX]\]/.test(source) ? extended : plain).parse(source);

/** The indexes of the lines that open and close the front matter. */
function frontMatterRange(lines: readonly string[]): [number, number] | null {
  const open = lines.findIndex((line) => line.trim() !== '');
  if (lines[open]?.trim() !== '---') return null;
  const close = lines.findIndex((line, at) => at > open && /^(?:---|\.\.\.)\s*$/.test(line));
  const first = lines.find((line, at) => at > open && line.trim() !== '' && !line.startsWith('#'));
  return close > 0 && FRONT_MATTER_KEY.test(first?.trim() ?? '') ? [open, close] : null;
}

function sizeLimit(text: string): ParseLimit | null {
  if (text.length > MAX_CHARACTERS && (text.length > 2 * MAX_CHARACTERS || [...text].length > MAX_CHARACTERS))
    return 'length';
  return text.split('\n').length - Number(text.endsWith('\n')) > MAX_LINES ? 'lines' : null;
}

/** Parses all of a clean text (see `cleanText`) as GitHub shows it, or names the limit that it passes. */
export function parseWhole(
  text: string,
  withinTime: WithinTime = (work) => work(),
): { tree: Root } | { limit: ParseLimit } {
  const limit = sizeLimit(text) ?? costlyShape(outsideFences(text.split('\n')));
  if (limit) return { limit };
  const tree = text.length <= UNTIMED_LENGTH ? toTree(text) : withinTime(() => toTree(text));
  if (!tree) return { limit: 'time' };
  return isTooDeep(tree) ? { limit: 'depth' } : { tree };
}

/** As `parseWhole`, for what a post says: its front matter and the trailing copy of an e-mail are set apart. */
export function parseMarkdown(text: string, withinTime?: WithinTime): Parsed {
  const limit = sizeLimit(text);
  if (limit) return { limit };
  const all = text.split('\n');
  const copyStart = emailCopyStart(outsideFences(all));
  const lines = copyStart < 0 ? all : all.slice(0, copyStart);
  const [open, close] = frontMatterRange(lines) ?? [0, -1];
  const source = lines.map((line, at) => (at <= close ? ' '.repeat(line.length) : line)).join('\n');
  const parsed = parseWhole(source, withinTime);
  if ('limit' in parsed) return parsed;

  const frontMatter = close < 0 ? null : lines.slice(open + 1, close).join('\n');
  return {
    document: { text, ...parsed, frontMatter, parseInner: (inner) => parseMarkdown(inner, withinTime) },
  };
}
