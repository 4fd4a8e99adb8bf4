// Turns a thread as GitHub gives it into posts fit to store. Nothing unredacted gets past this file.
import type { Config } from '../../../contract/settings/config.ts';
import type { StoredPackage } from '../../../contract/store/package.schema.ts';
import type { StoredComment, StoredPost, ThreadRecord } from '../../../contract/store/record.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { cleanText } from '../../../contract/text.ts';
import type { Comment, Post, Thread } from '../../../contract/thread.ts';
import {
  amends,
  applyReplies,
  detectLanguage,
  type Extraction,
  isReviewNote,
  mayAskForEdit,
} from '../../draft/index.ts';
import { hasInstructions } from '../../folder/instructions.ts';
import { findPackParts } from '../../folder/packs/find.ts';
import { pastedIn } from '../../folder/pasted.ts';
import { sourceOf } from '../../folder/post-source.ts';
import { samePerson } from '../../ledger/people.ts';
import { comparePositions, positionOf } from '../../ledger/position.ts';
import { redact } from '../../text/screening/index.ts';
import { MAX_SKILL_CHARACTERS, MAX_THREAD_CHARACTERS, TooLargeError } from '../limits.ts';
import { hashOfText } from '../parsed-post.ts';
import type { PostCache } from '../post-cache.ts';
import { isAmendment } from '../revision/sources.ts';
import { type PackLookups, packsIn } from './pack-intake.ts';
import type { PackageFetcher } from './package-fetcher.ts';
import { packageIn } from './package-intake.ts';

export interface Lookups extends PackLookups {
  packages: PackageFetcher;
}

export interface Intake extends Pick<ThreadRecord, 'number' | 'language' | 'title' | 'body' | 'comments'> {
  /** Posted Pack results by comment id. They are judged, and never stored. */
  results: Map<string, string[]>;
}

interface Context extends Lookups {
  reader: PostCache;
  language: Language;
}

/** What stands before a comment. */
interface Place {
  body: StoredPost;
  earlier: readonly StoredComment[];
}

type TextContext = Pick<Context, 'reader' | 'scanSecrets'>;

export const isPersons = ({ deleted, author }: Comment): boolean => !deleted && !author?.bot;

/** `thread.comments` must not hold the Forge's own. Past a limit, it throws a TooLargeError. */
export async function takeIn(
  thread: Thread,
  previous: ThreadRecord | undefined,
  reader: PostCache,
  lookups: Lookups,
): Promise<Intake> {
  // Before anything is parsed, so that a flood is refused quickly.
  if (
    lengthOf(thread.comments.filter((comment) => isPersons(comment) && !comment.hidden)) >
    MAX_THREAD_CHARACTERS
  )
    throw new TooLargeError('thread');
  const title = await takeInText(thread.title, previous?.title, { ...lookups, reader });
  const language = languageOf(thread, reader.rules.config);
  const context = { ...lookups, reader, language };
  const { post } = await takeInPost(thread.body, previous?.body, context);
  const packs =
    previous?.body.hash === post.hash && previous.body.text !== ''
      ? previous.body.packs
      : await packsIn(post.text, reader.rules.serverUrl, context);
  const body = { ...post, packs, package: await packageOf({ ...post, packs }, previous?.body, context) };

  const stored = new Map(previous?.comments.map((comment) => [comment.id, comment]));
  const comments: StoredComment[] = [];
  const results = new Map<string, string[]>();
  const size = { skill: body.text.length, thread: 0 };
  for (const [index, comment] of thread.comments.entries()) {
    if (!isPersons(comment)) continue;
    const { taken, posted } = await takeInComment(
      comment,
      { before: stored.get(comment.id), index, body, earlier: comments },
      context,
    );
    comments.push(taken);
    if (isAmendment(taken)) size.skill += taken.text.length;
    if (!taken.hidden) size.thread += taken.text.length + JSON.stringify([taken.packs, taken.package]).length;
    if (size.skill > MAX_SKILL_CHARACTERS) throw new TooLargeError('skill');
    if (size.thread > MAX_THREAD_CHARACTERS) throw new TooLargeError('thread');
    if (posted.length > 0) results.set(taken.id, posted);
  }
  comments.sort((a, b) => comparePositions(positionOf(a), positionOf(b)));
  return {
    number: thread.number,
    language,
    title: { text: title.text, hash: title.hash },
    body,
    comments,
    results,
  };
}

const lengthOf = (posts: readonly Post[]): number => posts.reduce((sum, { text }) => sum + text.length, 0);

export const languageOf = ({ title, body }: Thread, { language }: Config): Language =>
  language === 'auto' ? detectLanguage(cleanText(`${title}\n${body.text}`)) : language;

/** Only as much as judging its commands takes. Nothing is fetched, and the result is not fit to store. */
export async function takeInCommands(
  comment: Comment,
  before: StoredComment | undefined,
  context: TextContext,
): Promise<StoredComment> {
  const { databaseId, parentId, hidden } = comment;
  const { post } = await takeInPost(comment, before, context);
  return { ...post, ...UNSETTLED, order: databaseId ?? before?.order ?? 0, parentId, hidden };
}

