import type { CommandEntry } from '../../contract/store/ledger.schema.ts';
import { REASONS, type Reason } from '../../contract/store/reasons.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { COMMAND_ROWS, TAKEDOWNS } from '../../contract/terms.ts';
import type { Person } from '../../contract/thread.ts';
import { isListed, samePerson } from '../ledger/people.ts';
import { positionOf } from '../ledger/position.ts';
import { isExcess } from '../ledger/standing.ts';
import type { CommandLine } from '../text/command-lines.ts';
import { AUTHORITY } from './authority.ts';
import { COMMAND_RULES } from './command-rules.ts';
import type { CommandContext, LedgerUpdate, Refused, Revision, Ruling } from './ledger-update.ts';
import type { Keyed } from './pending-actions.ts';
import { judgedBeforeLoss, rewrittenWithoutDate } from './staleness.ts';
import { MAX_COMMANDS_A_COMMENT } from './strangers.ts';

/** A context whose author may be a deleted account. */
export type CommentContext = Omit<CommandContext, 'by'>;

export function contextOf(
  update: LedgerUpdate,
  comment: StoredComment,
  canWrite: (person: Person) => boolean,
): CommentContext {
  const { reader, intake } = update.input;
  const { author } = comment;
  const maintainer = author !== null && (isListed(author, reader.rules.config.curators) || canWrite(author));
  const stranger = !maintainer && !samePerson(author, intake.body.author);
  return {
    update,
    comment,
    maintainer,
    stranger,
    withheld: reader.read(comment, 'comment').flags.length > 0,
  };
}

/** One comment's. One entry refuses all that a stranger has too many of, and closes the comment for good. */
export function judgeCommands(context: CommentContext, lines: readonly Keyed<CommandLine>[]): void {
  const { update, comment, stranger } = context;
  const room = MAX_COMMANDS_A_COMMENT - (update.standing.commandCounts.get(comment.id) ?? 0);
  const excess: { line: Keyed<CommandLine>; reason: Reason }[] = [];
  for (const [index, line] of lines.entries()) {
    if (update.standing.status === 'erased') return;
    const ruling: Ruling = stranger && index >= room ? { reason: 'too-many-commands' } : rule(context, line);
    if ('reason' in ruling && isExcess(ruling)) excess.push({ line, reason: ruling.reason });
    else record(context, line, ruling);
  }
  const [first] = excess;
  if (first) record(context, first.line, { reason: first.reason, details: [String(excess.length)] });
}

const NEVER_A_MAINTAINERS: readonly Reason[] = [
  'maintainers-only',
  'maintainers-or-originator',
  'maintainers-or-opener',
  'blocked-by-maintainer',
  'declined-by-maintainer',
  'successor-by-maintainer',
  'too-many-commands',
  'too-many-findings',
];

function record(
  { update, comment, maintainer }: CommentContext,
  line: Keyed<CommandLine>,
  ruling: Ruling,
): void {
  const { leaveUnjudged } = update.input.reader.rules;
  if (leaveUnjudged && 'reason' in ruling && NEVER_A_MAINTAINERS.includes(ruling.reason)) {
    leaveUnjudged(comment);
    return;
  }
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
  if (movesSuggestion && !entry.effect && entry.outcome !== 'unauthorised' && !isExcess(entry))
    update.adoptionRefused = true;
}

export function rule(commentContext: CommentContext, { name, rest }: CommandLine): Ruling {
  const { author: by, hidden } = commentContext.comment;
  if (!by) return { reason: 'deleted-account' };
  const context = { ...commentContext, by };
  const { bars, syntax, judge } = COMMAND_RULES[name];
  const barred =
    AUTHORITY[COMMAND_ROWS[name].who](context) ??
    bars?.(context) ??
    (hidden ? { reason: 'comment-hidden' } : tampered(context, TAKEDOWNS.includes(name)));
  if (barred) return barred;
  const replayed = TAKEDOWNS.includes(name) && judgedBeforeLoss(context);
  if (replayed) return replayed;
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
