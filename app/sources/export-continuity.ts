// Holds an exported discussion against its record. An export is not trusted to be whole or stable.
import type { ExportedComment, ExportedDiscussion } from '../../contract/imports/export.schema.ts';
import { isGiven, itemsIn } from '../../contract/imports/export-parse.ts';
import type { StoredComment, StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Comment, Post, Thread } from '../../contract/thread.ts';
import { findPackParts } from '../../market/folder/packs/find.ts';
import { samePerson } from '../../market/ledger/people.ts';
import { lastWritten, newest } from '../../market/ledger/position.ts';
import { redact } from '../../market/text/screening/index.ts';
import { hashOfText } from '../../market/thread/parsed-post.ts';
import { scanSecrets } from '../host/secrets.ts';
import { isDerivedId } from './export-threads.ts';
import { wholeSeconds } from './github/time.ts';

const KEEP_STABLE =
  "Keep each comment's id and createdAt as they were, or its commands would be judged again.";
const NO_TEXT = hashOfText('');

/** A comment as the rules will see it, and as the export wrote it. */
interface Pair {
  comment: Comment;
  written: ExportedComment;
}

export class Continuity {
  /** Why the export cannot follow what is stored. */
  readonly faults: string[] = [];
  readonly #discussion: ExportedDiscussion;
  readonly #thread: Thread;
  readonly #record: ThreadRecord;
  readonly #isInMarket: boolean;
  /** Whatever happened since the record was read is later than this. */
  readonly #knownUpTo: string;

  /** `thread` is what `discussion` gives by itself. Of one outside the market, an export may say little. */
  constructor(discussion: ExportedDiscussion, thread: Thread, record: ThreadRecord, isInMarket: boolean) {
    this.#discussion = discussion;
    this.#thread = thread;
    this.#record = record;
    this.#isInMarket = isInMarket;
    this.#knownUpTo = newest(lastWritten(record.body), record.comments.map(lastWritten));
  }

  /** The thread, with what the export leaves unsaid taken from the record. */
  async follow(): Promise<Thread> {
    const { body, comments } = this.#record;
    const written: ExportedComment[] = itemsIn(this.#discussion.comments).flatMap((each) => [
      each,
      ...itemsIn(each.replies),
    ]);
    const pairs = this.#thread.comments.map((comment, index) => ({ comment, written: written[index] ?? {} }));
    const known = await this.#recognise(pairs);
    if (comments.length > 0) this.#expect(isGiven(this.#discussion.comments), 'It', 'comments');

