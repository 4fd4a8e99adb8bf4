// The text of a folder's files, for a reviewer. The store lacks a package's other files, so the comment keeps their part.
import { otherFiles, SKILL_FILE } from '../../contract/package.ts';
import { cleanText, sha256 } from '../../contract/text.ts';
import type { Folder } from '../folder/folder.ts';
import { textOf } from '../folder/inspect.ts';
import { digestOf } from '../ledger/chain.ts';
import { code, fenced, folded, paragraphs } from '../text/markdown/builder.ts';
import type { View } from '../thread/view.ts';
import type { CommentWords } from '../words/en/comment.ts';
import { COMMENT_WORDS } from '../words/tables/comment.ts';
import { mayEcho } from './page.ts';

/** Of the comment, for a package's other files. */
const EXCERPT_LENGTH = 25_000;
/** Less of a file than this is not worth showing. */
const SHORTEST_PART = 300;
const TRAILER = /\n<!-- skill-market-files (\d+) (\d+) ([0-9a-f]{32}) -->$/;

type Words = CommentWords['folder'];

/** Null is a file that is not text, or could not be fetched. */
type Shown = { path: string; text: string | null };

function namesOf(paths: readonly string[], room: number, words: Words): string {
  const names: string[] = [];
  let left = room;
  for (const name of paths.map(code)) {
    left -= name.length + 2;
    if (left < 0) break;
    names.push(name);
  }
  return [...names, ...(names.length < paths.length ? [words.others(paths.length - names.length)] : [])].join(
    ', ',
  );
}

/** In at most `room` characters. Short files come whole, the others share what is left, and each that is cut is named. */
function showing(files: readonly Shown[], summary: string, room: number, words: Words): string {
  const allNames = namesOf(
    files.map(({ path }) => path),
    room / 2,
    words,
  );
  let left = room - allNames.length - folded(summary, words.cut(words.others(files.length))).length;
  const blocks = new Map<string, string>();
  const cut = new Set(files.map(({ path }) => path));
  const texts = files.flatMap(({ path, text }) => (text === null ? [] : { path, text: cleanText(text) }));
  for (const [at, { path, text }] of texts.sort((a, b) => a.text.length - b.text.length).entries()) {
    const block = (part: string): string => `**${code(path)}**\n\n${fenced(part)}`;
    const share = Math.min(left, Math.max(left / (texts.length - at), 4 * SHORTEST_PART));
    const length = Math.floor(share - (block(text).length - text.trimEnd().length) - 2);
    if (length < Math.min(text.length, SHORTEST_PART)) continue;
    const part = block(text.slice(0, length).replace(/[\uD800-\uDBFF]$/, ''));
    blocks.set(path, part);
    left -= part.length + 2;
    if (length >= text.trimEnd().length) cut.delete(path);
  }
  return paragraphs(
    blocks.size > 0 && folded(summary, paragraphs(...files.map(({ path }) => blocks.get(path)))),
    cut.size > 0 && words.cut(namesOf([...cut], allNames.length + 2, words)),
  );
}

const wordsOf = ({ record }: View): Words => COMMENT_WORDS[record.language].folder;

/** SKILL.md and any pasted files. A written skill that is no more than its post can be read there. */
export function ownTexts(view: View, room: number): string {
  const { document, pastedFiles } = view.draft.folder;
  const isThePost = document.trim() === cleanText(view.record.body.text).trim();
  if (!mayEcho(view) || document === '' || isThePost) return '';
  return showing(
    [{ path: SKILL_FILE, text: document }, ...pastedFiles],
    wordsOf(view).text,
    room,
    wordsOf(view),
  );
}

/** The package whose other files the comment shows, if there is one. */
export function excerptWanted(view: View): Folder['fetched'] {
  const { fetched } = view.draft.folder;
  return mayEcho(view) && fetched && fetched.files.length > 1 ? fetched : null;
}

/** `contents` is null where they could not be fetched. */
export function excerptOf(view: View, contents: ReadonlyMap<string, Uint8Array> | null): string {
  const files = otherFiles(excerptWanted(view)?.files).map(({ path, sha256 }) => {
    const bytes = contents?.get(sha256);
    return { path, text: bytes ? textOf(bytes) : null };
  });
  return showing(files, wordsOf(view).otherTexts, EXCERPT_LENGTH, wordsOf(view));
}

const sealOf = (view: View, excerpt: string): string =>
  sha256(digestOf([excerptWanted(view), view.record.language]) + excerpt).slice(0, 32);

/** The comment's last line, where no community text can stand. It says where the excerpt is, and of which files. */
export const trailerFor = (view: View, excerpt: string, start: number): string =>
  `\n<!-- skill-market-files ${start} ${excerpt.length} ${sealOf(view, excerpt)} -->`;

/** The excerpt of a comment that was posted, if it is untouched and of the present files. */
export function excerptIn(posted: string, view: View): string | null {
  const [, start, length, seal] = TRAILER.exec(posted) ?? [];
  const excerpt = posted.slice(Number(start), Number(start) + Number(length));
  return seal === sealOf(view, excerpt) ? excerpt : null;
}
