import { STORE_FORMAT } from '../../contract/store/layout.ts';
import type { LedgerEntry } from '../../contract/store/ledger.schema.ts';
import type { StoredComment, StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person } from '../../contract/thread.ts';
import { asciiName, marketId } from '../ledger/identity.ts';
import { isListed } from '../ledger/people.ts';
import { editedSince } from '../ledger/position.ts';
import type { Standing } from '../ledger/standing.ts';
import { screen } from '../text/screening/index.ts';
import { titleWithoutPrefix } from '../thread/entrance.ts';
import { draftOf } from '../thread/revision/draft.ts';
import { isAmendment, materialOf } from '../thread/revision/sources.ts';
import { deedOf, judgeCommand } from './judge.ts';
import { LedgerUpdate, type UpdateInput } from './ledger-update.ts';
import { pendingActionsOf } from './pending-actions.ts';
import { judgeRebuild } from './review/rebuild.ts';
import { judgeVerification } from './review/verification.ts';

export interface Decision {
  record: ThreadRecord;
  standing: Standing;
  /** What this run added to the ledger. */
  entries: LedgerEntry[];
}

type Input = Omit<UpdateInput, 'identity'> & {
  /** Answers for everyone that `permissionsNeeded` named. */
  canWrite: (person: Person) => boolean;
};

/** The stored record, the thread as read and the look-ups' answers, to the next record. */
export function decide({ canWrite, ...input }: Input): Decision {
  const { previous, intake, reader } = input;
  const { id, name } = previous ?? identityOf(input);
  const update = new LedgerUpdate({ ...input, identity: { id, name } });
  const isMaintainer = (person: Person | null): boolean =>
    person !== null && (isListed(person, reader.rules.config.curators) || canWrite(person));

  if (previous?.source === 'unread') bindImport(update, previous);
  for (const comment of intake.comments) applyComment(update, comment, isMaintainer);

  const latest = update.revisionOf(intake);
  update.pin(latest);
  const { gaps, flags } = draftOf(latest.material, update.standing, reader);
  if (gaps.length + flags.length === 0 && !update.standing.wasComplete) {
    update.record({ kind: 'complete', revision: latest.revision, at: latest.material.at });
  }

  const { number, language, title, body, comments } = intake;
  const { ledger, words } = update;
  const { revision } = latest;
  return {
    record: {
      format: STORE_FORMAT,
      number,
      id,
      name,
      source: 'present',
      language,
      title,
      body,
      comments,
      revision,
      ledger,
      words,
      ...reader.cached(body, [...comments, ...latest.material.amendments]),
    },
    standing: update.standing,
    entries: ledger.slice(previous?.ledger.length ?? 0),
  };
}

/** The discussion was deleted, transferred or moved out. Its words go; hashes and the ledger stay. */
export function markMissing({ cache: _, readings: __, ...record }: ThreadRecord): ThreadRecord {
  const wiped = <Post extends StoredPost>(post: Post): Post => ({
    ...post,
    text: '',
    ...(post.package && { package: { ...post.package, text: '' } }),
  });
  return {
    ...record,
    source: 'missing',
    title: { ...record.title, text: '' },
    body: wiped(record.body),
    comments: record.comments.map(wiped),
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

function applyComment(
  update: LedgerUpdate,
  comment: StoredComment,
  isMaintainer: (person: Person | null) => boolean,
): void {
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
  const withheld = input.reader.read(comment, 'comment').flags.length > 0;
  const commentContext = { update, comment, withheld, maintainer: isMaintainer(comment.author) };
  // Evidence first, so that a command in the same comment can rest on it.
  for (const result of results) judgeRebuild(commentContext, result);
  for (const block of verifications) judgeVerification(commentContext, block);
  for (const line of commands) judgeCommand(commentContext, line);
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
