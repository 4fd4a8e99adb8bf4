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
  const { post: body } = await takeInPost(thread.body, previous?.body, context);

  const stored = new Map(previous?.comments.map((comment) => [comment.id, comment]));
  const comments: StoredComment[] = [];
  const results = new Map<string, string[]>();
  for (const [index, comment] of thread.comments.entries()) {
    if (comment.deleted || comment.author?.bot) continue;
    const before = stored.get(comment.id);
    const { post, posted } = await takeInPost(comment, before, context);
    const { role, reviewNote } = before?.hash === post.hash ? before : settle(post, body, reader);
    comments.push({ ...post, ...placeOf(comment, before?.order ?? index), role, reviewNote });
    if (posted.length > 0) results.set(post.id, posted);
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

const placeOf = (
  { databaseId, parentId, hidden }: Comment,
  listed: number,
): Pick<StoredComment, 'order' | 'parentId' | 'hidden'> => ({
  order: databaseId ?? listed,
  parentId,
  hidden,
});

export const hashOfText = (text: string): string => sha256(cleanText(text).trim());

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
): Promise<{ post: StoredPost; posted: string[] }> {
  const { text, hash, posted } = await takeInText(raw, before, context);
  const packs =
    before?.hash === hash ? before.packs : await packsIn(text, context.reader.rules.serverUrl, context);
  return { post: { id, url, author, editor, createdAt, lastEditedAt, text, hash, packs }, posted };
}

function settle(
  post: StoredPost,
  body: StoredPost,
  reader: Reader,
): Pick<StoredComment, 'role' | 'reviewNote'> {
  const { flags, extraction, commands } = reader.read(post, 'comment');
  const clean = flags.length === 0;
  const reviewNote = clean && isReviewNote(extraction);
  if (clean && (amends(extraction) || post.packs.length > 0)) {
    return { role: samePerson(post.author, body.author) ? 'amendment' : 'suggestion', reviewNote };
  }
  const lines = post.text.split(/[\r\n]+/).filter((line) => line.trim()).length;
  return { role: commands.length > 0 && commands.length === lines ? 'bareCommand' : 'remark', reviewNote };
}
