import { STORE_FORMAT } from '../../contract/store/layout.ts';
import type { LedgerEntry } from '../../contract/store/ledger.schema.ts';
import type { StoredComment, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person } from '../../contract/thread.ts';
import { asciiName, marketId } from '../ledger/identity.ts';
import { editedSince } from '../ledger/position.ts';
import type { Standing } from '../ledger/standing.ts';
import { screen } from '../text/screening/index.ts';
import { titleWithoutPrefix } from '../thread/entrance.ts';
import { draftOf } from '../thread/revision/draft.ts';
import { isAmendment, materialOf } from '../thread/revision/sources.ts';
import { asHidden, erasedRecord } from '../thread/wiping.ts';
import { contextOf, deedOf, judgeCommands } from './judge.ts';
import { LedgerUpdate, type UpdateInput } from './ledger-update.ts';
import { closeHiddenFindings, type Fate, wordsShown } from './moderation.ts';
import { pendingActionsOf } from './pending-actions.ts';
import { judgeRebuild } from './review/rebuild.ts';
import { judgeVerification } from './review/verification.ts';
import { undatedChange } from './undated.ts';

export interface Decision {
  record: ThreadRecord;
  standing: Standing;
  /** What this run added to the ledger. */
  entries: LedgerEntry[];
}

type Input = Omit<UpdateInput, 'identity' | 'undated'> & {
  /** The discussion's `updatedAt`, if no post explains it. */
  touchedAt: string | null;
  /** Answers for everyone that `permissionsNeeded` named. */
  canWrite: (person: Person) => boolean;
};

/** The stored record, the thread as read and the look-ups' answers, to the next record. */
export function decide({ canWrite, ...input }: Input): Decision {
  const { previous, intake, reader, standing } = input;
  const { id, name } = previous?.id ? previous : identityOf(input);
  const update = new LedgerUpdate({
    ...input,
    identity: { id, name },
    undated: undatedChange(previous, intake, input.touchedAt),
  });

  if (previous?.source === 'unread') bindImport(update, previous);
  // First, so that an acceptance in this run does not count what a moderator has hidden.
  for (const { id: post, hidden } of intake.comments) if (hidden) closeHiddenFindings(update, post);
  for (const comment of intake.comments) {
    if (standing.status !== 'erased') applyComment(update, comment, canWrite);
  }

  const latest = update.revisionOf(intake);
  update.pin(latest);
  const { gaps, flags } = draftOf(latest.material, standing, reader);
  if (gaps.length + flags.length === 0 && !standing.wasComplete) {
    update.record({ kind: 'complete', revision: latest.revision, at: latest.material.at });
  }

  const { number, language, title, body } = intake;
  const { ledger } = update;
  const shown = intake.comments.filter(({ hidden }) => !hidden);
  const record: ThreadRecord = {
    format: STORE_FORMAT,
    number,
    id,
    name,
    source: 'present',
    language,
    title,
    body,
    comments: intake.comments.map((comment) => (comment.hidden ? asHidden(comment) : comment)),
    revision: latest.revision,
    ledger,
    words: wordsShown(update, fatesOf(shown, input)),
    ...reader.cached(body, [...shown, ...latest.material.amendments]),
  };
  return {
    record: standing.status === 'erased' ? erasedRecord(record) : record,
    standing,
    entries: ledger.slice(previous?.ledger.length ?? 0),
  };
}

function fatesOf(
  shown: readonly StoredComment[],
  { previous, reader }: Omit<Input, 'canWrite'>,
): (post: string) => Fate {
  const now = new Map(shown.map((comment) => [comment.id, comment]));
  const before = new Map(previous?.comments.map((comment) => [comment.id, comment]));
  return (post) => {
    const [comment, stored] = [now.get(post), before.get(post)];
    if (!comment) return 'lost';
    // Format 1 kept the words that an edit had taken out, and no record of it has a warm cache.
    const isTrusted = reader.isWarm || comment.lastEditedAt === null;
    return stored?.text && stored.hash === comment.hash && isTrusted ? 'unchanged' : comment;
  };
}

function identityOf({ intake, standing, reader, objects }: Omit<Input, 'canWrite'>): UpdateInput['identity'] {
  const { title, number } = intake;
  const harmless = (text: string): string => (screen(text).length > 0 ? '' : text);
  const { folder } = draftOf(materialOf(intake, standing, objects), standing, reader);
  const packageName = folder.form !== 'written' && harmless(folder.name ?? '');
  return {
    id: marketId(harmless(title.text), number),
    name: asciiName(packageName || titleWithoutPrefix(harmless(title.text), reader.rules.config), number),
  };
}

function applyComment(update: LedgerUpdate, comment: StoredComment, canWrite: Input['canWrite']): void {
  const { standing, input } = update;
  const isNewSuggestion =
    comment.role === 'suggestion' &&
    !comment.hidden &&
    !standing.suggestions.some(({ post }) => post === comment.id);
  if (isNewSuggestion)
    update.record({ kind: 'suggestion', number: standing.suggestions.length + 1, ...deedOf(comment) });

  const { commands, verifications, results } = pendingActionsOf(
    comment,
    input.intake,
    standing,
    input.reader,
  );
  if (commands.length + verifications.length + results.length === 0) return;
  const context = contextOf(update, comment, canWrite);
  // Evidence first, so that a command in the same comment can rest on it.
  for (const result of results) judgeRebuild(context, result);
  for (const block of verifications) judgeVerification(context, block);
  judgeCommands(context, commands);
}

/** An imported snapshot is revision 1. The thread is that revision only if nothing shows that it changed since. */
function bindImport(update: LedgerUpdate, imported: ThreadRecord): void {
  const { acceptance } = update.standing;
  if (!acceptance) return;
  const { intake } = update.input;
  const { at } = acceptance.position;
  const comments = intake.comments.filter(({ createdAt }) => createdAt <= at);
  const edited = [intake.body, ...comments.filter(isAmendment)].some((post) => editedSince(post, at));
  if (edited || imported.title.hash !== intake.title.hash) return;
  update.pin({ ...update.revisionOf({ ...intake, comments }), revision: acceptance.revision });
}
