/** `started` lets the page time the work apart from the downloads before it. */
export type WorkerMessage<Result> = 'started' | 'failed' | { result: Result };

/** `prepare` fetches what the first job needs. */
export function answerJobs<Job, Result, Prepared = undefined>(
  work: (job: Job, prepared: Prepared) => Result | Promise<Result>,
  prepare?: (job: Job) => Promise<Prepared>,
): void {
  const send = (message: WorkerMessage<Result>): void => postMessage(message);
  let prepared: Prepared;
  addEventListener('message', async ({ data }: MessageEvent<Job>) => {
    try {
      if (prepare) prepared ??= await prepare(data);
      send('started');
      send({ result: await work(data, prepared) });
    } catch {
      send('failed');
    }
  });
}