    const ids = new Map([...known].map(([{ comment }, { id }]) => [comment.id, id]));
    const parents = new Set(comments.map(({ parentId }) => parentId));
    const followed: Comment[] = [];
    let previous = '';
    for (const pair of pairs) {
      const { comment, written } = pair;
      const stored = known.get(pair);
      const id = stored?.id ?? comment.id;
      const name = `Comment ${id}`;
      const now = { ...comment, id, parentId: ids.get(comment.parentId ?? '') ?? comment.parentId };
      if (parents.has(id)) this.#expect(isGiven(written.replies), name, 'replies');
      if (stored && !comment.deleted) {
        if (stored.hidden) this.#expect(written.isMinimized !== undefined, name, 'isMinimized');
        if (written.createdAt && comment.createdAt !== stored.createdAt) {
          this.faults.push(
            `${name} was created at ${stored.createdAt}, but the export says ${comment.createdAt}. ${KEEP_STABLE}`,
          );
        }
        Object.assign(now, await this.#followPost(now, written, stored, name));
      } else if (!written.createdAt && !written.updatedAt && now.createdAt <= previous) {
        // Those before it kept their stored times, and it keeps its place after them.
        now.createdAt = wholeSeconds(Date.parse(previous) + 1000);
      }
      if (now.createdAt > previous) previous = now.createdAt;
      followed.push(now);
    }
    const opening = await this.#followPost(this.#thread.body, this.#discussion, body, 'It');
    return { ...this.#thread, body: opening, comments: followed };
  }

  /** Each exported comment's stored self: by its id or, where that is gone, by what it is. */
  async #recognise(pairs: Pair[]): Promise<Map<Pair, StoredComment>> {
    const vanished = new Map(this.#record.comments.map((comment) => [comment.id, comment]));
    const known = new Map<Pair, StoredComment>();
    const unknown = pairs.filter((pair) => {
      const stored = vanished.get(pair.comment.id);
      if (stored) known.set(pair, stored);
      return !vanished.delete(pair.comment.id);
    });
    const isAllNew = known.size === 0;
    const reposts: [Pair, StoredComment][] = [];
    for (const pair of unknown) {
      if (vanished.size === 0) break;
      const hashes = await hashesOf(pair.comment);
      const candidates = [...vanished.values()];
      const same = candidates.find((stored) => this.#isSame(pair, stored, hashes));
      const stored =
        same ?? candidates.find((each) => isByOne(pair.comment, each) && hashes.includes(each.hash));
      if (!stored) continue;
      vanished.delete(stored.id);
      // An id that we made up may rest on a login or an address that has changed.
      if (same && !pair.written.id && isDerivedId(stored.id)) known.set(pair, stored);
      else if (same) this.#renamed(pair, stored);
      else reposts.push([pair, stored]);
    }
    // People do delete a refused command and post it again, but a whole thread does not move in time.
    const hasMoved =
      this.#discussion.createdAt && this.#thread.body.createdAt !== this.#record.body.createdAt;
    if (isAllNew && (hasMoved || (reposts.length > 1 && reposts.length === this.#record.comments.length)))
      for (const [pair, stored] of reposts) this.#renamed(pair, stored);
    return known;
  }

  #isSame({ comment, written }: Pair, stored: StoredComment, hashes: string[]): boolean {
    if (comment.url === stored.url && comment.url.includes('#discussioncomment-')) return true;
    const isDated = Boolean(written.createdAt ?? written.updatedAt);
    const [sameAuthor, sameText] = [isByOne(comment, stored), hashes.includes(stored.hash)];
    if (isDated && comment.createdAt === stored.createdAt && (sameAuthor || sameText)) return true;
    return sameAuthor && sameText && (!isDated || comment.createdAt < this.#knownUpTo);
  }

  #renamed({ comment, written }: Pair, stored: StoredComment): void {
    const now = written.id ? `the id ${comment.id}` : 'no id';
    this.faults.push(`Comment ${stored.id} now has ${now}. ${KEEP_STABLE}`);
  }

  async #followPost(post: Post, written: ExportedComment, stored: StoredPost, name: string): Promise<Post> {
    if (stored.text !== '') this.#expect(typeof written.body === 'string', name, 'body');
    if (stored.author) this.#expect(written.author !== undefined, name, 'author');
    const dated = { ...post, createdAt: written.createdAt ? post.createdAt : stored.createdAt };
    if (written.lastEditedAt) return dated;
    const kept = { ...dated, lastEditedAt: stored.lastEditedAt, editor: post.editor ?? stored.editor };
    const isUnchanged =
      (post.text === stored.text && (post.text !== '' || stored.hash === NO_TEXT)) ||
      (await hashesOf(post)).includes(stored.hash);
    if (isUnchanged) return kept;
    // A time that is no later than what was known cannot be this edit's. The rules then see an undated change.
    const standIn =
      written.lastEditedAt === undefined && written.updatedAt && wholeSeconds(written.updatedAt);
    const lastEditedAt = standIn && standIn > this.#knownUpTo ? standIn : stored.lastEditedAt;
    return { ...dated, lastEditedAt };
  }

  #expect(isThere: boolean, subject: string, key: string): void {
    if (isThere || !this.#isInMarket) return;
    const orEmpty = key === 'comments' || key === 'replies' ? ', as [] if all were deleted' : '';
    this.faults.push(
      `${subject} has lost its "${key}", so the export is cut short. Export that again${orEmpty}.`,
    );
  }
}

const isByOne = (a: Pick<Post, 'author'>, b: Pick<Post, 'author'>): boolean =>
  samePerson(a.author, b.author) || (!a.author && !b.author);

/** What the store may have as this text's hash. Of a hidden comment or a moved thread it has nothing else. */
async function hashesOf({ text, url }: Post): Promise<string[]> {
  const { storable } = findPackParts(redact(text, await scanSecrets(text)), url);
  return [hashOfText(text), hashOfText(storable)];
}
