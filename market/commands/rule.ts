import { shorten } from '../../contract/text.ts';
import { keepWords } from '../ledger/words.ts';
import { samePerson } from '../people.ts';
import { redact } from '../screening/index.ts';
import type { Occasion, Refused, Ruling } from './hearing.ts';

/** One `/market` command. */
export interface CommandRule {
  /** How it is written, after its name. Shown when the arguments do not fit. */
  usage: string;
  /** What may follow its name. The named groups are passed to `judge`. */
  syntax: RegExp;
  /** Who may give it. */
  authority: (occasion: Occasion) => Refused | null;
  /** False where a maintainer may do no more than anyone, which saves looking the permission up. */
  asksPermission: boolean;
  /** It only takes down, so its own author may have edited it in. */
  survivesOwnEdit?: boolean;
  judge: (occasion: Occasion, args: Partial<Record<string, string>>) => Ruling;
}

/** A finding's text or a takedown's reason is kept this long. The whole stays in the comment that it links to. */
export const MAX_NOTE_LENGTH = 500;

export const REVISION = 'r(?<revision>[1-9]\\d{0,8})';
export const NUMBER = '#?(?<number>[1-9]\\d{0,8})';

export const syntax = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'is');

export const numberOrNull = (digits: string | undefined): number | null => (digits ? Number(digits) : null);

/** Keeps a few of a comment's words for showing, and gives their hash. */
export const noteFrom = (
  { withheld, hearing, comment }: Occasion,
  text: string | null | undefined,
): string | null =>
  withheld || !text ? null : keepWords(hearing.words, comment.id, shorten(redact(text, []), MAX_NOTE_LENGTH));

export const anyone = (): null => null;

export const maintainers = ({ maintainer }: Occasion): Refused | null =>
  maintainer ? null : { reason: 'maintainers-only' };

export const maintainersOrOriginator = ({ maintainer, by, hearing }: Occasion): Refused | null =>
  maintainer || samePerson(by, hearing.input.intake.body.author)
    ? null
    : { reason: 'maintainers-or-originator' };
