import { BLOCKS } from '../../../contract/pack/terms.ts';
import {
  closingIndex,
  type Fence,
  fenceOf,
  headingId,
  headingOf,
  isBlank,
} from '../../text/markdown/lines.ts';

/** Lines count from 1, in the file as received. `end` is the line after the last line of content. */
interface Span {
  line: number;
  end: number;
}

export interface Block extends Span, Fence {
  content: string;
  closed: boolean;
}

/** What stands under a `##` or `###` heading. */
export interface Section extends Span {
  title: string;
  id: string | null;
  subsections: Section[];
  blocks: Block[];
  hasProse: boolean;
}

export interface PackDocument {
  lines: string[];
  blocks: Block[];
  sections: Section[];
}

/** One pass over the lines. A Pack can be too large, and too odd, for a Markdown parser. */
export function readDocument(text: string): PackDocument {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  const [first, end] = withoutWrapper(lines);
  const inside = lines.slice(0, end);
  const document: PackDocument = { lines, blocks: [], sections: [] };
  // The section, then the subsection, that the current line is in.
  let open: Section[] = [];
  for (let index = first; index < end; index++) {
    const line = lines[index] ?? '';
    const fence = fenceOf(line);
    const heading = headingOf(line);
    const current = open.at(-1);
    if (fence) {
      const block = readBlock(inside, index, fence);
      document.blocks.push(block);
      current?.blocks.push(block);
      index = Math.min(block.end, end) - 1;
    } else if (heading) open = enter(document, open, heading, index + 1);
    else if (current && !isBlank(line)) current.hasProse = true;
    for (const section of open) section.end = index + 2;
  }
  return document;
}

/** Chats put a whole Pack in one more code block, often of only three backticks. */
function withoutWrapper(lines: string[]): [first: number, end: number] {
  const first = lines.findIndex((line) => !isBlank(line));
  const second = lines.findIndex((line, index) => index > first && !isBlank(line));
  const last = lines.findLastIndex((line) => !isBlank(line));
  const [outer, manifest, closing] = [first, second, last].map((index) => fenceOf(lines[index] ?? ''));
  const wrapped =
    outer?.language.startsWith('eolgae-') === false &&
    manifest?.language === BLOCKS.manifest &&
    closing?.language === '';
  return wrapped ? [second, last] : [0, lines.length];
}

function readBlock(lines: string[], start: number, fence: Fence): Block {
  const closing = closingIndex(lines, start, fence);
  const indent = new RegExp(`^ {0,${fence.indent}}`);
  const content = lines.slice(start + 1, closing).map((line) => line.replace(indent, ''));
  return {
    ...fence,
    line: start + 1,
    end: closing + 1,
    content: content.join('\n'),
    closed: closing < lines.length,
  };
}

function enter(
  document: PackDocument,
  open: Section[],
  { level, title }: { level: number; title: string },
  line: number,
): Section[] {
  if (level === 1) return [];
  const [parent] = open;
  if (level > 3 || (level === 3 && !parent)) return open;
  const section = {
    title,
    id: headingId(title),
    line,
    end: line + 1,
    subsections: [],
    blocks: [],
    hasProse: false,
  };
  const outer = level === 3 ? parent : undefined;
  (outer?.subsections ?? document.sections).push(section);
  return outer ? [outer, section] : [section];
}

export const textOf = (document: PackDocument, section: Section): string =>
  document.lines
    .slice(section.line, section.end - 1)
    .join('\n')
    .trim();

export const sectionOf = (sections: Section[], id: string): Section | undefined =>
  sections.find((section) => section.id === id);

export const blocksOf = (holder: { blocks: Block[] }, language: string): Block[] =>
  holder.blocks.filter((block) => block.language === language);

/** Only Hangul is composed: normalising a long run of other combining marks takes quadratic time. */
export const composeHangul = (text: string): string =>
  text.replace(/[\u1100-\u11FF]+/g, (run) => run.normalize('NFC'));
