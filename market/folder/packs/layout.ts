// What each line of a post is. Found without a Markdown parser, for which a pasted Pack may be too much.

import { emailCopyStart } from '../../text/markdown/email.ts';
import { closingIndex, fenceOf, headingOf, isBlank } from '../../text/markdown/lines.ts';
import { type PastedPack, pastedAt } from './pasted.ts';

export interface Layout {
  packs: PastedPack[];
  /** Whether each line is the author's own and is shown: not quoted, hidden or a copy of an e-mail. */
  own: boolean[];
  /** The author's own prose, without code. */
  prose: string[];
}

const QUOTE = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?>/;
/** A quote also takes the plain lines that directly follow it. */
const ENDS_QUOTE = /^\s*(?:$|<|(?:[-*+]|1[.)])\s)/;
const HIDING = /`[^`]*`|<!--|<blockquote\b/gi;
const ENDS: Record<string, RegExp> = { '<!--': /-->/g, '<blockquote': /<\/blockquote>/gi };

/** The part of a line that is shown as prose, and the end that is still awaited after it. */
function shownPart(
  line: string,
  awaited: RegExp | undefined,
): { shown: string; awaited: RegExp | undefined } {
  let shown = '';
  for (let at = 0, end = awaited; ; ) {
    const pattern = end ?? HIDING;
    pattern.lastIndex = at;
    const found = pattern.exec(line);
    if (!end) shown += `${line.slice(at, found?.index)} `;
    if (!found) return { shown, awaited: end };
    at = pattern.lastIndex;
    end = end ? undefined : ENDS[found[0].toLowerCase()];
  }
}

export function layoutOf(lines: readonly string[]): Layout {
  const layout: Layout = { packs: [], own: lines.map(() => false), prose: lines.map(() => '') };
  let awaited: RegExp | undefined;
  let quoted = false;
  let level = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const fence = awaited ? null : fenceOf(line);
    const heading = headingOf(line);
    quoted = QUOTE.test(line) || (quoted && !fence && !heading && !ENDS_QUOTE.test(line));
    if (fence) {
      const pack = pastedAt(lines, index, fence, level);
      const end = pack?.end ?? closingIndex(lines, index, fence) + 1;
      if (pack) layout.packs.push(pack);
      layout.own.fill(true, index, end);
      index = end - 1;
    } else if (!quoted) {
      const part = shownPart(line, awaited);
      layout.own[index] = !isBlank(part.shown) || (!awaited && line.includes('`'));
      layout.prose[index] = part.shown;
      awaited = part.awaited;
      level = heading ? Math.min(heading.level, 3) : level;
    }
  }
  return withoutEmailCopy(layout, lines);
}

function withoutEmailCopy({ packs, own, prose }: Layout, lines: readonly string[]): Layout {
  const start = emailCopyStart(lines.map((line, index) => (own[index] && !prose[index] ? '' : line)));
  if (start < 0) return { packs, own, prose };
  return {
    packs: packs.filter((pack) => pack.start < start),
    own: own.fill(false, start),
    prose: prose.slice(0, start),
  };
}
