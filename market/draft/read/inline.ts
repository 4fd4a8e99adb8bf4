// The text of a paragraph, a heading or a cell.
import type { Html, Nodes, PhrasingContent } from 'mdast';
import { decode, inlineTag, type Unread } from './html.ts';

export interface InlineContext {
  source: string;
  unread: Unread;
  /** The addresses of reference links. */
  addresses: Map<string, string>;
  /** How many more characters those may add, or one long address used often would swell the draft. */
  addressRoom: number;
  rewritten: Map<Html, string>;
}

export function definitionsIn(node: Nodes): [name: string, address: string][] {
  if (node.type === 'definition') return [[node.identifier, node.url]];
  return 'children' in node && node.type !== 'paragraph' ? node.children.flatMap(definitionsIn) : [];
}

export const sourceOf = ({ position }: Nodes, source: string): string =>
  source.slice(position?.start.offset, position?.end.offset);

function referredAddress(name: string, context: InlineContext): string {
  const address = context.addresses.get(name) ?? '';
  context.addressRoom -= address.length;
  return context.addressRoom < 0 ? '' : address;
}

function withAddress(text: string, node: PhrasingContent, context: InlineContext): string {
  const address =
    'url' in node ? node.url : 'identifier' in node ? referredAddress(node.identifier, context) : '';
  if (!address || address === text || address === `mailto:${text}`) return text;
  return text ? `${text} (${address})` : address;
}

/** Markdown takes the stars of `2*3*4`, and the lines of `__init__.py`, for emphasis. */
function isAccidental({ position }: PhrasingContent, source: string): boolean {
  const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
  const next = source.slice(end, end + 2);
  if (source[start] === '_') return /^(?:\.[a-z]|\()/.test(next);
  return /^[\w)]\*[^*]/.test(source.slice(Math.max(0, start - 1), start + 2)) && /^[\w(]/.test(next);
}

function phraseText(node: PhrasingContent, context: InlineContext): string {
  const { unread, rewritten, source } = context;
  if (node.type === 'html') {
    const text = rewritten.get(node);
    if (text === undefined) return inlineTag(node.value, unread);
    return unread.active ? '' : decode(text);
  }
  if (unread.active) {
    unread.pass('value' in node ? node.value : '');
    if ('children' in node) inlineText(node.children, context);
    return '';
  }
  if (node.type === 'text') return node.value;
  if (node.type === 'inlineCode') return `\`${node.value.replaceAll('\n', ' ')}\``;
  if (node.type === 'break') return '\n';
  if (!('children' in node)) return 'alt' in node ? withAddress(node.alt ?? '', node, context) : '';
  const text = inlineText(node.children, context);
  if (node.type !== 'strong' && node.type !== 'emphasis') return withAddress(text, node, context);
  if (isAccidental(node, source)) return sourceOf(node, source);
  return node.type === 'strong' ? `**${text}**` : text;
}

export const inlineText = (nodes: PhrasingContent[], context: InlineContext): string =>
  nodes.map((node) => phraseText(node, context)).join('');

/** Nothing but pictures, such as a screenshot or a row of badges. */
export const onlyPictures = (nodes: PhrasingContent[]): boolean =>
  nodes.every((node) => {
    if (node.type === 'text') return node.value.trim() === '';
    if (node.type === 'html') return /^<(?:img\s|\/?a\b)/i.test(node.value);
    return 'children' in node ? onlyPictures(node.children) : 'alt' in node;
  });
