// A post's Markdown source as it goes into a skill: all that a reader sees, as it was typed.
import { cleanText } from '../../contract/text.ts';
import type { ParseSettings, PostKind } from '../draft/types.ts';
import { commandLinesIn } from '../text/command-lines.ts';
import { emailCopyStart } from '../text/markdown/email.ts';
import { outsideFences } from '../text/markdown/fences.ts';
import { ordinaryParts, type Stretch } from '../text/markdown/ordinary.ts';
import { type ParseLimit, parseWhole } from '../text/markdown/parse.ts';
import { redact } from '../text/screening/index.ts';
import { type Lines, withoutFillers } from './fillers.ts';
import { findPackParts } from './packs/find.ts';
import { mayHideText, unseenIn } from './unseen.ts';

export interface PostSource {
  text: string;
  /** Words in it that GitHub does not display. */
  unshown: string[];
  /** The line from which a comment was taken for the copy of an e-mail. */
  emailLine: number | null;
  /** It could not be parsed, so what no reader sees is still in it. */
  limit: ParseLimit | null;
}

/** Stands for a character that is cut, so that lines keep their numbers. Markdown has no NUL of its own. */
const CUT = '\0';

function marked(text: string, cuts: readonly Stretch[]): string {
  let result = '';
  for (const [start, end] of cuts.toSorted((a, b) => a[0] - b[0])) {
    const from = Math.max(start, result.length);
    result += text.slice(result.length, from) + text.slice(from, Math.max(from, end)).replace(/[^\n]/g, CUT);
  }
  return result + text.slice(result.length);
}

/** Where lines were left out, the blank lines around them become one. */
function joined(lines: Lines): string {
  const result: string[] = [];
  let gap: Lines = [];
  for (const line of lines) {
    if (!line?.trim()) {
      gap.push(line);
      continue;
    }
    const blanks = gap.filter((each) => each !== null);
    if (result.length > 0) result.push(...(blanks.length < gap.length ? blanks.slice(0, 1) : blanks));
    result.push(line);
    gap = [];
  }
  return result.join('\n');
}

export function sourceOf(
  storedText: string,
  kind: PostKind,
  { serverUrl, withinTime }: ParseSettings,
): PostSource {
  const clean = cleanText(storedText).replaceAll(CUT, '\uFFFD');
  const typed = clean.split('\n');
  const all = findPackParts(clean, serverUrl).rest.split('\n');
  // Nobody opens a discussion by e-mail, and a skill about e-mail may well quote one.
  const copyStart = kind === 'comment' ? emailCopyStart(outsideFences(all)) : -1;
  const own = copyStart < 0 ? all : all.slice(0, copyStart);
  const text = own.join('\n');

  const parsed = mayHideText(text) || /\/market\s/i.test(text) ? parseWhole(text, withinTime) : null;
  const tree = parsed && 'tree' in parsed ? parsed.tree : null;
  const { cuts, unshown } = tree ? unseenIn(text, tree) : { cuts: [], unshown: [] };
  const commands = new Set(tree ? commandLinesIn(text, ordinaryParts(text, tree)) : []);
  const seen = marked(text, cuts).split('\n');
  const isOurs = (at: number): boolean => commands.has(at) || own[at] !== typed[at];
  const lines = seen.map((line, at) => {
    const rest = line.replaceAll(CUT, '');
    return isOurs(at) ? null : rest !== line && rest.trim() === '' ? '' : rest;
  });
  const isUnseen = (at: number): boolean => seen[at] !== own[at] && lines[at] === '';
  const kept = withoutFillers(lines).map((line, at) => (isUnseen(at) ? null : line));
  return {
    // Taking a comment out can join the halves of a secret.
    text: cuts.length > 0 ? redact(joined(kept), []) : joined(kept),
    unshown,
    emailLine: copyStart < 0 ? null : copyStart + 1,
    limit: parsed && 'limit' in parsed ? parsed.limit : null,
  };
}
