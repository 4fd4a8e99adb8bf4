// Things that someone in the thread would otherwise be left wondering about.

import type { Flag, PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { COMMAND_ROWS, COMMANDS } from '../../contract/terms.ts';
import { revisionName } from '../ledger/identity.ts';
import { samePerson } from '../ledger/people.ts';
import type { NearMiss } from '../text/command-lines.ts';
import { bullets, code, link } from '../text/markdown/builder.ts';
import type { ParsedPost } from '../thread/parsed-post.ts';
import { describeLimit } from '../words/draft.ts';
import { describeFlag } from '../words/screening.ts';
import { leftOutNote } from './fields.ts';
import { placeInFile } from './folder.ts';
import { nameNote } from './name.ts';
import type { Step } from './next-step.ts';
import { commandText, commentLink, discussionLink, fit, headed, type Page, type Section } from './page.ts';
import { replyNotes } from './reply-notes.ts';

const MOST_HINTS = 3;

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

const revisionIn = ({ meant, revision }: NearMiss): string[] =>
  meant && revision && COMMAND_ROWS[meant].takes.includes('rN') ? [revisionName(revision)] : [];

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
  return fit(page, standing.toReversed().slice(0, MOST_HINTS), (miss) => {
    const hint = miss.meant
      ? notes.meant(code(commandText(miss.meant, ...revisionIn(miss))))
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

function copy(page: Page): string | null {
  const { copyOf, snapshot } = page.view;
  if (!copyOf || snapshot || !page.mayEcho) return null;
  const { notes } = page.words;
  const original = discussionLink(page, copyOf.number);
  const decline = code(commandText('declined', `#${copyOf.number}`));
  return `${copyOf.isSame ? notes.sameAs(original) : notes.muchLike(original)} ${notes.joinOrDiffer(decline)}`;
}

export function notes(page: Page, { isClosed }: Step): string | null {
  const read = visibleComments(page);
  const forAuthor = [
    ...replyNotes(page).map(({ text }) => text),
    leftOutNote(page),
    copy(page),
    ...builtin(page),
    nameNote(page),
  ];
  const lines = [...(isClosed ? [] : forAuthor), ...nearMisses(page, read), ...unread(page, read)].filter(
    Boolean,
  );
  return lines.length > 0 ? `> [!NOTE]\n> ${lines.join('\n>\n> ')}` : null;
}
