// What GitHub does not show of a post: parts to leave out, and words that stay but that a reviewer must be told of.

import type { Definition, Nodes, Root } from 'mdast';
import { outsideFences } from '../text/markdown/fences.ts';
import { type Stretch, stretchOf } from '../text/markdown/ordinary.ts';

export interface Unseen {
  /** HTML comments and unused link definitions. */
  cuts: Stretch[];
  unshown: string[];
}

/** Those that GitHub keeps, and those that it shows as text. It drops any other tag, with the words in it. */
const SHOWN_TAGS = new Set(
  `a abbr b bdo blockquote br caption cite code dd del details dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr
  i img ins kbd li mark ol p picture pre q rp rt ruby s samp small source span strike strong sub summary sup table
  tbody td tfoot th thead time tr tt ul var video wbr
  iframe noembed noframes plaintext script style textarea title xmp`.split(/\s+/),
);
const MARKUP = /<!--(?:-?>|.*?(?:--!?>|$))|<[!?/a-z](?:"[^"]*"|'[^']*'|[^>])*?(?:>|$)/gis;
const ATTRIBUTE = /(?<![\w-])([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;
const FOOTNOTE = /^ {0,3}(\[\^[^\]\s]{1,100}\]):.*(?:\n(?! {0,3}\[\^).+|\n\n {4}.+)*/gm;
/** A picture's name, which GitHub puts in as its alternative text, is shorter. */
const WORDS_OF_A_PHRASE = 3;

/** In scripts that put no space between words. */
const UNSPACED_PHRASE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{6}/u;

const isPhrase = (text: string): boolean =>
  (text.match(/\p{L}{2,}/gu)?.length ?? 0) >= WORDS_OF_A_PHRASE || UNSPACED_PHRASE.test(text);

/** One that nothing refers to is not displayed. The parser knows no footnotes, so they are found by their lines. */
function unusedFootnotes(text: string): string[] {
  const prose = outsideFences(text.split('\n')).join('\n');
  const used = new Set(prose.match(/\[\^[^\]\s]{1,100}\](?!:)/g));
  return [...prose.matchAll(FOOTNOTE)].flatMap(([note, mark = '']) => (used.has(mark) ? [] : note));
}

const cellsIn = (line: string): number =>
  line
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|').length;

/** False for most posts, which then need no parsing. */
export const mayHideText = (text: string): boolean =>
  /<[!?/a-z]|\]:|!\[|\[\]\(|\]\(\s*<|%%|(?:```|~~~)(?![a-z]+\s)[^\s`~]{6}|\]\(\s*\S{0,2000}\s+["'(]|(?:```|~~~)[^\s`~]{0,40}[ \t]+\S/i.test(
    text,
  ) ||
  (text.includes('|') &&
    text
      .split('\n')
      .some((line, at, lines) => lines[at - 1]?.trim() && cellsIn(line) > cellsIn(lines[at - 1] ?? '')));

function unshownInTag(tag: string): string[] {
  if (!SHOWN_TAGS.has(/^<\/?([^\s/>]*)/.exec(tag)?.[1]?.toLowerCase() ?? '')) return [tag];
  return [...tag.matchAll(ATTRIBUTE)].flatMap(([, name = '', double, single, bare]) => {
    const value = double ?? single ?? bare ?? '';
    const isAddress = /^(?:href|src|srcset)$/i.test(name) && !/\s/.test(value);
    return /^title$/i.test(name) || (!isAddress && isPhrase(value)) ? value : [];
  });
}

function unshownIn(node: Nodes, text: string): (string | null | undefined)[] {
  const source = (part: Nodes): string => text.slice(...stretchOf(part));
  switch (node.type) {
    case 'link':
      return [node.title, /\s/.test(node.url) || node.children.length === 0 ? node.url : null];
    case 'image':
    case 'imageReference':
      return [isPhrase(node.alt ?? '') ? node.alt : null, 'title' in node ? node.title : null];
    case 'code':
      return [
        node.meta,
        isPhrase(node.lang ?? '') ? node.lang : null,
        ...((node.lang === 'mermaid' && node.value.match(/%%.*/g)) || []),
      ];
    case 'table':
      return node.children
        .flatMap((row) => row.children.slice(node.children[0]?.children.length))
        .map((cell) => source(cell).replace(/^\||\|$/g, ''));
    default:
      return [];
  }
}

export function unseenIn(text: string, tree: Root): Unseen {
  const cuts: Stretch[] = [];
  const unshown: (string | null | undefined)[] = unusedFootnotes(text);
  const definitions: Definition[] = [];
  const referred = new Set<string>();
  const pending: Nodes[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'definition' && !node.identifier.startsWith('^')) definitions.push(node);
    if (node.type === 'linkReference' || node.type === 'imageReference') referred.add(node.identifier);
    if ('children' in node) pending.push(...node.children.toReversed());
    unshown.push(...unshownIn(node, text));
    if (node.type !== 'html') continue;
    const [start, end] = stretchOf(node);
    for (const { 0: markup, index } of text.slice(start, end).matchAll(MARKUP)) {
      if (!markup.startsWith('<!--')) unshown.push(...unshownInTag(markup));
      else if (/--!?>$/.test(markup)) cuts.push([start + index, start + index + markup.length]);
      // A comment that is never closed hides the rest of the post.
      else cuts.push([start + index, text.length]);
    }
  }
  for (const definition of definitions) {
    // Only the first definition of a name is used.
    if (referred.delete(definition.identifier)) unshown.push(definition.title);
    else cuts.push(stretchOf(definition));
  }
  return { cuts, unshown: [...new Set(unshown.flatMap((words) => words?.trim() || []))] };
}
