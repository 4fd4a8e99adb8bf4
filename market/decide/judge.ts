import type { CommandEntry } from '../../contract/store/ledger.schema.ts';
import { REASONS } from '../../contract/store/reasons.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { COMMAND_ROWS } from '../../contract/terms.ts';
import { samePerson } from '../ledger/people.ts';
import { positionOf } from '../ledger/position.ts';
import type { CommandLine } from '../text/command-lines.ts';
import { AUTHORITY } from './authority.ts';
import { COMMAND_RULES } from './command-rules.ts';
import type { CommandContext, LedgerUpdate, Refused, Revision, Ruling } from './ledger-update.ts';
import type { Keyed } from './pending-actions.ts';
import { rewrittenWithoutDate } from './staleness.ts';

/** A context whose author may be a deleted account. */
export type CommentContext = Omit<CommandContext, 'by'>;

export function judgeCommand(commentContext: CommentContext, line: Keyed<CommandLine>): void {
  const { update, comment, maintainer } = commentContext;
  const ruling = rule(commentContext, line);
  const entry: CommandEntry = {
    kind: 'command',
    command: line.name,
    ...deedOf(comment),
    key: line.key,
    maintainer,
    ...outcomeOf(update, ruling),
    effect: 'effect' in ruling ? ruling.effect : null,
  };
  update.record(entry);
  const movesSuggestion = line.name === 'adopt' || line.name === 'drop';
  if (movesSuggestion && !entry.effect && entry.outcome !== 'unauthorised') update.adoptionRefused = true;
}

function rule(commentContext: CommentContext, { name, rest }: CommandLine): Ruling {
  const { author: by, hidden } = commentContext.comment;
  if (!by) return { reason: 'deleted-account' };
  const context = { ...commentContext, by };
  const { bars, survivesOwnEdit = false, syntax, judge } = COMMAND_RULES[name];
  const barred =
    AUTHORITY[COMMAND_ROWS[name].who](context) ??
    bars?.(context) ??
    (hidden ? { reason: 'comment-hidden' } : tampered(context, survivesOwnEdit));
  if (barred) return barred;
  const args = syntax.exec(rest);
  return args ? judge(context, args.groups ?? {}) : { reason: 'bad-arguments' };
}

/** Writers can edit anyone's comment, so words in an edited one may not be its author's. */
export function tampered({ update, comment }: CommentContext, ownEditAllowed: boolean): Refused | null {
  const before = update.input.previous?.comments.find(({ id }) => id === comment.id);
  if (before && rewrittenWithoutDate(before, comment)) return { reason: 'comment-edited' };
  if (comment.lastEditedAt === null) return null;
  return ownEditAllowed && samePerson(comment.editor, comment.author) ? null : { reason: 'comment-edited' };
}

export const deedOf = (
  comment: StoredComment,
): Pick<CommandEntry, 'post' | 'url' | 'by' | 'at' | 'order'> => ({
  post: comment.id,
  url: comment.url,
  by: comment.author,
  ...positionOf(comment),
});

/** Also records the revision that an applied ruling was about, ahead of the entry that names it. */
export function outcomeOf(
  update: LedgerUpdate,
  ruling: Refused | { about?: Revision },
): Pick<CommandEntry, 'outcome' | 'reason' | 'details' | 'revision'> {
  if ('reason' in ruling) {
    return {
      outcome: REASONS[ruling.reason],
      reason: ruling.reason,
      details: ruling.details ?? [],
      revision: null,
    };
  }
  if (ruling.about) update.pin(ruling.about);
  return { outcome: 'applied', reason: null, details: [], revision: ruling.about?.revision ?? null };
}
