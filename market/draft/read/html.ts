import { decodeString } from 'micromark-util-decode-string';
import { type Line, MINOR_HEADING, textLine, tidy } from './line.ts';

/** Stands for `<br>`, which ends a line of text but not a line of the source. */
export const LINE_BREAK = '\v';

// Not an HTML parser's work: Markdown hands over fragments whose tags open in one block and close in another,
// and a parser would mend those, and take the `<string>` of `List<string>` for an element.
const TOKEN = /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][a-z0-9]*)(?:\s[^<>]*)?\/?>|[^<]+|</gi;
const INLINE_TAGS: Record<string, string> = { br: LINE_BREAK, b: '**', strong: '**', code: '`', tt: '`' };
const SILENT_TAGS =
  /^(?:a|i|u|em|span|font|img|sub|sup|kbd|mark|small|ins|samp|var|thead|tbody|picture|source)$/;
const BLOCK_TAGS =
  /^(?:p|div|h[1-6]|ul|ol|li|dl|dt|dd|table|tr|td|th|details|summary|pre|hr|section|center)$/;
const UNREAD_TAGS = /^(?:blockquote|script|style|del|s|strike)$/;
const ENTITY = /&#?\w+;/g;

/** Follows the tags whose content gives nothing: quotes, struck-out text and scripts. They can span blocks. */
export class Unread {
  #open: string[] = [];
  #quoted = '';

  get active(): boolean {
    return this.#open.length > 0;
  }

  meet(name: string, closing: boolean): boolean {
    if (!UNREAD_TAGS.test(name)) return false;
    if (closing) this.#open.pop();
    else this.#open.push(name);
    return true;
  }

  /** Takes note of text that was passed over, if it is a quotation. */
  pass(text: string): void {
    if (this.#open.length === 1 && this.#open[0] === 'blockquote') this.#quoted += text;
  }

  takeQuoted(): string {
    const quoted = this.#quoted;
    this.#quoted = '';
    return quoted;
  }
}

/** What a tag or comment inside a line stands for. One that HTML lacks, as in `List<string>`, is text. */
export function inlineTag(html: string, unread: Unread): string {
  const [, slash, tag] = /^<(\/?)([a-z][a-z0-9]*)/i.exec(html) ?? [];
  const name = tag?.toLowerCase();
  if (!name || unread.meet(name, slash === '/') || unread.active) return '';
  if (Object.hasOwn(INLINE_TAGS, name)) return INLINE_TAGS[name] ?? '';
  if (BLOCK_TAGS.test(name)) return LINE_BREAK;
  return SILENT_TAGS.test(name) || html.includes('=') ? '' : html;
}

/** Gathers the text between block tags into lines. */
class HtmlReader {
  readonly lines: Line[] = [];
  text = '';
  #lists: string[] = [];
  #startsItem = false;
  #rows: string[][] | null = null;

  blockTag(name: string, closing: boolean): void {
    if (this.#rows) this.#tableTag(this.#rows, name, closing);
    else if (closing && /^(?:h\d|summary|dt)$/.test(name)) {
      this.lines.push({ kind: 'heading', text: tidy(this.#take()), level: Number(name[1]) || MINOR_HEADING });
    } else if (closing && name === 'pre') {
      this.lines.push({ kind: 'code', lang: '', text: this.#take().replace(/^\s*`|`$/g, '') });
    } else {
      this.flush();
      this.#enter(name, closing);
    }
  }

  flush(): void {
    const texts = this.#take()
      .split(/[\n\v]/)
      .filter((text) => text.trim());
    for (const [at, text] of texts.entries()) {
      const marker = this.#startsItem ? (this.#lists.at(-1) ?? '-') : '';
      const [, hashes, title = ''] = /^\s*(#{1,6}) (.*)/.exec(text) ?? [];
      if (hashes) this.lines.push({ kind: 'heading', text: tidy(title), level: hashes.length });
      else this.lines.push(textLine(text, { depth: this.#lists.length, marker, opens: at === 0 }));
      this.#startsItem = false;
    }
  }

  #enter(name: string, closing: boolean): void {
    if (name === 'li') this.#startsItem = !closing;
    else if (name === 'ul' || name === 'ol') {
      if (closing) this.#lists.pop();
      else this.#lists.push(name === 'ol' ? '1.' : '-');
    } else if (name === 'details' && closing) this.lines.push({ kind: 'break' });
    else if (name === 'table' && !closing) {
      this.#rows = [];
      this.lines.push({ kind: 'table', rows: this.#rows });
    }
  }

  #tableTag(rows: string[][], name: string, closing: boolean): void {
    if (name === 'table') this.#rows = null;
    else if (name === 'tr' && !closing) rows.push([]);
    else if (name === 'td' || name === 'th') {
      const cell = this.#take();
      if (closing) rows.at(-1)?.push(cellText(cell));
    } else this.text += LINE_BREAK;
  }

  #take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}

export const cellText = (text: string): string => text.split(LINE_BREAK).map(tidy).filter(Boolean).join('\n');

/** Entity by entity, since `decodeString` also undoes Markdown's backslashes, which HTML keeps. */
export const decode = (text: string): string =>
  text.replace(ENTITY, (entity) => decodeString(entity).replace('\u00A0', ' '));

export function htmlLines(html: string, unread: Unread): Line[] {
  const reader = new HtmlReader();
  for (const [token, slash, tag] of html.matchAll(TOKEN)) {
    const name = tag?.toLowerCase() ?? '';
    if (BLOCK_TAGS.test(name)) reader.blockTag(name, slash === '/');
    else if (tag) reader.text += inlineTag(token, unread);
    else if (token.startsWith('<!--')) continue;
    else if (unread.active) unread.pass(decode(token));
    else reader.text += decode(token);
  }
  reader.flush();
  return reader.lines;
}
