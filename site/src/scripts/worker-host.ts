import { MAX_PARSE_SECONDS } from '../../../market/text/markdown/limits.ts';
import type { WorkerMessage } from './worker-guest.ts';

export type Failure = 'slow' | 'broken';

/**
 * Runs jobs in a worker, so that no text can freeze the page. Only the newest job is answered,
 * and a worker that takes too long is replaced.
 */
export function createRunner<Job, Result>(
  start: () => Worker,
  answer: (outcome: { result: Result } | { failure: Failure }) => void,
): (job: Job) => void {
  let worker: Worker | undefined;
  let waiting: Job | undefined;
  let busy = false;
  let deadline: number | undefined;

  function finish(outcome: Parameters<typeof answer>[0]): void {
    clearTimeout(deadline);
    busy = false;
    if ('failure' in outcome) {
      worker?.terminate();
      worker = undefined;
    }
    if (waiting === undefined) answer(outcome);
    else run(waiting);
  }

  function receive({ data }: MessageEvent<WorkerMessage<Result>>): void {
    if (data !== 'started') finish(data);
    else deadline = window.setTimeout(() => finish({ failure: 'slow' }), MAX_PARSE_SECONDS * 1000);
  }

  function run(job: Job): void {
    waiting = busy ? job : undefined;
    if (busy) return;
    busy = true;
    worker ??= Object.assign(start(), { onmessage: receive, onerror: () => finish({ failure: 'broken' }) });
    worker.postMessage(job);
  }
  return run;
}
