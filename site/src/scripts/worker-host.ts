import type { WorkerMessage } from './worker-guest.ts';

/** Why there is no result: not yet, the work took too long, or the worker does not answer. */
export type Wait = 'checking' | 'slow' | 'broken';
export type Outcome<Result> = { result: Result } | { wait: Wait };

/** A quicker answer replaces the last one with no flicker. */
const NOTICEABLE_MS = 400;
const LOADING_MS = 8000;

export interface Runner<Job> {
  /** `seconds` is how long the work may take, once it has started. */
  run(job: Job, seconds: number): void;
  /** Nothing that was asked so far is answered. */
  cancel(): void;
}

/**
 * Runs jobs in a worker, so that no text can freeze the page. Only the newest job is answered, every wait ends
 * with an answer, and a worker that fails or takes too long is replaced.
 */
export function createRunner<Job, Result>(
  start: () => Worker,
  answer: (outcome: Outcome<Result>) => void,
): Runner<Job> {
  type Task = { job: Job; seconds: number };
  let worker: Worker | undefined;
  let running: Task | undefined;
  let newest: Task | undefined;
  let isStalled = false;
  let patience = LOADING_MS;
  let deadline: number | undefined;
  let notice: number | undefined;

  function tell(outcome: Outcome<Result>): void {
    clearTimeout(notice);
    notice = undefined;
    if (newest) answer(outcome);
  }

  function finish(outcome: Outcome<Result>): void {
    clearTimeout(deadline);
    isStalled = false;
    if ('wait' in outcome) {
      worker?.terminate();
      worker = undefined;
    }
    const isNewest = running === newest;
    running = undefined;
    if (newest && !isNewest) send(newest);
    else tell(outcome);
  }

  /** The connection may only be slow, so the worker goes on loading, and the next one gets longer. */
  function stall(): void {
    isStalled = true;
    patience *= 2;
    tell({ wait: 'broken' });
  }

  function receive({ data }: MessageEvent<WorkerMessage<Result>>): void {
    if (data === 'failed') finish({ wait: 'broken' });
    else if (data !== 'started') finish(data);
    else {
      clearTimeout(deadline);
      isStalled = false;
      deadline = window.setTimeout(() => finish({ wait: 'slow' }), (running?.seconds ?? 0) * 1000);
    }
  }

  function send(task: Task): void {
    running = task;
    deadline = window.setTimeout(stall, patience);
    try {
      worker ??= Object.assign(start(), { onmessage: receive, onerror: () => finish({ wait: 'broken' }) });
      worker.postMessage(task.job);
    } catch {
      finish({ wait: 'broken' });
    }
  }

  return {
    run(job, seconds) {
      newest = { job, seconds };
      notice ??= window.setTimeout(() => tell({ wait: 'checking' }), NOTICEABLE_MS);
      if (isStalled) finish({ wait: 'broken' });
      else if (!running) send(newest);
    },
    cancel() {
      newest = undefined;
    },
  };
}
