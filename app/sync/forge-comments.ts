// A Forge comment is known by its marker and its author together.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import { compareText } from '../../contract/text.ts';
import type { Comment, Person, Thread } from '../../contract/thread.ts';
import { checkpointIn, FORGE_MARKER, isForgeText } from '../../market/comment/markers.ts';
import { samePerson } from '../../market/ledger/people.ts';
import { isPersons } from '../../market/thread/intake/intake.ts';

const isBy = (accounts: readonly Person[], { author }: Comment): boolean =>
  accounts.some((account) => samePerson(account, author));

/** Oldest first, by whomever. */
const marked = ({ comments }: Thread): Comment[] =>
  comments
    .filter(({ parentId, deleted, text }) => parentId === null && !deleted && text.startsWith(FORGE_MARKER))
    .sort((a, b) => compareText(a.createdAt, b.createdAt) || (a.databaseId ?? 0) - (b.databaseId ?? 0));

/** In the accounts' order. */
export function forgeCommentsIn(thread: Thread, accounts: readonly Person[]): Comment[] {
  const all = marked(thread);
  return [...new Set(accounts.flatMap((account) => all.filter((comment) => isBy([account], comment))))];
}

/** Of every comment that has one, by whomever. One that came along with a transfer is another discussion's. */
export const checkpointsIn = (thread: Thread): { author: Person; checkpoint: Checkpoint }[] =>
  marked(thread).flatMap(({ text, author }) => {
    const checkpoint = checkpointIn(text);
    return author && checkpoint && (checkpoint.discussion ?? thread.body.id) === thread.body.id
      ? { author, checkpoint }
      : [];
  });

/** What the rules see of a thread: no bot's comment, and none that the Forge wrote with a person's token. */
export const peoplesComments = ({ comments }: Thread, accounts: readonly Person[]): Comment[] =>
  comments.filter((comment) => isPersons(comment) && !(isForgeText(comment.text) && isBy(accounts, comment)));
