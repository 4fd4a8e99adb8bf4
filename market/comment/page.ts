import type { StoredComment } from '../../contract/store/record.schema.ts';
import type { CommandName, Language } from '../../contract/terms.ts';
import { shorten } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';
import { revisionName } from '../ledger/identity.ts';
import { authorName } from '../ledger/people.ts';
import { bullets, code, link, paragraphs } from '../text/markdown/builder.ts';
import { successorOf, type View } from '../thread/view.ts';
import type { CommentWords } from '../words/en/comment.ts';
import { COMMENT_WORDS } from '../words/tables/comment.ts';

/** How much of each list, and of each item, there is room for. */
export interface Room {
  items: number;
  characters: number;
}

/** What every section of the Forge comment is written from. */
export interface Page {
  view: View;
  language: Language;
  words: CommentWords;
  room: Room;
  /** The thread's present revision, as `rN`. */
  revision: string;
  /** The present text may be echoed: it is neither flagged nor blocked. */
  mayEcho: boolean;
}

/** Markdown, or nothing where the section has nothing to say. */
export type Section = (page: Page) => string | null;

export const mayEcho = ({ tier, draft }: View): boolean => tier !== 'blocked' && draft.flags.length === 0;

export const pageOf = (view: View, room: Room): Page => ({
  view,
  room,
  language: view.record.language,
  words: COMMENT_WORDS[view.record.language],
  revision: revisionName(view.record.revision),
  mayEcho: mayEcho(view),
});

export const atMost = (page: Page, items: number): Page => ({
  ...page,
  room: { ...page.room, items: Math.min(items, page.room.items) },
});

export const quote = ({ room }: Page, text: string): string => code(shorten(text, room.characters));

export const who = (person: Person | null): string => code(authorName(person));

export const commandText = (name: CommandName, ...args: (string | number)[]): string =>
  ['/market', name, ...args].join(' ');

export const commentLink = ({ words }: Page, { author, url }: StoredComment): string =>
  link(words.commentBy(who(author)), url);

export const repositoryUrl = ({ view }: Page): string =>
  view.record.body.url.replace(/\/discussions\/.*/, '');

export const discussionLink = (page: Page, number: number): string =>
  link(`#${number}`, `${repositoryUrl(page)}/discussions/${number}`);

export function successorLink(page: Page, number: number | null = successorOf(page.view)): string | null {
  return number === null ? null : discussionLink(page, number);
}

/** As many as there is room for, and a count of the rest. */
export function fit<Item>(
  { room, words }: Page,
  items: readonly Item[],
  write: (item: Item) => string,
): string[] {
  const rest = items.length - room.items;
  return [...items.slice(0, room.items).map(write), ...(rest > 0 ? [words.more(rest)] : [])];
}

export const headed = (heading: string, ...blocks: Parameters<typeof paragraphs>): string =>
  paragraphs(`**${heading}**`, ...blocks);

export const headedList = (heading: string, items: readonly string[]): string | null =>
  items.length > 0 ? `**${heading}**\n${bullets(items)}` : null;
