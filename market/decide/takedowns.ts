// A thread that cannot be taken in, or has left the market, is still searched for takedowns.
import type { StoredComment, ThreadRecord } from '../../contract/store/record.schema.ts';
import { TAKEDOWNS } from '../../contract/terms.ts';
import { cleanText } from '../../contract/text.ts';
import type { Comment, Person, Thread } from '../../contract/thread.ts';
import type { Objects } from '../ledger/objects.ts';
import { comparePositions, positionOf } from '../ledger/position.ts';
import type { Standing } from '../ledger/standing.ts';
import type { Intake } from '../thread/intake/intake.ts';
import type { PostCache } from '../thread/post-cache.ts';
import { asHidden, erasedRecord, wiped, withoutCache } from '../thread/wiping.ts';
import type { Decision } from './decide.ts';
import { contextOf, judgeCommands, rule } from './judge.ts';
import { LedgerUpdate } from './ledger-update.ts';
import { closeHiddenFindings, type Fate, wordsShown } from './moderation.ts';
import { type PendingActions, pendingActionsOf } from './pending-actions.ts';

/** How the thread was read. */
export interface Glimpse {
  /** Whether a comment that was not seen has been deleted. */
  listsAll: boolean;
  /** Whether it will stay unread. Then a refusal cannot wait for a whole reading, nor can the words that an edit took out. */
  isLasting: boolean;
  /** The title and opening post, where the words that they lose cannot wait either. */
  opening?: Pick<Thread, 'title' | 'body'>;
}

interface Input extends Glimpse {
  previous: ThreadRecord;
  standing: Standing;
  reader: PostCache;
  objects: Objects;
  /** The comments that may hold a takedown, taken in, and whose write permission was found. */
  candidates: StoredComment[];
  canWrite: (person: Person) => boolean;
  /** People's comments as they were read. */
  seen: readonly Comment[];
}

export const pendingTakedowns = (
  comment: StoredComment,
  standing: Standing,
  reader: PostCache,
): PendingActions['commands'] =>
  pendingActionsOf(comment, { results: new Map() }, standing, reader).commands.filter(({ name }) =>
    TAKEDOWNS.includes(name),
  );

/** The record as it was, but for takedowns and what moderators have removed. Other commands wait. */
export function decideTakedowns(input: Input): Decision {
  const { previous, standing, reader, objects, candidates, canWrite, seen, isLasting } = input;
  const comments = candidates.toSorted((a, b) => comparePositions(positionOf(a), positionOf(b)));
  const intake: Intake = { ...previous, comments, results: new Map() };
  const update = new LedgerUpdate({
    identity: previous,
    previous,
    standing,
    intake,
    reader,
    objects,
    skills: new Set(),
    refetched: new Map(),
  });
  for (const comment of comments) {
    const context = contextOf(update, comment, canWrite);
    // A refusal is for good, and may be owed only to a command that still waits, as a yank is to an acceptance.
    const lines = pendingTakedowns(comment, standing, reader).filter(
      (line) => isLasting || 'effect' in rule(context, line),
    );
    if (!context.stranger) judgeCommands(context, lines);
  }
  for (const { id, hidden } of seen) if (hidden) closeHiddenFindings(update, id);

  const fateOf = fatesIn(input, update);
  const { ledger } = update;
  const record = {
    ...withoutLost(withoutLostOpening(previous, input.opening), fateOf),
    ledger,
    words: wordsShown(update, fateOf),
  };
  return {
    record: standing.status === 'erased' ? erasedRecord(record) : record,
    standing,
    entries: ledger.slice(previous.ledger.length),
  };
}

const stillSays = (now: string, before: string): boolean => cleanText(now).includes(cleanText(before).trim());

function withoutLostOpening(record: ThreadRecord, opening: Glimpse['opening']): ThreadRecord {
  if (!opening) return record;
  const { title, body } = record;
  const isBodyLost =
    opening.body.lastEditedAt !== body.lastEditedAt && !stillSays(opening.body.text, body.text);
  if (!isBodyLost && stillSays(opening.title, title.text)) return record;
  return {
    ...withoutCache(record),
    title: stillSays(opening.title, title.text) ? title : { ...title, text: '' },
    body: isBodyLost ? wiped(body) : body,
  };
}

function fatesIn(
  { previous, seen, listsAll, isLasting }: Input,
  update: LedgerUpdate,
): (post: string) => Fate {
  const now = new Map(seen.map((comment) => [comment.id, comment]));
  const before = new Map(previous.comments.map((comment) => [comment.id, comment]));
  const taken = new Map(update.input.intake.comments.map((comment) => [comment.id, comment]));
  return (post) => {
    const [comment, stored] = [now.get(post), before.get(post)];
    if (!comment) return listsAll ? 'lost' : 'unchanged';
    if (comment.hidden) return 'lost';
    if (!isLasting || comment.lastEditedAt === (stored?.lastEditedAt ?? null)) return 'unchanged';
    if (!stored?.text) return taken.get(post) ?? 'lost';
    return stillSays(comment.text, stored.text) ? 'unchanged' : 'lost';
  };
}

/** A comment that lost words stays as a hidden one, so that the next whole reading knows of the change. */
function withoutLost(record: ThreadRecord, fateOf: (post: string) => Fate): ThreadRecord {
  const isLost = ({ id, text }: StoredComment): boolean => text !== '' && fateOf(id) !== 'unchanged';
  if (!record.comments.some(isLost)) return record;
  const comments = record.comments.map((comment) => (isLost(comment) ? asHidden(comment) : comment));
  return { ...withoutCache(record), comments };
}
