import { ForgeError } from '../../contract/error.ts';
import type { LinkedFolder } from '../../contract/package.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Comment, Person, Thread } from '../../contract/thread.ts';

export interface Category {
  name: string;
  slug: string;
  id?: string;
}

/** A discussion in a listing: enough to tell whether it must be read. */
export type Sighting = Pick<Thread, 'number' | 'title' | 'category' | 'updatedAt'>;

export interface Survey {
  /** `name` is OWNER/NAME. */
  repository: { name: string; id: string | null; url: string };
  /** Whom the token writes as. */
  viewer: Person | null;
  categories: Category[];
  /** The newest `updatedAt` of any discussion when the survey began. */
  newest: string | null;
  /** Discussions of every category with `updatedAt >= since`. Empty if no `since` was given. */
  changed: Sighting[];
  /** What ended the listing early: `changed` then holds only the newest. */
  cut?: ReserveError;
}

export type ThreadAnswer =
  /** An `abridged` thread was completed from a `Recollection`, and may lack a new reply to an old comment. */
  | { number: number; status: 'read'; thread: Thread; abridged?: true }
  /**
   * Good only for finding takedowns: it may lack comments, or mix two moments. It kept `changing` while it was read,
   * is `too-large` to read whole, or only a `glance` was asked for. With `listsAll` it lacks only some comments' text.
   */
  | {
      number: number;
      status: 'part';
      thread: Thread;
      why: 'changing' | 'too-large' | 'glance';
      listsAll?: boolean;
    }
  /** Shown by a complete answer with no other error: deleted or transferred. */
  | { number: number; status: 'gone' };

export type PresentAnswer = Exclude<ThreadAnswer, { status: 'gone' }>;

/** What the store has of a long thread. */
export interface Recollection {
  /** The discussion's when it was last read. */
  updatedAt: string;
  /** People's comments and replies. One that GitHub shows to be unchanged is given back as it is. */
  comments: Comment[];
  /** The ids of all other comments, the Forge's own among them. */
  others: string[];
}

/** Where to look first, by discussion number. */
export interface Leads {
  recollections?: ReadonlyMap<number, Recollection>;
  /** The ids of comments that events named. */
  comments?: ReadonlyMap<number, readonly string[]>;
}

export interface SweepPage {
  answers: PresentAnswer[];
  /** Opaque. Given back to `sweep`, it goes on after this page. */
  resume: string;
  /** Discussions listed so far in this sweep, and in all if known. */
  progress: { done: number; total: number | null };
}

/** What only an export needs, as it is not trusted to be whole or stable. */
export interface Exported {
  /** Without them, `canWrite` says no for want of knowing. */
  hasPermissions: boolean;
  /** Forgets the records that it has followed, and lists every discussion. */
  start(): Sighting[];
  /** From now on, gives that thread as a continuation of its record. Returns why it cannot be one. */
  follow(record: ThreadRecord, entersMarket: (sighting: Sighting) => boolean): Promise<string[]>;
}

/** Where threads come from. A method that cannot give a whole answer throws a ForgeError. */
export interface ThreadSource {
  /** True for an export, which is always read in full. */
  readonly isWholeMarket: boolean;
  readonly exported?: Exported;
  /** Always the first call. `since: ''` lists every discussion. */
  survey(since: string | null): Promise<Survey>;
  /** Like `sweep`, it throws a ReserveError rather than spend the reserve. */
  read(numbers: readonly number[], leads?: Leads): Promise<ThreadAnswer[]>;
  /** As much as a few points buy, from the reserve if need be. A short thread is still `read` whole. */
  glance(numbers: readonly number[], leads?: Leads): Promise<ThreadAnswer[]>;
  /** Whether the hour's budget is down to what is kept for takedowns. Asking costs none of it. */
  isInReserve(): Promise<boolean>;
  /** Every `wanted` thread of the named categories, in pages. Unknown categories are passed over. */
  sweep(
    categories: readonly string[],
    options: { wanted: (sighting: Sighting) => boolean; resume: string | null },
  ): AsyncIterable<SweepPage>;
  /** Whether the login has write permission or more. */
  canWrite(login: string): Promise<boolean>;
}

export interface NewComment {
  marker: string;
  text: string;
  replyToId?: string;
  /** An update to try in the same request, which saves an event the pause between two writes. */
  along?: { commentId: string; text: string };
}

/** Paced writes. None is ever sent twice blindly: after a lost answer the thread is read again first. */
export interface CommentWriter {
  /**
   * Adds a comment whose text starts with `marker`, unless a lost answer proves to have added it.
   * If a rival run added one too, only the earliest is left.
   */
  add(thread: Thread, comment: NewComment): Promise<{ updatedAlong: boolean }>;
  update(commentId: string, text: string): Promise<void>;
  remove(commentId: string): Promise<void>;
}

/** The hourly budget is spent. The message says when it resets. */
export class RateLimitError extends ForgeError {
  override name = 'RateLimitError';
}

/** What is left of the hourly budget is kept for takedowns. */
export class ReserveError extends RateLimitError {
  override name = 'ReserveError';
  /** The threads that `read` had finished by then. */
  answers: ThreadAnswer[] = [];
}

/** GitHub understood and said no, so trying again with this token is useless. */
export class ForbiddenError extends ForgeError {
  override name = 'ForbiddenError';
}

export type Download =
  | { status: 'ok'; bytes: Uint8Array }
  | { status: 'too-large' }
  /** For good: a 404, or a redirect to a host that is not allowed. A passing failure throws instead. */
  | { status: 'unavailable' };

export interface Uploads {
  serverUrl: string;
  download: (url: string) => Promise<Download>;
  /** `ownRepository` (OWNER/NAME) is the only one that may be private. A passing failure throws. */
  readFolder?: (address: string, ownRepository: string) => Promise<LinkedFolder>;
}
