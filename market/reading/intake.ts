// Turns a thread as GitHub gives it into posts fit to store. Nothing unredacted gets past this file.
import type { StoredComment, StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { cleanText, sha256 } from '../../contract/text.ts';
import type { Comment, Post, Thread } from '../../contract/thread.ts';
import { amends, detectLanguage, isReviewNote } from '../draft/index.ts';
import { findPackParts } from '../packs/find.ts';
import { samePerson } from '../people.ts';
import { comparePositions, positionOf } from '../position.ts';
import { redact, type SecretScanner } from '../screening/index.ts';
import { type PackLookups, packsIn } from './pack-intake.ts';
import type { Reader } from './reader.ts';

export interface Lookups extends PackLookups {
  scanSecrets: SecretScanner;
}

export interface Intake extends Pick<ThreadRecord, 'number' | 'language' | 'title' | 'body' | 'comments'> {
  /** Posted Pack results by comment id. They are judged, and never stored. */
  results: Map<string, string[]>;
}

interface Context extends Lookups {
  reader: Reader;
  language: Language;
}

/** `thread.comments` must not hold the Forge's own. */
export async function takeIn(
  thread: Thread,
  previous: ThreadRecord | undefined,
  reader: Reader,
  lookups: Lookups,
): Promise<Intake> {
  const { language: chosen } = reader.rules.config;
  const title = await takeInText(thread.title, previous?.title, { ...lookups, reader });
  const language =
    chosen === 'auto' ? detectLanguage(cleanText(`${thread.title}\n${thread.body.text}`)) : chosen;
  const context = { ...lookups, reader, language };
  const { post } = await takeInPost(thread.body, previous?.body, context);
  const packs =
    previous?.body.hash === post.hash
      ? previous.body.packs
      : await packsIn(post.text, reader.rules.serverUrl, context);
  const body = { ...post, packs };

  const stored = new Map(previous?.comments.map((comment) => [comment.id, comment]));
  const comments: StoredComment[] = [];
  const results = new Map<string, string[]>();
  for (const [index, comment] of thread.comments.entries()) {
    if (comment.deleted || comment.author?.bot) continue;
    const { taken, posted } = await takeInComment(
      comment,
      { before: stored.get(comment.id), index, body },
      context,
    );
    comments.push(taken);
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

async function takeInComment(
  comment: Comment,
  { before, index, body }: { before: StoredComment | undefined; index: number; body: StoredPost },
  context: Context,
): Promise<{ taken: StoredComment; posted: string[] }> {
  const { databaseId, parentId, hidden } = comment;
  const { post, posted } = await takeInPost(comment, before, context);
  const isSettled = before?.hash === post.hash && before.role !== 'unsettled';
  const { role, reviewNote, packs } = isSettled
    ? before
    : hidden
      ? UNSETTLED
      : await settle(post, body, context);
  const order = databaseId ?? before?.order ?? index;
  return { taken: { ...post, packs, order, parentId, hidden, role, reviewNote }, posted };
}

/** Leading white space counts: it can turn a line into code. */
export const hashOfText = (text: string): string => sha256(cleanText(text).trimEnd());

async function takeInText(
  raw: string,
  before: Pick<StoredPost, 'text' | 'hash'> | undefined,
  { reader, scanSecrets }: Omit<Context, 'language'>,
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
  context: Context,
): Promise<{ post: Omit<StoredPost, 'packs'>; posted: string[] }> {
  const { text, hash, posted } = await takeInText(raw, before, context);
  return { post: { id, url, author, editor, createdAt, lastEditedAt, text, hash }, posted };
}

type Settled = Pick<StoredComment, 'role' | 'reviewNote' | 'packs'>;

/** Nothing is fetched for a hidden comment, so hiding one also ends a download that keeps failing. */
const UNSETTLED: Settled = { role: 'unsettled', reviewNote: false, packs: [] };

async function settle(post: Omit<StoredPost, 'packs'>, body: StoredPost, context: Context): Promise<Settled> {
  const { flags, extraction, commands } = context.reader.read(post, 'comment');
  const clean = flags.length === 0;
  const reviewNote = clean && isReviewNote(extraction);
  const packs = clean ? await packsIn(post.text, context.reader.rules.serverUrl, context) : [];
  if (clean && (amends(extraction) || packs.length > 0)) {
    return { role: samePerson(post.author, body.author) ? 'amendment' : 'suggestion', reviewNote, packs };
  }
  const lines = post.text.split(/[\r\n]+/).filter((line) => line.trim()).length;
  return {
    role: commands.length > 0 && commands.length === lines ? 'bareCommand' : 'remark',
    reviewNote,
    packs,
  };
}
