import type { Files } from '../../contract/published/publication.ts';

/** A tree of files that changes all at once: a directory, or a git branch. It knows nothing of markets. */
export interface Storage {
  /** For messages. Never holds a token. */
  readonly description: string;
  /** A read-only checkout creates nothing. A tree that does not exist yet reads as empty. */
  checkOut(options: { readOnly: boolean }): Promise<Checkout>;
}

/** The tree as it stood at one moment, and after its own commit. */
export interface Checkout {
  /** One answer for each path, in order; undefined where there is no such file. Cheap for 1 or 10,000. */
  read(paths: readonly string[]): Promise<(Buffer | undefined)[]>;
  /** Every file's path, without the storage's own working files. */
  list(): Promise<string[]>;
  /** Writes all the files or none. After `lost-race`, check out again and decide again. */
  commit(files: Files, message: string): Promise<'committed' | 'lost-race'>;
  close(): Promise<void>;
}
