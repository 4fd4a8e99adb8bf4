import { ForgeError } from '../../contract/error.ts';
import type { Contents } from './content.ts';
import type { RemoteBranch } from './remote-branch.ts';

/** A tree of files that changes all at once: a directory, or a git branch. It knows nothing of markets. */
export interface Storage {
  /** For messages. Never holds a token. */
  readonly description: string;
  /** A folder may be no more than somebody's look at a market. A branch is the market's own store. */
  readonly isFolder: boolean;
  /** Where a branch is, and so where another can be kept beside it. */
  onRemote?(): RemoteBranch;
  /** A read-only checkout creates nothing. A tree that does not exist yet reads as empty. */
  checkOut(options: CheckoutOptions): Promise<Checkout>;
}

export interface CheckoutOptions {
  readOnly: boolean;
  /** Few files will be read, and these for sure. A branch then fetches no file until it is asked for. */
  expected?: readonly string[] | undefined;
}

/** The tree as it stood at one moment, and after its own commit. */
export interface Checkout {
  /** One answer for each path, in order; undefined where there is no such file. Cheap for 1 or 10,000. */
  read(paths: readonly string[]): Promise<(Buffer | undefined)[]>;
  /** Every file's path, without the storage's own working files. */
  list(): Promise<string[]>;
  /** Whether another run has committed since this checkout. */
  isOvertaken(): Promise<boolean>;
  /** Writes and removes all the files or none. After `lost-race`, check out again and decide again. */
  commit(files: Contents, message: string, removed?: readonly string[]): Promise<'committed' | 'lost-race'>;
  close(): Promise<void>;
}

/** The host took something in these files for a secret, and refused the commit. The checkout can try another. */
export class SecretRefusedError extends ForgeError {
  override name = 'SecretRefusedError';
  readonly paths: readonly string[];

  constructor(message: string, paths: readonly string[]) {
    super(message);
    this.paths = paths;
  }
}
