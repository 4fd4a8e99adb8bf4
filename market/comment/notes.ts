// Things that someone in the thread would otherwise be left wondering about.

import type { Flag, PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { COMMANDS } from '../../contract/terms.ts';
import { samePerson } from '../ledger/people.ts';
import { bullets, code, link } from '../text/markdown/builder.ts';
import type { ParsedPost } from '../thread/parsed-post.ts';
import { describeLimit } from '../words/draft.ts';
import { describeFlag } from '../words/screening.ts';
import { placeInFile } from './folder.ts';
import { openGaps } from './missing.ts';
import { commandText, commentLink, fit, headed, type Page, type Section } from './page.ts';

type Read = ParsedPost & { comment: StoredComment };

const visibleComments = ({ view }: Page): Read[] =>
  view.record.comments
    .filter(({ hidden }) => !hidden)
    .map((comment) => ({ comment, ...view.reader.read(comment, 'comment') }));

export const flags: Section = (page) => {
  const { view, words, language, revision } = page;
  const describe = (where: string, { rule }: Flag): string => {
    const { what, fix } = describeFlag(rule, language);
    return `**${where}** (${code(rule)}): ${what} ${fix}`;
  };
  const placeOf = (flag: PlacedFlag): string => {
    if (flag.place === 'file') return placeInFile(page, flag);
    return flag.place === 'title' ? words.flags.title : `${words.flags.body}, ${words.line(flag.line)}`;
  };
  const opening = fit(page, view.draft.flags, (flag) => describe(placeOf(flag), flag));
  const { fetched } = view.draft.folder;
  const inComments = visibleComments(page).flatMap(({ comment, flags }) =>
    flags.map((flag) => ({ comment, flag })),
  );
  const others = fit(page, inComments, ({ comment, flag }) =>
    describe(`${commentLink(page, comment)}, ${words.line(flag.line)}`, flag),
  );
  if (opening.length + others.length === 0) return null;
  return headed(
    words.flags.heading,
    bullets([...opening, ...others]),
    others.length > 0 && words.flags.amendsNothing,
    opening.length > 0 &&
      fetched &&
      words.flags.inPackage(link(words.folder.source[fetched.form], fetched.url)),
    opening.length > 0 && words.flags.allow(code(commandText('allow', revision))),
  );
};

function addedNothing({ view, words, mayEcho }: Page, read: Read[]): string[] {
  const last = read.findLast(({ comment }) => samePerson(comment.author, view.record.body.author));
  if (!last || !mayEcho || openGaps(view).length === 0 || last.comment.role !== 'remark') return [];
  const isExplained =
    last.limit ||
    [last.flags, last.commands, last.nearMisses, last.verifyBlocks].some(({ length }) => length > 0);
  return isExplained ? [] : [words.notes.addedNothing(link(words.notes.lastComment, last.comment.url))];
}

/** A hint stands until its author gets a command right. */
function nearMisses(page: Page, read: Read[]): string[] {
  const { notes, line } = page.words;
  const standing = read.flatMap(({ comment, nearMisses: [miss] }, index) =>
    miss &&
    !read
      .slice(index + 1)
      .some((later) => later.commands.length > 0 && samePerson(later.comment.author, comment.author))
      ? { comment, ...miss }
      : [],
  );
  return fit(page, standing.toReversed(), (miss) => {
    const hint = miss.meant
      ? notes.meant(code(commandText(miss.meant)))
      : notes.commandsAre(COMMANDS.map(code).join(', '));
    return `${notes.nearMiss(commentLink(page, miss.comment), line(miss.line))} ${hint}`;
  });
}

const unread = (page: Page, read: Read[]): string[] =>
  fit(
    page,
    read.flatMap(({ comment, limit }) => (limit && comment.role === 'remark' ? { comment, limit } : [])),
    ({ comment, limit }) =>
      page.words.notes.unread(commentLink(page, comment), describeLimit(limit, page.language)),
  );

function builtin({ view: { draft, snapshot }, words, mayEcho }: Page): string[] {
  return draft.builtinMatch && mayEcho && !snapshot ? [words.notes.builtin(code(draft.builtinMatch))] : [];
}

export const notes: Section = (page) => {
  const read = visibleComments(page);
  const lines = [addedNothing, nearMisses, unread, builtin].flatMap((note) => note(page, read));
  return lines.length > 0 ? `> [!NOTE]\n> ${lines.join('\n>\n> ')}` : null;
};
