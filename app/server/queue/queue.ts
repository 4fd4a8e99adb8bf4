import { RateLimitError } from '../../sources/source.ts';
import type { Lead } from '../../sync/event-lead.ts';

/** A repository, as reached through one installation of the app. */
export interface Target {
  id: number;
  installationId: number;
  /** OWNER/NAME when the event was sent. */
  name: string;
}

export type Task =
  | ({ kind: 'discussion' } & Lead)
  /** A sync that names no thread: it reads whatever changed, and what is left to retry. */
  | { kind: 'catch-up' }
  /** With `canWait`, the rest of one that the budget cut short. */
  | { kind: 'full'; canWait?: true }
  /** A push to the default branch, which was at `before`. */
  | { kind: 'push'; before: string }
  | { kind: 'check'; pullRequest: number; headSha: string }
  | { kind: 'dispatch' };

/** A task as it stood when it was listed. Putting the same task again gives it a new stamp. */
export interface Entry {
  task: Task;
  stamp: string;
}

/** What is owed to one repository. Equal tasks are merged, and a task stays until it is done. */
export interface Backlog {
  put(task: Task): Promise<void>;
  list(): Promise<Entry[]>;
  /** Keeps a task that was put again since it was listed: its job may have read the thread too early. */
  remove(entries: readonly Entry[]): Promise<void>;
}

export interface Job {
  target: Target;
  backlog: Backlog;
  /** From 1. */
  attempt: number;
}

export interface QueueOptions {
  /** Works off the backlog. If it throws, it is called again later. */
  work: (job: Job) => Promise<void>;
  /** The wait before the second attempt. It doubles each time. */
  backoffMs: number;
}

/** Runs one job at a time for each repository. */
export interface Queue {
  add(target: Target, task: Task): Promise<void>;
  /** True for one caller among all the replicas, until `forMs` has passed. */
  claim(name: string, forMs: number): Promise<boolean>;
  isHealthy(): Promise<boolean>;
  /** Finishes whatever would otherwise be lost. */
  close(): Promise<void>;
}

/** Repositories that one process works on side by side. */
export const CONCURRENCY = 4;
/** From a first wait of 5 s, they span 85 minutes. */
export const MAX_ATTEMPTS = 11;
/** A job that waits for GitHub's budget stays at this attempt, so it asks every five minutes for as long as it takes. */
const WAITING_ATTEMPT = 7;

/** The attempt that follows a failed one, or null if none does. */
export function retryOf(
  failed: number,
  error: unknown,
  backoffMs: number,
): { attempt: number; waitMs: number } | null {
  const isWaiting = error instanceof RateLimitError;
  if (!isWaiting && failed >= MAX_ATTEMPTS) return null;
  const last = isWaiting ? Math.min(failed, WAITING_ATTEMPT) : failed;
  return {
    attempt: isWaiting ? Math.min(failed + 1, WAITING_ATTEMPT) : failed + 1,
    waitMs: backoffMs * 2 ** (last - 1),
  };
}
