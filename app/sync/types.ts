import type { Settings } from '../../contract/settings/settings.ts';
import type { CommandName, Refusal, Tier } from '../../contract/terms.ts';
import type { CommentWriter, ThreadSource, Uploads } from '../sources/source.ts';
import type { Storage } from '../store/storage.ts';

export interface SyncOptions {
  source: ThreadSource;
  storage: Storage;
  settings: Settings;
  /** Without one, nothing is written in the threads. */
  writer?: CommentWriter;
  /** The GitHub server whose links lead to Packs and packages, and how to fetch them. */
  uploads: Uploads;
  /** Threads that are known to have changed. */
  discussions?: readonly number[];
  /** The comments that events named. In a long thread they show where to look. */
  comments?: readonly { number: number; id: string }[];
  /** The run leaves the budget's reserve alone, unless one of the `urgent` events is by someone entitled to it. */
  canWait?: boolean;
  urgent?: readonly { number: number; by: string; isTakedown: boolean }[];
  full?: boolean;
  /** Rebuilds the records that the store has lost, from their Forge comments. */
  startOver?: boolean;
  dryRun?: boolean;
  /** Also publishes the JSON to this folder. */
  out?: string;
  /** Keeps this branch beside a store on a branch, for installs from git. The store remembers it, until `false`. */
  installBranch?: string | false;
  /** `installBranch` counts only for a store that remembers none. */
  keepsInstallBranch?: boolean;
  /** The most comments and replies to write in this run. */
  maxComments?: number;
  onProgress?: (progress: {
    phase: 'read' | 'commit' | 'publish' | 'reply';
    done: number;
    total: number | null;
  }) => void;
}

export interface SyncReport {
  repository: string;
  dryRun: boolean;
  /** True when a thread's record or a count of upvotes changed, so the published files may have. */
  news: boolean;
  committed: boolean;
  threadsRead: number;
  postsParsed: number;
  /** `id` and `url` are safe to print; no community text is here. */
  changed: { number: number; id: string; url: string; trustTier: Tier | null; revision: string }[];
  /** Threads with no news but another count of upvotes. An event leaves those alone. */
  recounted: number;
  commands: {
    number: number;
    command: CommandName;
    login: string | null;
    outcome: 'applied' | Refusal;
    url: string;
  }[];
  /** Left as they were but for their takedowns, to be tried again. */
  deferred: { number: number; reason: string }[];
  /** Whether work was left for the next hour's budget. */
  postponed: boolean;
  /** Unpublished, because their Forge comments remember more than the store does. */
  held: number[];
  comments: { written: number; replies: number; owed: number; failed: { number: number; reason: string }[] };
  published: { skills: number; filesWritten: number; filesRemoved: number; siteRemoved: boolean } | null;
  /** The install branch, if the run found it in step or brought it into step. */
  installBranch: { branch: string; pushed: boolean } | null;
  /** The part of `failure` that says that the install branch is somebody else's. */
  installRefusal: string | null;
  warnings: string[];
  /** Why the run did not finish its job, if it did not. What it committed stands. */
  failure: string | null;
}
