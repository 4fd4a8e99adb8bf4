import type { Blockquote, Heading, Html, List, Paragraph, RootContent } from 'mdast';
import { MAX_CHARACTERS } from '../../text/markdown/limits.ts';
import type { MarkdownDocument } from '../../text/markdown/parse.ts';
import { isPlainlyProgram } from './code.ts';
import { cellText, htmlLines, LINE_BREAK, Unread } from './html.ts';
import { definitionsIn, type InlineContext, inlineText, onlyPictures, sourceOf } from './inline.ts';
import { isNumbered, type Line, type QuoteLine, type TextLine, textLine, tidy } from './line.ts';
import { withTagsAsText } from './tags.ts';

interface Walk extends InlineContext {
  lines: (Line | QuoteLine)[];
}

interface Item {
  marker: string;
  number: number | undefined;
  checked: boolean | undefined;
}

const WRAPPED_LENGTH = 50;
const COMMAND = /^\/market\b/i;
const ALERT =
  /^>\s*(?:\[!(?:note|tip|important|warning|caution)\]|\*\*(?:note|tip|important|warning|caution|주의|경고|중요|참고):?\*\*)/i;
const ALERT_MARK = /^\[!\w+\] ?|^(?:note|tip|important|warning|caution|주의|경고|중요|참고)(?:: ?|$)/i;
const COMPARISON = /^>(?:=| ?[-+$€£₩]?\d(?!\d*[.)] ))/;

/** A wrapped line goes on in lower case after one that did not end, and so does a step typed below its caller. */
function continues(before: TextLine, text: string): boolean {
  if (isNumbered(before) && /^[a-z][\w./-]+:$/.test(before.text)) return !/[:：]/.test(text);
  return /^[a-z(][^:：]*$/.test(text) && before.text.length > WRAPPED_LENGTH && !/[.!?:;]$/.test(before.text);
}

function addParagraph(walk: Walk, node: Paragraph | Heading, depth: number, item?: Item): void {
  const source = sourceOf(node, walk.source).split('\n');
  let previous: Line | undefined;
  for (const [at, row] of inlineText(node.children, walk).split('\n').entries()) {
    // Markdown keeps an unindented line inside the list item above it. Its writer meant it to stand alone.
    const indented = at === 0 || /^\s/.test(source[at] ?? '');
    for (const raw of row.split(LINE_BREAK)) {
      const marker = previous ? '' : (item?.marker ?? '');
      const line = textLine(raw, { depth: indented ? depth : 0, marker, opens: !previous });
      if (COMMAND.test(line.text) || (line.text === '' && !marker)) continue;
      if (previous?.kind === 'text' && !line.marker && continues(previous, line.text)) {
        previous.text += ` ${line.text}`;
        continue;
      }
      if (marker) line.number = item?.number;
      if (marker) line.checked = item?.checked;
      walk.lines.push(line);
      previous = line;
    }
  }
}

function addList(walk: Walk, list: List, depth: number): void {
  for (const { children, checked, position } of list.children) {
    const start = position?.start.offset ?? 0;
    const typed = /^\s*(\d+[.)]|\S)/.exec(walk.source.slice(start, start + 16))?.[1] ?? '-';
    const [marker, number] = [typed.replace(/\d+/, '1'), Number.parseInt(typed, 10) || undefined];
    for (const [at, child] of children.entries()) {
      addBlock(
        walk,
        child,
        depth + 1,
        at === 0 ? { marker, number, checked: checked ?? undefined } : undefined,
      );
    }
  }
}

function addHeading(walk: Walk, node: Heading, depth: number, item?: Item): void {
  const text = inlineText(node.children, walk);
  // A rule or a bare dash typed under ordinary lines makes them a heading by accident.
  if (item || text.includes('\n')) addParagraph(walk, node, depth, item);
  else walk.lines.push({ kind: 'heading', text: tidy(text), level: node.depth });
}

function addHtml(walk: Walk, node: Html, depth: number, item?: Item): void {
  for (const [at, line] of htmlLines(walk.rewritten.get(node) ?? node.value, walk.unread).entries()) {
    if (line.kind !== 'text') walk.lines.push(line);
    else walk.lines.push({ ...line, depth: line.depth + depth, ...(at === 0 && !line.marker ? item : {}) });
  }
}

