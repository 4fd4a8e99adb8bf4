// Where a pasted Pack ends. Markdown cannot tell: a Pack has fences of its own, and no end mark.

import { BLOCKS } from '../../../contract/pack/terms.ts';
import {
  closes,
  closingIndex,
  type Fence,
  fenceOf,
  headingId,
  headingOf,
  isBlank,
} from '../../text/markdown/lines.ts';

/** Indexes of lines: from `start`, up to but without `end`. */
export interface Lines {
  start: number;
  end: number;
}

export interface PastedPack extends Lines {
  /** The Pack itself, without a fence around it. */
  text: Lines;
  /** From its manifest to its last heading or block. Before or after that, a result is not the Pack's. */
  certain: Lines;
  /** Of a bare Pack: the first line of `text` that may as well be the post's. */
  doubtful?: number;
}

export const isCommandLine = (line: string): boolean => /^\s*\/market\b/i.test(line);

const OWN_BLOCKS: readonly string[] = [BLOCKS.asset, BLOCKS.check, BLOCKS.expect, BLOCKS.result];

function nextFence(lines: readonly string[], after: number): { index: number; fence: Fence } | null {
  for (let index = after + 1; index < lines.length; index++) {
    const fence = fenceOf(lines[index] ?? '');
    if (fence) return { index, fence };
  }
  return null;
}

/** The Pack that the fence at `start` begins or wraps, if any. `level` is that of the heading above it. */
export function pastedAt(
  lines: readonly string[],
  start: number,
  fence: Fence,
  level: number,
): PastedPack | null {
  if (fence.language === BLOCKS.manifest) return bare(lines, start, level);
  const manifest = nextFence(lines, start);
  if (fence.language.startsWith('eolgae-') || manifest?.fence.language !== BLOCKS.manifest) return null;
  const certainEnd = lastPart(lines, manifest.index).end;
  const closing = wrapperEnd(lines, { start: manifest.index, end: certainEnd }, fence);
  const certain = { start: manifest.index, end: Math.min(certainEnd, closing) };
  const end = Math.min(closing + 1, lines.length);
  return { start, end, text: { start: start + 1, end: closing }, certain };
}

/** The line after the last section heading or Pack block that follows the manifest at `start`. */
function lastPart(lines: readonly string[], start: number): { end: number; inSection: boolean } {
  const last = { end: start + 1, inSection: false };
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const fence = fenceOf(line);
    if (fence && index > start && fence.language === BLOCKS.manifest) break;
    if (fence && (index === start || OWN_BLOCKS.includes(fence.language))) {
      const closing = closingIndex(lines, index, fence);
      const inside = lines.slice(index + 1, closing);
      // Only an asset may hold a manifest. Any other block was left open, and the next Pack begins in it.
      if (
        fence.language !== BLOCKS.asset &&
        inside.some((each) => fenceOf(each)?.language === BLOCKS.manifest)
      )
        break;
      const isGolden = inside.some((each) => /"role"\s*:\s*"original"/.test(each));
      if (fence.language !== BLOCKS.result || isGolden) last.end = Math.min(closing + 1, lines.length);
      index = closing;
    } else if (headingId(headingOf(line)?.title ?? ''))
      Object.assign(last, { end: index + 1, inSection: true });
  }
  return last;
}

/** Its last section runs to the next heading that is the post's: in a form, that is the next `###`. */
function bare(lines: readonly string[], start: number, level: number): PastedPack {
  const { end: certainEnd, inSection } = lastPart(lines, start);
  let end = certainEnd;
  while (inSection && end < lines.length) {
    const line = lines[end] ?? '';
    const fence = fenceOf(line);
    const startsPack =
      fence && [fence, nextFence(lines, end)?.fence].some((each) => each?.language === BLOCKS.manifest);
    const heading = headingOf(line);
    if (startsPack || isCommandLine(line) || (heading && heading.level <= Math.max(2, level))) break;
    end = Math.min(lines.length, (fence ? closingIndex(lines, end, fence) : end) + 1);
  }
  const doubtful = firstDoubtful(lines, { start: certainEnd, end });
  return {
    start,
    end,
    text: { start, end },
    certain: { start, end: certainEnd },
    ...(doubtful && { doubtful }),
  };
}

const ITEM = /^\s*(?:(?:[-*+]|\d+[.)])\s|\|)/;
const SENTENCE_END = /[.!?。！？][\s"'”’)*_`]*$/;
/** A shorter line was not broken for its width. */
const WRAPPED_WIDTH = 60;

/** A section cannot be empty, so one paragraph, list or table is surely its own. What follows may be anybody's. */
function firstDoubtful(lines: readonly string[], { start, end }: Lines): number | undefined {
  // After a block of the Pack's, the section has its content already.
  let above = headingOf(lines[start - 1] ?? '') ? null : '';
  let inList = false;
  for (let index = start; index < end; index++) {
    const line = lines[index] ?? '';
    if (isBlank(line)) continue;
    const fence = fenceOf(line);
    const isItem: boolean = ITEM.test(line) || (inList && /^\s/.test(line));
    const goesOn =
      above === null ||
      above.trimEnd().endsWith(':') ||
      (inList && isItem) ||
      (lines[index - 1] === above && !fence && isWrapped(above, line));
    if (!goesOn) return index;
    inList = isItem;
    above = fence ? '' : line;
    if (fence) index = closingIndex(lines, index, fence);
  }
  return undefined;
}

const isWrapped = (above: string, line: string): boolean =>
  above !== '' && !SENTENCE_END.test(above) && (above.length >= WRAPPED_WIDTH || /^\p{Ll}/u.test(line));

/** The line that closes the wrapper, or the number of lines. Chats often wrap with only three backticks. */
function wrapperEnd(lines: readonly string[], certain: Lines, wrapper: Fence): number {
  for (let next = nextFence(lines, certain.start - 1); next; ) {
    const { index, fence } = next;
    if (closes(lines[index] ?? '', wrapper) && !opensInnerBlock(lines, index, certain.end)) return index;
    const closing = closingIndex(lines, index, fence);
    // A block that the Pack leaves open does not take a longer wrapper's end for its own.
    if (fence.marker.length < wrapper.marker.length && closes(lines[closing] ?? '', wrapper)) return closing;
    next = nextFence(lines, closing);
  }
  return lines.length;
}

/** A bare fence is the Pack's own if it has a partner, and the Pack or its wrapper goes on after that. */
function opensInnerBlock(lines: readonly string[], index: number, certainEnd: number): boolean {
  const partner = nextFence(lines, index);
  if (partner?.fence.language !== '') return false;
  return partner.index < certainEnd || nextFence(lines, partner.index)?.fence.language === '';
}
