// A skill's Markdown as tokens. An agent reads the source, so nothing that Markdown would hide is dropped.
// This parser is over ten times as fast as the drafter's, which a market of 10,000 documents needs.
import MarkdownIt, { type StateBlock, type StateCore, type Token } from 'markdown-it';

/** Past this the parser drops text. */
const MAX_DEPTH = 40;

const markdown = new MarkdownIt({ html: false, linkify: true, maxNesting: MAX_DEPTH });
markdown.core.ruler.disable('strip_references');
markdown.core.ruler.after('block', 'unshown_text', keepUnshownText);
markdown.block.ruler.before('table', 'give_up', giveUp);
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
// Every link is kept as it was typed, and judged when it is shown.
markdown.validateLink = () => true;
markdown.normalizeLink = (address) => address;
markdown.normalizeLinkText = (text) => text;

/** A short row gets a cell for every column, so a few kilobytes can ask for millions. No real text comes near this. */
const isSwollen = (tokens: Token[], text: string): boolean => tokens.length > 2000 + text.length / 2;

function giveUp(state: StateBlock, _start: number, end: number): boolean {
  if (!isSwollen(state.tokens, state.src)) return false;
  state.line = end;
  return true;
}

const cellsOf = (row: string): string[] => row.replace(/^[\s>]*\|?/, '').split(/(?<!\\)\|/);

/** A link's definition gets its source, and a row's last cell those that the table has no column for. */
function keepUnshownText({ src, tokens }: StateCore): void {
  let lines: string[] | undefined;
  const linesAt = ({ map }: Token): string => {
    lines ??= src.split('\n');
    return lines.slice(...(map ?? [0, 0])).join('\n');
  };
  let cells: string[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'reference_definition') token.content = linesAt(token);
    if (token.type === 'tr_open') cells = cellsOf(linesAt(token));
    if (token.type !== 'td_close') continue;
    const cell = cells.shift();
    const inline = tokens[at - 1];
    if (inline && tokens[at + 1]?.type === 'tr_close' && cells.join('').trim())
      inline.content = [cell, ...cells]
        .join('|')
        .replace(/\|\s*$/, '')
        .replaceAll('\\|', '|')
        .trim();
  }
}

/** Null for a text that is nested too deeply to be shown whole, or whose markup would far outweigh it. Lines end in LF. */
export function tokensOf(text: string): Token[] | null {
  const tokens = markdown.parse(text, {});
  return isSwollen(tokens, text) || tokens.some(({ level }) => level >= MAX_DEPTH - 1) ? null : tokens;
}
