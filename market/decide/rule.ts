import { shorten } from '../../contract/text.ts';
import { keepWords } from '../ledger/words.ts';
import { redact } from '../text/screening/index.ts';
import type { CommandContext, Refused, Ruling } from './ledger-update.ts';

/** What one `/market` command does. */
export interface CommandRule {
  /** What may follow its name. The named groups are passed to `judge`; `note` is the one whose words are kept. */
  syntax: RegExp;
  /** Bars somebody whom its row in `COMMAND_ROWS` lets through. */
  bars?: (context: CommandContext) => Refused | null;
  /** What of its arguments makes it another command, if not all. Mending a takedown's reason must not. */
  knownBy?: (rest: string) => string;
  judge: (context: CommandContext, args: Partial<Record<string, string>>) => Ruling;
}

/** A finding's text or a takedown's reason is kept this long. The whole stays in the comment that it links to. */
export const MAX_NOTE_LENGTH = 500;

export const REVISION = 'r(?<revision>[1-9]\\d{0,8})';
export const NUMBER = '#?(?<number>[1-9]\\d{0,8})';

export const syntax = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'is');

export const SUCCESSOR_AND_NOTE: RegExp = syntax('(?:#(?<successor>[1-9]\\d{0,8})[:,.]?(?: |$))?(?<note>.*)');

/** Whether a number was given that is not another discussion of the market. */
export const isNoSuccessor = ({ update: { input } }: CommandContext, named: number | null): boolean =>
  named !== null && (named === input.intake.number || !input.skills.has(named));

export const numberOrNull = (digits: string | undefined): number | null => (digits ? Number(digits) : null);

export const asNote = (text: string): string => shorten(redact(text, []), MAX_NOTE_LENGTH);

/** Keeps a few of a comment's words for showing, and gives their hash. */
export const noteFrom = (
  { withheld, update, comment }: CommandContext,
  text: string | null | undefined,
): string | null => (withheld || !text ? null : keepWords(update.words, comment.id, asNote(text)));