async function takeInComment(
  comment: Comment,
  { before, index, ...place }: Place & { before: StoredComment | undefined; index: number },
  context: Context,
): Promise<{ taken: StoredComment; posted: string[] }> {
  const { databaseId, parentId, hidden } = comment;
  const isStillHidden =
    hidden && before?.hidden && before.text === '' && before.lastEditedAt === comment.lastEditedAt;
  if (isStillHidden) return { taken: { ...before, author: comment.author }, posted: [] };
  const { post, posted } = await takeInPost(comment, before, context);
  const isSettled = before?.hash === post.hash && before.role !== 'unsettled';
  // What was wiped while the comment was hidden or its discussion gone is fetched again.
  const isBack = isSettled && before.text === '' && !hidden && before.role !== 'remark';
  const { role, reviewNote, ...settled } = isSettled
    ? before
    : hidden
      ? UNSETTLED
      : await settle(post, place, context);
  const packs = isBack ? await packsIn(post.text, context.reader.rules.serverUrl, context) : settled.packs;
  const counts = isSettled && !hidden && (role === 'amendment' || role === 'suggestion');
  const found = counts ? await packageOf({ ...post, packs }, before, context) : settled.package;
  const order = databaseId ?? before?.order ?? index;
  return {
    taken: {
      ...post,
      packs,
      ...(found !== undefined && { package: found }),
      order,
      parentId,
      hidden,
      role,
      reviewNote,
    },
    posted,
  };
}

async function takeInText(
  raw: string,
  before: Pick<StoredPost, 'text' | 'hash'> | undefined,
  { reader, scanSecrets }: TextContext,
): Promise<{ text: string; hash: string; posted: string[] }> {
  const untouched = before !== undefined && raw !== '' && before.text === raw;
  if (untouched && reader.isWarm) return { text: raw, hash: before.hash, posted: [] };
  const { storable, results } = findPackParts(redact(raw, await scanSecrets(raw)), reader.rules.serverUrl);
  // A newer Forge may redact more. That is no edit, so the post keeps its hash.
  const same = untouched || (storable !== '' && before?.text === storable);
  return {
    text: storable,
    hash: same && before ? before.hash : hashOfText(storable),
    posted: results.map(({ text }) => text),
  };
}

async function takeInPost(
  { id, url, author, editor, createdAt, lastEditedAt, text: raw }: Post,
  before: StoredPost | undefined,
  context: TextContext,
): Promise<{ post: Omit<StoredPost, 'packs'>; posted: string[] }> {
  const { text, hash, posted } = await takeInText(raw, before, context);
  return { post: { id, url, author, editor, createdAt, lastEditedAt, text, hash }, posted };
}

/** Fetched once for each text. Saving a post again also moves its link to the branch's newest commit. */
async function packageOf(
  post: StoredPost,
  before: StoredPost | undefined,
  context: Context,
): Promise<StoredPackage | null> {
  const { packages, reader } = context;
  const known = before?.hash === post.hash ? before.package : undefined;
  const moves = known?.form === 'linked' && before?.lastEditedAt !== post.lastEditedAt;
  if (known === undefined || moves) return packageIn(post, reader.rules.serverUrl, packages);
  // A discussion that was gone and is back has lost its text, but not its commit.
  const isWiped = known !== null && !known.problem && known.text === '';
  return isWiped ? packageIn(post, reader.rules.serverUrl, { fetch: () => packages.fetch(known) }) : known;
}

/** Whether a comment holds a SKILL.md, or something under "Instructions". */
function instructs({ text }: Pick<StoredPost, 'text'>, { rules }: PostCache): boolean {
  if (!/description|instruction|지침/i.test(text.normalize('NFC'))) return false;
  const { labels } = rules.config;
  const source = sourceOf(text, 'comment', rules);
  return !source.limit && (hasInstructions(source.text, labels) || pastedIn(source.text, labels) !== null);
}

type Settled = Pick<StoredComment, 'role' | 'reviewNote' | 'packs' | 'package'>;

/** Nothing is fetched for a hidden comment, so hiding one also ends a download that keeps failing. */
const UNSETTLED: Settled = { role: 'unsettled', reviewNote: false, packs: [] };

/** One that only asks for a removal does not. Nor does a report, whose steps would be installed with the rest of it. */
function addsToContract(reply: Extraction, { body, earlier }: Place, reader: PostCache): boolean {
  if (!amends(reply) || reply.manner?.reported) return false;
  const before = mayAskForEdit(reply)
    ? [reader.read(body, 'body'), ...earlier.filter(isAmendment).map((post) => reader.read(post, 'comment'))]
    : [{ extraction: {} }];
  return amends(
    applyReplies([...before.map(({ extraction }) => extraction), reply]).extractions.at(-1) ?? {},
  );
}

async function settle(post: Omit<StoredPost, 'packs'>, place: Place, context: Context): Promise<Settled> {
  const { flags, extraction, commands } = context.reader.read(post, 'comment');
  const clean = flags.length === 0;
  const reviewNote = clean && isReviewNote(extraction);
  const packs = clean ? await packsIn(post.text, context.reader.rules.serverUrl, context) : [];
  const found = clean ? await packageOf({ ...post, packs }, undefined, context) : null;
  if (
    clean &&
    (addsToContract(extraction, place, context.reader) ||
      packs.length > 0 ||
      found?.meant ||
      instructs(post, context.reader))
  ) {
    return {
      role: samePerson(post.author, place.body.author) ? 'amendment' : 'suggestion',
      reviewNote,
      packs,
      package: found,
    };
  }
  const lines = post.text.split(/[\r\n]+/).filter((line) => line.trim()).length;
  return {
    role: commands.length > 0 && commands.length === lines ? 'bareCommand' : 'remark',
    reviewNote,
    packs,
    package: found,
  };
}
