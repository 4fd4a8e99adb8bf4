// The text of one paragraph, heading or cell.
import type { Token } from 'markdown-it';
import { skillWords } from '../../words/skill.ts';
import { type Place, pageOfFile, targetOf } from './targets.ts';
import { asAttribute, asText } from './text.ts';

export interface Surroundings extends Place {
  headings: ReadonlySet<string>;
}

/** A line of about this length was wrapped by an editor. Any other was broken on purpose, as in a Discussion. */
const WRAPPED = { least: 60, most: 130 };

const aside = (text: string): string => ` <small>(${asText(text)})</small>`;
const attributeOf = (token: Token, name: string): string => String(token.attrGet(name) ?? '');

export const plainTextOf = ({ children }: Token): string =>
  (children ?? []).map(({ content }) => content).join('');

/** The address is shown too, unless the link's words are that address. */
function linkOf(token: Token, html: string, words: string, around: Surroundings | null): string {
  const [address, title] = [
    attributeOf(token, token.type === 'image' ? 'src' : 'href'),
    attributeOf(token, 'title'),
  ];
  const target = around && targetOf(address, around, around.headings);
  const shown = target?.shown ?? address;
  const isOwnLabel = ['', address, shown].includes(words) || token.info === 'auto';
  const label = words === '' ? html + asText(address) : html;
  const hiddenHost = !address.includes(shown) && words !== shown && target?.host;
  const unshown = [isOwnLabel ? hiddenHost : shown, title].filter(Boolean).join(': ');
  const rel = target?.host ? ' rel="nofollow ugc noreferrer"' : '';
  const link = target ? `<a href="${asAttribute(target.href)}"${rel}>${label}</a>` : label;
  return unshown ? link + aside(unshown) : link;
}

function codeOf({ content }: Token, around: Surroundings | null): string {
  const code = `<code>${asText(content)}</code>`;
  // Skills name their files in backticks more often than they link them.
  const page = around && around.pages.size > 1 && !/\s/.test(content) && pageOfFile(content, around);
  return page ? `<a href="${asAttribute(page)}">${code}</a>` : code;
}

/** `around` is null inside a link, where there can be no other. */
function htmlOf(tokens: Token[], around: Surroundings | null): string {
  let html = '';
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.type === 'link_open') {
      const first = at + 1;
      while (tokens[++at]?.level !== token.level && at < tokens.length);
      const inner = tokens.slice(first, at);
      const words = inner.map(({ type, content }) => (type === 'image' ? type : content)).join('');
      html += linkOf(token, htmlOf(inner, null), words.trim(), around);
    } else if (token.type === 'image') {
      const label = `<small>${skillWords.document.image}</small> ${asText(token.content)}`;
      html += linkOf(token, label, token.content.trim(), around);
    } else if (token.type === 'code_inline') html += codeOf(token, around);
    else if (token.type === 'softbreak') html += '\n';
    else if (token.type === 'hardbreak') html += '<br>';
    else if (token.nesting === 0) html += asText(token.content);
    else html += `<${token.nesting < 0 ? '/' : ''}${token.tag}>`;
  }
  return html;
}

export function inlineHtml({ children, content }: Token, around: Surroundings): string {
  const lines = content.split('\n');
  for (const [at, end] of (children ?? []).filter(({ type }) => type.endsWith('break')).entries()) {
    const { length } = lines[at] ?? '';
    if (length < WRAPPED.least || length > WRAPPED.most) end.type = 'hardbreak';
  }
  return htmlOf(children ?? [], around);
}
