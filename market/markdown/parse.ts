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

/** Parses clean text (see `cleanText`), or names the limit that it passes. */
export function parseMarkdown(text: string, withinTime: WithinTime = (work) => work()): Parsed {
  if (text.length > MAX_CHARACTERS && (text.length > 2 * MAX_CHARACTERS || [...text].length > MAX_CHARACTERS))
    return { limit: 'length' };
  const all = text.split('\n');
  if (all.length - Number(text.endsWith('\n')) > MAX_LINES) return { limit: 'lines' };

  const visible = outsideFences(all);
  const copyStart = emailCopyStart(visible);
  const lines = copyStart < 0 ? all : all.slice(0, copyStart);
  const limit = costlyShape(visible.slice(0, lines.length));
  if (limit) return { limit };

  const [open, close] = frontMatterRange(lines) ?? [0, -1];
  const source = lines.map((line, at) => (at <= close ? ' '.repeat(line.length) : line)).join('\n');
  const tree = source.length <= UNTIMED_LENGTH ? toTree(source) : withinTime(() => toTree(source));
  if (!tree) return { limit: 'time' };
  if (isTooDeep(tree)) return { limit: 'depth' };

  const frontMatter = close < 0 ? null : lines.slice(open + 1, close).join('\n');
  return { document: { text, tree, frontMatter, parseInner: (inner) => parseMarkdown(inner, withinTime) } };
}