/** The lines of a quotation's blocks. A tag left open in it ends with it. */
function linesOfBlocks(walk: Walk, blocks: RootContent[], depth: number): Walk['lines'] {
  const inner: Walk = { ...walk, lines: [], unread: new Unread() };
  for (const block of blocks) addBlock(inner, block, depth);
  walk.addressRoom = inner.addressRoom;
  return inner.lines;
}

function addAlert(walk: Walk, { children }: Blockquote, depth: number, item?: Item): void {
  const inner = linesOfBlocks(walk, children, depth);
  const [first] = inner;
  if (first?.kind === 'text') {
    inner.splice(0, 1, { ...first, text: first.text.replace(ALERT_MARK, ''), bold: undefined });
  }
  for (const [at, line] of inner.filter((line) => line.kind !== 'text' || line.text).entries()) {
    walk.lines.push(
      line.kind === 'text' ? { ...line, alert: true, ...(at === 0 && { opens: true, ...item }) } : line,
    );
  }
}

/** Markdown takes an alert for a quotation, and so it does a line that starts with "greater than". */
function addQuote(walk: Walk, node: Blockquote, depth: number, item?: Item): void {
  const source = sourceOf(node, walk.source);
  if (ALERT.test(source)) addAlert(walk, node, depth, item);
  else if (item || COMPARISON.test(source)) {
    for (const [at, row] of source
      .replace(/<!--[\s\S]*?(?:-->|$)/g, '')
      .split('\n')
      .entries()) {
      const own = at === 0 ? item : undefined;
      walk.lines.push({ ...textLine(row, { depth, marker: own?.marker ?? '', opens: at === 0 }), ...own });
    }
  } else {
    const inner = linesOfBlocks(walk, node.children, 0);
    for (const line of inner) {
      const texts = line.kind === 'table' ? line.rows.flat() : 'text' in line ? [line.text] : [];
      for (const text of texts) walk.lines.push({ kind: 'quote', text: tidy(text) });
    }
  }
}

function addProse(walk: Walk, node: Paragraph, depth: number, item?: Item): void {
  const source = sourceOf(node, walk.source);
  if (item || walk.unread.active) addParagraph(walk, node, depth, item);
  else if (isPlainlyProgram(source) && !source.includes('<!--'))
    walk.lines.push({ kind: 'code', text: source, lang: '', depth });
  else if (onlyPictures(node.children))
    walk.lines.push({ kind: 'quote', text: tidy(inlineText(node.children, walk)) });
  else addParagraph(walk, node, depth);
}

function addBlock(walk: Walk, node: RootContent, depth: number, item?: Item): void {
  const { lines, unread } = walk;
  if (node.type === 'html') addHtml(walk, node, depth, item);
  else if (node.type === 'paragraph') addProse(walk, node, depth, item);
  else if (unread.active) unread.pass(sourceOf(node, walk.source));
  else if (node.type === 'blockquote') addQuote(walk, node, depth, item);
  else if (node.type === 'heading') addHeading(walk, node, depth, item);
  else if (node.type === 'list') addList(walk, node, depth);
  else if (node.type === 'thematicBreak') lines.push({ kind: 'break' });
  else if (node.type === 'code')
    lines.push({ kind: 'code', text: node.value, lang: node.lang?.toLowerCase() ?? '', depth });
  else if (node.type === 'table') {
    const rows = node.children.map((row) =>
      row.children.map((cell) => cellText(inlineText(cell.children, walk))),
    );
    lines.push({ kind: 'table', rows });
  }
}

/** The lines that a reader sees, without comments or commands. Quotations are set apart. */
export function flatten({ text, tree }: MarkdownDocument): (Line | QuoteLine)[] {
  const walk: Walk = {
    source: text,
    lines: [],
    unread: new Unread(),
    // The first definition of a name is the one that counts.
    addresses: new Map(definitionsIn(tree).reverse()),
    addressRoom: MAX_CHARACTERS,
    rewritten: withTagsAsText(tree, text),
  };
  for (const node of tree.children) {
    addBlock(walk, node, 0);
    const quoted = tidy(walk.unread.takeQuoted());
    if (quoted) walk.lines.push({ kind: 'quote', text: quoted });
  }
  return walk.lines;
}
