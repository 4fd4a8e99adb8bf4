/** `started` lets the page time the work apart from the worker's download. */
export type WorkerMessage<Result> = 'started' | { result: Result };

export function answerJobs<Job, Result>(work: (job: Job) => Result): void {
  const send = (message: WorkerMessage<Result>): void => postMessage(message);
  addEventListener('message', ({ data }: MessageEvent<Job>) => {
    send('started');
    send({ result: work(data) });
  });
}
