// What one thread lacks of what the Forge has to say in it.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Language } from '../../contract/terms.ts';
import type { Comment, Person, Thread } from '../../contract/thread.ts';
import { forgeComment } from '../../market/comment/comment.ts';
import { excerptIn, excerptOf, excerptWanted } from '../../market/comment/file-texts.ts';
import { checkpointIn } from '../../market/comment/markers.ts';
import { noticeComment } from '../../market/comment/notice.ts';
import { repliesTo } from '../../market/comment/replies.ts';
import { samePerson } from '../../market/ledger/people.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import type { View } from '../../market/thread/view.ts';
import { forgeCommentsIn } from './forge-comments.ts';
import type { ThreadWrites } from './thread-writes.ts';
import type { Outcome } from './turn.ts';

export interface Writing {
  /** The present account first, then those that the Forge has written as before. */
  accounts: readonly Person[];
  /** False in a store's first sync, which would otherwise answer years-old commands. */
  replying: boolean;
  fetcher: () => PackageFetcher;
  installBranch: string | null;
}

export interface Considered extends Outcome {
  thread: Thread;
  /** Null if nothing of the thread is stored. */
  view: View | null;
  language: Language;
  checkpoint: Checkpoint | null;
  changed: boolean;
  /** False if the Forge comment may be among those that were not read. */
  isWhole: boolean;
  isTakedown: boolean;
}

/** `complete` gives the text with a package's files, which are fetched only if it is sent. */
export type Owed = ThreadWrites & { complete?: (() => Promise<string>) | undefined };

const textOf = (comment: Comment | undefined): string => comment?.text.replaceAll('\r\n', '\n').trim() ?? '';

/** One is kept, the present account's if it has any. Edits are public, so none is that ever showed an erased skill. */
function commentsIn(
  { thread, notice }: Considered,
  accounts: readonly Person[],
): Pick<ThreadWrites, 'existing' | 'surplus'> {
  const own = forgeCommentsIn(thread, accounts);
  const existing = own.find(({ text }) => notice !== 'erased' || checkpointIn(text)?.status === 'erased');
  return { existing, surplus: own.filter((comment) => comment !== existing) };
}

/** Whether a thread that was not taken in has anything to be told. */
function isWorthTelling({ notice, changed, isWhole, isTakedown }: Considered, hasComment: boolean): boolean {
  // Its comment is the evidence, and is rewritten only for a takedown.
  if (notice === 'held') return isTakedown && hasComment;
  if (notice === 'moved') return hasComment;
  if (notice === 'erased') return hasComment || isWhole;
  return notice !== undefined || (changed && hasComment);
}

async function fullText(
  view: View,
  posted: string,
  { takenIn }: Considered,
  { fetcher, installBranch }: Writing,
): Promise<Pick<Owed, 'text' | 'complete'>> {
  const wanted = excerptWanted(view);
  const excerptBy = async (from: PackageFetcher): Promise<string | null> =>
    wanted && excerptOf(view, await from.fetchAgain(wanted));
  const excerpt =
    wanted &&
    (excerptIn(posted, view) ?? (takenIn?.packages.holds(wanted) ? await excerptBy(takenIn.packages) : null));
  const text = forgeComment(view, excerpt, installBranch);
  if (wanted === null || excerpt !== null) return { text: text === posted ? null : text };
  // If the download fails, the comment says that the files are not shown, and a later run tries again.
  return {
    text,
    complete: async () => forgeComment(view, await excerptBy(fetcher()).catch(() => null), installBranch),
  };
}

/** Null if the thread has all that it should. */
export async function writesOwed(considered: Considered, writing: Writing): Promise<Owed | null> {
  const { accounts, replying } = writing;
  const { thread, view, notice, entries, takenIn, isRestarted, changed, isTakedown } = considered;
  const { existing, surplus } = commentsIn(considered, accounts);
  const posted = textOf(existing);
  let wanted: Pick<Owed, 'text' | 'complete'> = { text: null };
  if (takenIn || isWorthTelling(considered, existing !== undefined || surplus.length > 0)) {
    const brief = notice && noticeComment({ ...considered, notice });
    if (brief) wanted = { text: brief === posted ? null : brief };
    else if (view) wanted = await fullText(view, posted, considered, writing);
  }
  // A held thread's takedowns are in no ledger, and its Forge comment tells of them.
  const replies =
    view && replying && !isRestarted && !considered.held ? repliesTo(entries, view, existing?.id) : [];
  if (wanted.text === null && replies.length + surplus.length === 0) return null;
  return {
    ...wanted,
    thread,
    existing,
    ownsExisting: samePerson(existing?.author ?? null, accounts[0] ?? null),
    surplus,
    replies,
    urgent: changed,
    // An erasure whose comment could not be replaced at once is still one.
    isTakedown: isTakedown || (notice === 'erased' && surplus.length > 0),
  };
}
