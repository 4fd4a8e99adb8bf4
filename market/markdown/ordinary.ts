import type { Code, Nodes, Root } from 'mdast';

/** What an author says in their own voice: not what they quote, show as code or hide. */
export interface OrdinaryParts {
  /** Offsets of plain text, as [start, end), in order. */
  spans: [number, number][];
  codeBlocks: Code[];
}

const NOT_OWN_VOICE = new Set(['blockquote', 'link', 'linkReference']);
const QUOTING_TAG = /<(\/?)(?:blockquote|q|pre|code|kbd|samp|tt|s|del|strike)(?=[\s>])/gi;

export function ordinaryParts(tree: Root): OrdinaryParts {
  const parts: OrdinaryParts = { spans: [], codeBlocks: [] };
  let openTags = 0;
  const pending: Nodes[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'html') openTags = tagsLeftOpen(node.value, openTags);
    else if ('children' in node) {
      if (!NOT_OWN_VOICE.has(node.type)) pending.push(...node.children.toReversed());
    } else if (openTags > 0) continue;
    else if (node.type === 'code') parts.codeBlocks.push(node);
    else if (node.type === 'text')
      parts.spans.push([node.position?.start.offset ?? 0, node.position?.end.offset ?? 0]);
  }
  return parts;
}

function tagsLeftOpen(html: string, before: number): number {
  let open = before;
  for (const [, closing] of html.matchAll(QUOTING_TAG)) open = Math.max(0, open + (closing ? -1 : 1));
  // A comment that is never closed hides the rest of the post.
  return html.lastIndexOf('<!--') > html.lastIndexOf('-->') ? Number.POSITIVE_INFINITY : open;
}
