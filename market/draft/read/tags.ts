// Which HTML tags stand for text: those that a sentence only mentions, links, pictures and raised or lowered text.
import type { Html, Nodes } from 'mdast';
import { isJoiner, startsWithTagNoun } from '../vocabulary.ts';

interface Tag {
  node: Html;
  parent: Nodes;
  /** It is inside a paragraph, a heading or a cell. */
  inline: boolean;
  written: string;
  name: string;
  closing: boolean;
  /** Where it starts in its node, and in the text around it. */
  index: number;
  at: number;
  around: string;
  /** The text that it stands for. */
  text?: string;
}

const TAG = /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][a-z0-9]*)(?:\s[^<>]*)?\/?>/gi;
const NEEDS_NO_END = /^(?:br|wbr|hr|li|p|td|th|tr|dd|dt)$/;
const NEAR = 20;

const before = ({ around, at }: Tag): string => around.slice(Math.max(0, at - NEAR), at);
const after = ({ around, at, written }: Tag): string =>
  around.slice(at + written.length, at + written.length + NEAR);

function attribute({ written }: Tag, name: string): string {
  const [, ...values] =
    new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(written) ?? [];
  return values.find(Boolean) ?? '';
}

function mention(...tags: Tag[]): void {
  for (const tag of tags) tag.text = tag.written.replaceAll('<', '&lt;');
}

/** As in "from <b> to </b>". */
const onlyLinks = (between: string): boolean =>
  /^\s*(?:[,/…]|\.{3})\s*$|^ ?(?:[와과랑]|부터) $|^ to $/.test(between) ||
  (/^ .+ $/.test(between) && isJoiner(between));

function isSpokenOf(tag: Tag): boolean {
  const next = after(tag);
  if (
    /^ ?[a-z가-힣][^<]*$/.test(next.split('\n')[0] ?? '') &&
    startsWithTagNoun(next) &&
    /^ |^[가-힣]/.test(next)
  )
    return true;
  return /(?:^|\s)$/.test(before(tag)) && /^(?:[은는을를와과로]|으로) /.test(next);
}

function readPair(open: Tag, close: Tag): void {
  const together = open.inline ? open.parent === close.parent : open.node === close.node;
  const inner = together ? open.around.slice(open.at + open.written.length, close.at) : '';
  const midSentence = open.inline && /[\p{L},] $/u.test(before(open));
  // GitHub shows a script inside a line as text.
  if (together ? onlyLinks(inner) || (open.inline && /^(?:script|style)$/.test(open.name)) : midSentence) {
    mention(open, close);
  } else if (open.name === 'a') {
    const address = attribute(open, 'href');
    if (address && address !== inner) [open.text, close.text] = ['', ` (${address})`];
  } else if (/^su[pb]$/.test(open.name) && /[\p{L}\p{N})]$/u.test(before(open))) {
    if (/^(?:st|nd|rd|th)$/.test(inner)) return;
    const sign = open.name === 'sup' ? '^' : '_';
    [open.text, close.text] = /^-?[\p{L}\p{N}]+$/u.test(inner) ? [sign, ''] : [`${sign}(`, ')'];
  }
}

function readUnpaired(tag: Tag): void {
  const spaced = / $/.test(before(tag)) && /^(?:[ ,.]|$)/m.test(after(tag));
  if (NEEDS_NO_END.test(tag.name) && !(tag.inline && spaced && tag.name !== 'br')) return;
  const amongTags = /(?:^|[\n>])\s*$/.test(before(tag)) && /^ *(?:[\n<]|$)/.test(after(tag));
  if (tag.inline || !amongTags) mention(tag);
}

/** A comment that is never closed, or that holds only the word between its two marks, is spoken of. */
function readComment(tag: Tag): void {
  const { written } = tag;
  if (written.endsWith('-->') ? onlyLinks(written.slice(4, -3)) : /^<!--[ \t]*\S/.test(written)) {
    tag.text = `&lt;${written.slice(1).replaceAll('<!--', '&lt;!--')}`;
  }
}

function readPicture(tag: Tag): void {
  const address = attribute(tag, 'src');
  if (!address) mention(tag);
  else if (tag.inline) tag.text = `${attribute(tag, 'alt')} (${address})`.trim();
}

function tagsIn(parent: Nodes, source: string, inline: boolean): Tag[] {
  if (!('children' in parent)) return [];
  return parent.children.flatMap((node): Tag[] => {
    if (node.type !== 'html')
      return tagsIn(node, source, inline || /^(?:paragraph|heading|tableCell)$/.test(node.type));
    return [...node.value.matchAll(TAG)].map(({ 0: written, 1: slash, 2: name = '', index }) => ({
      node,
      parent,
      inline,
      written,
      name: name.toLowerCase(),
      closing: slash === '/',
      index,
      at: inline ? (node.position?.start.offset ?? 0) : index,
      around: inline ? source : node.value,
    }));
  });
}

/** The HTML of each node that has such tags, with their text in their place. */
export function withTagsAsText(tree: Nodes, source: string): Map<Html, string> {
  const tags = source.includes('<') ? tagsIn(tree, source, false) : [];
  const open = new Map<string, Tag[]>();
  for (const tag of tags) {
    const waiting = open.get(tag.name) ?? [];
    open.set(tag.name, waiting);
    if (!tag.name) readComment(tag);
    else if (tag.name === 'img') readPicture(tag);
    else if (!tag.closing) waiting.push(tag);
    else {
      const opening = waiting.pop();
      if (!opening) readUnpaired(tag);
      else if (isSpokenOf(opening)) mention(opening, tag);
      else readPair(opening, tag);
    }
  }
  for (const tag of [...open.values()].flat()) {
    if (isSpokenOf(tag)) mention(tag);
    else readUnpaired(tag);
  }
  const rewritten = new Map<Html, string>();
  for (const { node, index, written, text } of tags.toReversed()) {
    if (text === undefined) continue;
    const html = rewritten.get(node) ?? node.value;
    rewritten.set(node, html.slice(0, index) + text + html.slice(index + written.length));
  }
  return rewritten;
}
