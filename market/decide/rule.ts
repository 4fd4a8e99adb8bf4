import { shorten } from '../../contract/text.ts';
import { samePerson } from '../ledger/people.ts';
import { keepWords } from '../ledger/words.ts';
import { redact } from '../text/screening/index.ts';
import type { CommandContext, Refused, Ruling } from './ledger-update.ts';

/** One `/market` command. */
export interface CommandRule {
  /** How it is written, after its name. Shown when the arguments do not fit. */
  usage: string;
  /** What may follow its name. The named groups are passed to `judge`. */
  syntax: RegExp;
  /** Who may give it. */
  authority: (context: CommandContext) => Refused | null;
  /** False where a maintainer may do no more than anyone, which saves looking the permission up. */
  asksPermission: boolean;
  /** It only takes down, so its own author may have edited it in. */
  survivesOwnEdit?: boolean;
  judge: (context: CommandContext, args: Partial<Record<string, string>>) => Ruling;
}

/** A finding's text or a takedown's reason is kept this long. The whole stays in the comment that it links to. */
export const MAX_NOTE_LENGTH = 500;

export const REVISION = 'r(?<revision>[1-9]\\d{0,8})';
export const NUMBER = '#?(?<number>[1-9]\\d{0,8})';

export const syntax = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'is');

export const numberOrNull = (digits: string | undefined): number | null => (digits ? Number(digits) : null);

/** Keeps a few of a comment's words for showing, and gives their hash. */
export const noteFrom = (
  { withheld, update, comment }: CommandContext,
  text: string | null | undefined,
): string | null =>
  withheld || !text ? null : keepWords(update.words, comment.id, shorten(redact(text, []), MAX_NOTE_LENGTH));

export const anyone = (): null => null;

export const maintainers = ({ maintainer }: CommandContext): Refused | null =>
  maintainer ? null : { reason: 'maintainers-only' };

export const maintainersOrOriginator = ({ maintainer, by, update }: CommandContext): Refused | null =>
  maintainer || samePerson(by, update.input.intake.body.author)
    ? null
    : { reason: 'maintainers-or-originator' };
