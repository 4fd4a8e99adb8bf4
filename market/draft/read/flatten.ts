import type { Heading, List, Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { MarkdownDocument } from '../../text/markdown/parse.ts';
import { cellText, htmlLines, inlineTag, LINE_BREAK, Unread } from './html.ts';
import { isNumbered, type Line, type TextLine, textLine, tidy } from './line.ts';

interface Walk {
  source: string;
  lines: Line[];
  unread: Unread;
}

interface Item {
  marker: string;
  number: number | undefined;
  checked: boolean;
}

const WRAPPED_LENGTH = 50;
const COMMAND = /^\/market\b/i;

function phraseText(node: PhrasingContent, unread: Unread): string {
  if (node.type === 'html') return inlineTag(node.value, unread);
  if (unread.active) return '';
  if (node.type === 'text') return node.value;
  if (node.type === 'inlineCode') return `\`${node.value.replaceAll('\n', ' ')}\``;
  if (node.type === 'break') return '\n';
  if (!('children' in node)) return '';
  const text = inlineText(node.children, unread);
  if (node.type === 'strong') return `**${text}**`;
  const showsAddress = node.type === 'link' && /^https?:/.test(node.url) && node.url !== text;
  return showsAddress ? `${text} (${node.url})` : text;
}

const inlineText = (nodes: PhrasingContent[], unread: Unread): string =>
  nodes.map((node) => phraseText(node, unread)).join('');

/** A wrapped line goes on in lower case after one that did not end, and so does a step typed below its caller. */
function continues(before: TextLine, text: string): boolean {
  if (isNumbered(before) && /^[a-z][\w./-]+:$/.test(before.text)) return !/[:：]/.test(text);
  return /^[a-z(][^:：]*$/.test(text) && before.text.length > WRAPPED_LENGTH && !/[.!?:;]$/.test(before.text);
}

function addParagraph(walk: Walk, node: Paragraph | Heading, depth: number, item?: Item): void {
  const source = walk.source.slice(node.position?.start.offset, node.position?.end.offset).split('\n');
  let previous: Line | undefined;
  for (const [at, row] of inlineText(node.children, walk.unread).split('\n').entries()) {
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
      if (marker && item?.checked) line.checked = true;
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
      addBlock(walk, child, depth + 1, at === 0 ? { marker, number, checked: checked === true } : undefined);
    }
  }
}

function addHeading(walk: Walk, node: Heading, depth: number, item?: Item): void {
  const text = inlineText(node.children, walk.unread);
  // A rule or a bare dash typed under ordinary lines makes them a heading by accident.
  if (item || text.includes('\n')) addParagraph(walk, node, depth, item);
  else walk.lines.push({ kind: 'heading', text: tidy(text), level: node.depth });
}

function addBlock(walk: Walk, node: RootContent, depth: number, item?: Item): void {
  const { lines, unread } = walk;
  if (node.type === 'html') for (const line of htmlLines(node.value, unread)) lines.push(line);
  else if (node.type === 'paragraph') addParagraph(walk, node, depth, item);
  else if (unread.active) return;
  else if (node.type === 'heading') addHeading(walk, node, depth, item);
  else if (node.type === 'list') addList(walk, node, depth);
  else if (node.type === 'thematicBreak') lines.push({ kind: 'break' });
  else if (node.type === 'code')
    lines.push({ kind: 'code', text: node.value, lang: node.lang?.toLowerCase() ?? '' });
  else if (node.type === 'table') {
    const rows = node.children.map((row) =>
      row.children.map((cell) => cellText(inlineText(cell.children, unread))),
    );
    lines.push({ kind: 'table', rows });
  }
}

/** The lines that a reader sees as the writer's own: no quotes, comments or commands. */
export function flatten({ text, tree }: MarkdownDocument): Line[] {
  const walk: Walk = { source: text, lines: [], unread: new Unread() };
  for (const node of tree.children) addBlock(walk, node, 0);
  return walk.lines;
}
