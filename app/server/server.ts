import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { createNodeMiddleware } from 'probot';
import { FIRST_WAIT_MS } from '../sources/github/retries.ts';
import { scheduleFullSyncs } from './daily.ts';
import { GitHubApp } from './github-app.ts';
import { listenOn, stopListening, WEBHOOK_PATH } from './http.ts';
import { createWork } from './job.ts';
import { createLog } from './log.ts';
import type { ServerOptions } from './options.ts';
import { LocalQueue } from './queue/local.ts';
import type { Queue, QueueOptions } from './queue/queue.ts';
import { listen } from './webhooks.ts';

/** A job has already retried its requests, so it waits this many times as long as they first do. */
const JOB_BACKOFF_FACTOR = 25;

/** Starts the app, and returns how to stop it: no new deliveries, then the jobs to their end. */
export async function startServer(options: ServerOptions): Promise<() => Promise<void>> {
  const log = createLog(options.logLevel);
  const app = new GitHubApp(options, log);
  const queue = await openQueue(options, createWork(app, options.github, log), log);
  const webhooks = await createNodeMiddleware((probot) => listen(probot, queue), {
    probot: app.probot,
    webhooksPath: WEBHOOK_PATH,
  });
  const server = await listenOn(options, { webhooks, isHealthy: () => queue.isHealthy() }).catch(
    async (error) => {
      await queue.close();
      throw error;
    },
  );
  const stopSchedule = scheduleFullSyncs(options.schedule, app, queue, log);
  const { port } = server.address() as AddressInfo;
  log.info({ port, path: WEBHOOK_PATH, queue: options.redisUrl ? 'redis' : 'in-process' }, 'Listening');

  return async () => {
    log.info('Stopping once the jobs are done');
    stopSchedule();
    await stopListening(server);
    await queue.close();
    log.info('Stopped');
  };
}

async function openQueue(
  { appId, redisUrl, lockMs, github }: ServerOptions,
  work: QueueOptions['work'],
  log: Logger,
): Promise<Queue> {
  const common = { work, backoffMs: (github.retryMs ?? FIRST_WAIT_MS) * JOB_BACKOFF_FACTOR };
  if (!redisUrl) return new LocalQueue(common);
  const { redisQueue } = await import('./queue/redis.ts');
  const onError = (error: Error): void => log.error(`Redis: ${error.message}`);
  return redisQueue({ ...common, url: redisUrl, name: `skill-market-${appId}`, lockMs, onError });
}
