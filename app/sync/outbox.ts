import { messageOf } from '../../contract/error.ts';
import type { LedgerEntry } from '../../contract/store/ledger.schema.ts';
import { compareText } from '../../contract/text.ts';
import type { Comment, Person, Thread } from '../../contract/thread.ts';
import { forgeComment } from '../../market/comment/comment.ts';
import { excerptIn, excerptOf, excerptWanted } from '../../market/comment/file-texts.ts';
import { FORGE_MARKER } from '../../market/comment/markers.ts';
import { repliesTo } from '../../market/comment/replies.ts';
import { samePerson } from '../../market/ledger/people.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import type { View } from '../../market/thread/view.ts';
import { type CommentWriter, ForbiddenError, RateLimitError } from '../sources/source.ts';
import { deliver, type ThreadWrites } from './thread-writes.ts';
import type { SyncOptions, SyncReport } from './types.ts';

/** Far under GitHub's 500 an hour, and few enough that the next run rereads their threads in one request. */
export const DEFAULT_MAX_COMMENTS = 40;

interface Scope {
  /** The present account first, then those that the Forge has written as before. */
  accounts: readonly Person[];
  /** Threads to write in even if they did not change. `all` in a full run. */
  alsoIn: ReadonlySet<number> | 'all';
  /** False in a store's first sync, which would otherwise answer years-old commands. */
  replying: boolean;
  limit: number;
  fetcher: () => PackageFetcher;
}

interface Considered {
  thread: Thread;
  view: View;
  entries: LedgerEntry[];
  changed: boolean;
  /** It may still hold the files of the thread's package. */
  packages: PackageFetcher;
}

/** `complete` gives the text with a package's files, which are fetched only if it is sent. */
type Owed = ThreadWrites & { complete?: () => Promise<string> };

const size = ({ text, replies }: ThreadWrites): number => Number(text !== null) + replies.length;

/** Locked threads come last, as they may refuse every run. */
const byPriority = (a: ThreadWrites, b: ThreadWrites): number =>
  Number(a.thread.locked) - Number(b.thread.locked) ||
  Number(b.urgent) - Number(a.urgent) ||
  compareText(b.thread.updatedAt, a.thread.updatedAt) ||
  a.thread.number - b.thread.number;

/** What a run owes the threads. It keeps only as much as the run may write. */
export class Outbox {
  readonly #scope: Scope;
  #queue: Owed[] = [];
  #owed = 0;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  async consider({ thread, view, entries, changed, packages }: Considered): Promise<void> {
    const { alsoIn, accounts, replying, limit, fetcher } = this.#scope;
    if (!changed && alsoIn !== 'all' && !alsoIn.has(thread.number)) return;
    const [existing, ...duplicates] = forgeCommentsIn(thread, accounts);
    const posted = existing?.text.replaceAll('\r\n', '\n').trim() ?? '';
    const wanted = excerptWanted(view);
    const excerptBy = async (from: PackageFetcher): Promise<string | null> =>
      wanted && excerptOf(view, await from.fetchAgain(wanted));
    const excerpt =
      wanted && (excerptIn(posted, view) ?? (packages.holds(wanted) ? await excerptBy(packages) : null));
    const text = forgeComment(view, excerpt);
    const isLacking = wanted !== null && excerpt === null;
    const isRight = posted === text && !isLacking;
    const replies = replying ? repliesTo(entries, view, existing?.id) : [];
    if (isRight && replies.length + duplicates.length === 0) return;

    const ownsExisting = samePerson(existing?.author ?? null, accounts[0] ?? null);
    const writes = {
      thread,
      text: isRight ? null : text,
      existing,
      ownsExisting,
      duplicates,
      replies,
      urgent: changed,
      // If the download fails, the comment says that the files are not shown, and a later run tries again.
      ...(isLacking && {
        complete: async () => forgeComment(view, await excerptBy(fetcher()).catch(() => null)),
      }),
    };
    this.#owed += size(writes);
    this.#queue.push(writes);
    if (this.#queue.length > 2 * limit) this.#queue = this.#first();
  }

  #first(): Owed[] {
    return this.#queue.sort(byPriority).slice(0, this.#scope.limit);
  }

  get owed(): number {
    return this.#owed;
  }

  /** Locked threads are left out: a refusal there would be retried by every event. */
  get threads(): number[] {
    return this.#first().flatMap(({ thread }) => (thread.locked ? [] : thread.number));
  }

  /** Throws only when the rate limit is spent. */
  async send(
    writer: CommentWriter,
    result: SyncReport['comments'],
    onProgress: SyncOptions['onProgress'],
  ): Promise<void> {
    const queue = this.#first();
    let room = this.#scope.limit;
    for (const [index, writes] of queue.entries()) {
      if (room <= 0) break;
      onProgress?.({ phase: 'reply', done: index, total: queue.length });
      try {
        const text = (await writes.complete?.()) ?? writes.text;
        await deliver(
          { ...writes, text, replies: writes.replies.slice(0, room - Number(writes.text !== null)) },
          writer,
          result,
        );
      } catch (error) {
        if (error instanceof RateLimitError) throw error;
        result.failed.push({ number: writes.thread.number, reason: messageOf(error) });
        // The token may not write at all, so the other threads would fare no better.
        if (error instanceof ForbiddenError && !writes.thread.locked) break;
      }
      room -= size(writes);
    }
  }
}

/** Known by marker and author together. Those of the first account that has any, oldest first. */
function forgeCommentsIn({ comments }: Thread, accounts: readonly Person[]): Comment[] {
  const marked = comments
    .filter(({ parentId, deleted, text }) => parentId === null && !deleted && text.startsWith(FORGE_MARKER))
    .sort((a, b) => compareText(a.createdAt, b.createdAt) || (a.databaseId ?? 0) - (b.databaseId ?? 0));
  const byAccount = accounts.map((account) => marked.filter(({ author }) => samePerson(author, account)));
  return byAccount.find((own) => own.length > 0) ?? [];
}
