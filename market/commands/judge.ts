import type { CommandEntry } from '../../contract/store/ledger.schema.ts';
import { REASONS } from '../../contract/store/reasons.ts';
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { samePerson } from '../people.ts';
import { positionOf } from '../position.ts';
import type { Keyed } from './docket.ts';
import type { CommandLine } from './find.ts';
import type { Hearing, Occasion, Refused, Revision, Ruling } from './hearing.ts';
import { rewrittenWithoutDate } from './staleness.ts';
import { COMMAND_RULES } from './table.ts';

/** An occasion whose author may be a deleted account. */
export type Setting = Omit<Occasion, 'by'>;

export function judgeCommand(setting: Setting, line: Keyed<CommandLine>): void {
  const { hearing, comment, maintainer } = setting;
  const ruling = rule(setting, line);
  const entry: CommandEntry = {
    kind: 'command',
    command: line.name,
    ...deedOf(comment),
    key: line.key,
    maintainer,
    ...outcomeOf(hearing, ruling),
    effect: 'effect' in ruling ? ruling.effect : null,
  };
  hearing.record(entry);
  const movesSuggestion = line.name === 'adopt' || line.name === 'drop';
  if (movesSuggestion && !entry.effect && entry.outcome !== 'unauthorised') hearing.adoptionRefused = true;
}

function rule(setting: Setting, { name, rest }: CommandLine): Ruling {
  const { author: by, hidden } = setting.comment;
  if (!by) return { reason: 'deleted-account' };
  const occasion = { ...setting, by };
  const { authority, survivesOwnEdit = false, syntax, judge } = COMMAND_RULES[name];
  const barred =
    authority(occasion) ?? (hidden ? { reason: 'comment-hidden' } : tampered(occasion, survivesOwnEdit));
  if (barred) return barred;
  const args = syntax.exec(rest);
  return args ? judge(occasion, args.groups ?? {}) : { reason: 'bad-arguments' };
}

/** Writers can edit anyone's comment, so words in an edited one may not be its author's. */
export function tampered({ hearing, comment }: Setting, ownEditAllowed: boolean): Refused | null {
  const before = hearing.input.previous?.comments.find(({ id }) => id === comment.id);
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
  hearing: Hearing,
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
  if (ruling.about) hearing.pin(ruling.about);
  return { outcome: 'applied', reason: null, details: [], revision: ruling.about?.revision ?? null };
}
