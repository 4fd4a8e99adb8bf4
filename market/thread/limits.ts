import { ForgeError } from '../../contract/error.ts';

/** A skill's posts together: its opening post and amendments. */
export const MAX_SKILL_CHARACTERS = 1_000_000;
/** What a record keeps of all a thread's posts. */
export const MAX_THREAD_CHARACTERS = 8_000_000;
/** Far under the 100 MB at which GitHub refuses a file, so that takedowns still fit. */
export const MAX_RECORD_BYTES = 32 * 2 ** 20;

/** The thread stays as it was last read, and is told so. */
export class TooLargeError extends ForgeError {
  readonly what: 'skill' | 'thread';

  constructor(what: 'skill' | 'thread') {
    super(
      what === 'skill'
        ? `Its opening post and amendments have more than ${MAX_SKILL_CHARACTERS.toLocaleString('en')} characters.`
        : 'It has more comments or text than a record can hold.',
    );
    this.what = what;
  }
}
