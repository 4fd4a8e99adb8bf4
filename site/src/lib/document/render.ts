// A skill's Markdown as HTML. Every tag is ours, and all of the author's text passes through `asText`.
import type { Token } from 'markdown-it';
import { skillWords } from '../../words/skill.ts';
import { inlineHtml, plainTextOf, type Surroundings } from './inline.ts';
import { tokensOf } from './parse.ts';
import { headingId, type Place } from './targets.ts';
import { asAttribute, asText } from './text.ts';

const words = skillWords.document;

const ALERT = /^\[!(note|tip|important|warning|caution)\][ \t]*(?:\n|$)/i;
const ALERT_TONES = {
  note: 'note',
  tip: 'good',
  important: 'builtinCandidate',
  warning: 'warning',
  caution: 'danger',
};
const TASK = /^\[([ xX])\]\s+/;
/** The page has its title, and then a heading over the document. */
const TOP_LEVEL = 3;

const codeBlock = (text: string, info = ''): string =>
  `<pre>${info && `<small>${asText(info)}</small>`}<code>${asText(text.replace(/\n$/, ''))}</code></pre>`;

/** Takes a marker off the paragraph that opens a quote or a list item. */
function takeMarker(tokens: Token[], at: number, marker: RegExp): string | undefined {
  const inline = tokens[at + 1]?.type === 'paragraph_open' ? tokens[at + 2] : undefined;
  const [first, second] = inline?.children ?? [];
  const found = marker.exec(inline?.content ?? '');
  const typed = found?.[0].trim() ?? '';
  if (!found || first?.type !== 'text' || !first.content.startsWith(typed)) return undefined;
  first.content = first.content.slice(typed.length).trimStart();
  if (first.content === '' && second?.type.endsWith('break')) inline?.children?.splice(0, 2);
  return found[1]?.toLowerCase();
}

function quoteStart(tokens: Token[], at: number): string {
  const kind = takeMarker(tokens, at, ALERT) as keyof typeof ALERT_TONES | undefined;
  return kind
    ? `<blockquote data-tone="${ALERT_TONES[kind]}"><p class="alert">${words.alerts[kind]}</p>`
    : '<blockquote>';
}

function itemStart(tokens: Token[], at: number): string {
  const mark = takeMarker(tokens, at, TASK);
  if (mark === undefined) return '<li>';
  const state = mark === 'x' ? `checked aria-label="${words.ticked}"` : `aria-label="${words.unticked}"`;
  return `<li class="task"><input type="checkbox" disabled ${state}>`;
}

/** Gives each heading an id of its own, and a level that skips none. It keeps the look of the one that was typed. */
function nameHeadings(tokens: Token[]): Set<string> {
  const uses = new Map<string, number>();
  const ids = new Set<string>();
  const open: string[] = [];
  for (const [at, token] of tokens.entries()) {
    const [inline, close] = token.type === 'heading_open' ? tokens.slice(at + 1, at + 3) : [];
    if (!inline || !close) continue;
    const [typed, text] = [token.tag, plainTextOf(inline)];
    const name = headingId(text);
    let id = name;
    while (ids.has(id)) id = `${name}-${uses.set(name, (uses.get(name) ?? 0) + 1).get(name)}`;
    ids.add(id);
    if (text.trim()) open.splice(open.findLastIndex((above) => above < typed) + 1, open.length, typed);
    token.tag = close.tag = text.trim() ? `h${Math.min(6, TOP_LEVEL + open.length - 1)}` : 'p';
    token.info = ` id="${asAttribute(id)}" class="${typed}"`;
  }
  return ids;
}

function cellStart(tokens: Token[], at: number): string {
  const [token, inline, close] = tokens.slice(at, at + 3) as [Token, Token, Token];
  if (inline.content === '') token.tag = close.tag = 'td';
  const side = /right|center/.exec(String(token.attrGet('style')))?.[0];
  return `<${token.tag}${side ? ` class="${side}"` : ''}>`;
}

function blockHtml(token: Token, at: number, tokens: Token[], around: Surroundings): string {
  switch (token.type) {
    case 'inline':
      return inlineHtml(token, around);
    case 'fence':
    case 'code_block':
      return codeBlock(token.content, token.info.trim());
    case 'reference_definition':
      return `<p><small>${asText(token.content)}</small></p>`;
    case 'heading_open':
      return `<${token.tag}${token.info}>`;
    case 'blockquote_open':
      return quoteStart(tokens, at);
    case 'list_item_open':
      return itemStart(tokens, at);
    case 'ordered_list_open':
      return `<ol start="${Number(token.attrGet('start') ?? 1)}">`;
    case 'table_open':
      return '<div class="table" tabindex="0"><table>';
    case 'table_close':
      return '</table></div>';
    case 'th_open':
    case 'td_open':
      return cellStart(tokens, at);
    default:
      return token.hidden ? '' : `<${token.nesting < 0 ? '/' : ''}${token.tag}>`;
  }
}

export function renderDocument(typed: string, place: Place): string {
  const text = typed.replaceAll('\r\n', '\n');
  const tokens = tokensOf(text);
  if (!tokens) return codeBlock(text);
  const around = { ...place, headings: nameHeadings(tokens) };
  return tokens.map((token, at) => blockHtml(token, at, tokens, around)).join('');
}
