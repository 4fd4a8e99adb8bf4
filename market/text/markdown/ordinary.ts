import type { Code, Nodes, Root } from 'mdast';

/** Offsets into the text, as [start, end). */
export type Stretch = [number, number];

/** What an author says in their own voice: not what they quote, show as code or hide. */
export interface OrdinaryParts {
  /** Plain text, in order. */
  own: Stretch[];
  /** Quotes, and the trailing copy of an e-mail. An unmarked line there may have been meant as one's own. */
  quoted: Stretch[];
  codeBlocks: Code[];
}

const QUOTING_TAG = /^<(\/?)(?:blockquote|q|pre|code|kbd|samp|tt|s|del|strike|script|style|textarea)[\s>]/i;
/** A comment, a tag, or code and all that follows it. Each may run to the end. */
const NOT_TEXT = /<!--.*?(?:-->|$)|<[^>]*(?:>|$)|(?:`|~~~).*/gs;

export const stretchOf = ({ position }: Nodes): Stretch => [
  position?.start.offset ?? 0,
  position?.end.offset ?? 0,
];

export function ordinaryParts(text: string, tree: Root): OrdinaryParts {
  const parts: OrdinaryParts = { own: [], quoted: [], codeBlocks: [] };
  let openTags = 0;
  const pending: Nodes[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'html') openTags = readHtml(text, stretchOf(node), openTags, parts.own);
    else if (node.type === 'blockquote') parts.quoted.push(stretchOf(node));
    else if (node.type === 'link' || node.type === 'linkReference') continue;
    else if ('children' in node) pending.push(...node.children.toReversed());
    else if (openTags > 0) continue;
    else if (node.type === 'code') parts.codeBlocks.push(node);
    else if (node.type === 'text') parts.own.push(stretchOf(node));
  }
  parts.quoted.push([stretchOf(tree)[1], text.length]);
  return parts;
}

/** The lines right under a tag, such as a pasted picture, belong to its block. Gives the quoting tags left open. */
function readHtml(text: string, [start, end]: Stretch, openBefore: number, own: Stretch[]): number {
  let open = openBefore;
  let from = start;
  for (const { 0: markup, index } of text.slice(start, end).matchAll(NOT_TEXT)) {
    if (open === 0 && from < start + index) own.push([from, start + index]);
    from = start + index + markup.length;
    // A comment that is never closed hides the rest of the post.
    if (markup.startsWith('<!--') && !markup.endsWith('-->')) return Number.POSITIVE_INFINITY;
    const tag = QUOTING_TAG.exec(markup);
    if (tag) open = Math.max(0, open + (tag[1] ? -1 : 1));
  }
  if (open === 0 && from < end) own.push([from, end]);
  return open;
}
