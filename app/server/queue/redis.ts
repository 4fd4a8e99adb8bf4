import { randomUUID } from 'node:crypto';
import { Queue as BullQueue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { ForgeError, messageOf } from '../../../contract/error.ts';
import {
  type Backlog,
  CONCURRENCY,
  MAX_ATTEMPTS,
  type Queue,
  type QueueOptions,
  retryOf,
  type Target,
} from './queue.ts';

const BACKLOG_LIFE_SECONDS = 7 * 24 * 3600;
/** A delivery must be answered within 10 s, also when Redis hangs. */
const COMMAND_TIMEOUT_MS = 3000;

const REMOVE_IF_UNCHANGED = `
for i = 1, #ARGV, 2 do
  if redis.call('HGET', KEYS[1], ARGV[i]) == ARGV[i + 1] then redis.call('HDEL', KEYS[1], ARGV[i]) end
end`;

export interface RedisQueueOptions extends QueueOptions {
  url: string;
  /** Replicas with the same name share their work. */
  name: string;
  /** How long a replica may be silent before its jobs go to another. */
  lockMs: number;
  onError: (error: Error) => void;
}

/** With an `alarm`, it does no work but starts the retry, unless another attempt has begun since it was set. */
type JobData = Target & { attempt?: number; alarm?: string };

function backlogAt(redis: Redis, key: string): Backlog {
  return {
    async put(task) {
      await redis.hset(key, JSON.stringify(task), randomUUID());
      await redis.expire(key, BACKLOG_LIFE_SECONDS);
    },
    list: async () =>
      Object.entries(await redis.hgetall(key)).map(([task, stamp]) => ({ task: JSON.parse(task), stamp })),
    async remove(entries) {
      const pairs = entries.flatMap(({ task, stamp }) => [JSON.stringify(task), stamp]);
      await redis.call('EVAL', [REMOVE_IF_UNCHANGED, 1, key, ...pairs]);
    },
  };
}

async function connect({ url, onError }: RedisQueueOptions): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
  });
  let cause: unknown;
  redis.once('error', (error) => {
    cause = error;
  });
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    throw new ForgeError(
      `Redis at ${new URL(url).host} cannot be used (${messageOf(cause ?? error)}). Check REDIS_URL, or unset it to run a single process.`,
    );
  }
  return redis.on('error', onError);
}

/** A job carries only its repository. The tasks lie beside it, so that merging jobs loses none. */
export async function redisQueue(options: RedisQueueOptions): Promise<Queue> {
  const { url, name, work, backoffMs, lockMs, onError } = options;
  const redis = await connect(options);
  const patient = new Redis(url, { maxRetriesPerRequest: null }).on('error', onError);
  const backlogOf = ({ id }: Target): Backlog => backlogAt(redis, `${name}:backlog:${id}`);
  const alarmKey = ({ id }: Target): string => `${name}:alarm:${id}`;
  const queue = new BullQueue<JobData>(name, { connection: redis }).on('error', onError);
  // BullMQ's own attempts are only for a job that Redis failed.
  const jobOptions = {
    attempts: MAX_ATTEMPTS,
    backoff: { type: 'exponential', delay: backoffMs },
    removeOnComplete: true,
    removeOnFail: true,
  };

  /** At most one job runs and one follows it. */
  const start = (data: JobData): Promise<unknown> =>
    queue.add('repository', data, {
      ...jobOptions,
      deduplication: { id: String(data.id), keepLastIfActive: true, replace: true },
    });

  /** A failed attempt ends its job. Were BullMQ to delay it, news that came meanwhile would wait just as long. */
  async function run({ attempt = 1, alarm, ...target }: JobData): Promise<void> {
    if (alarm) {
      if ((await redis.get(alarmKey(target))) === alarm) await start({ ...target, attempt });
      return;
    }
    await redis.del(alarmKey(target));
    const retry = await work({ target, backlog: backlogOf(target), attempt }).then(
      () => null,
      (error) => retryOf(attempt, error, backoffMs),
    );
    if (!retry) return;
    const next = { ...target, attempt: retry.attempt, alarm: randomUUID() };
    await redis.set(alarmKey(target), next.alarm, 'EX', BACKLOG_LIFE_SECONDS);
    await queue.add('alarm', next, { ...jobOptions, delay: retry.waitMs });
  }

  const worker = new Worker<JobData>(name, ({ data }) => run(data), {
    connection: patient,
    concurrency: CONCURRENCY,
    lockDuration: lockMs,
    stalledInterval: lockMs / 2,
    maxStalledCount: MAX_ATTEMPTS,
  }).on('error', onError);

  return {
    async add(target, task) {
      await backlogOf(target).put(task);
      await start(target);
    },
    claim: async (claim, forMs) =>
      (await redis.set(`${name}:claim:${claim}`, '', 'PX', forMs, 'NX')) === 'OK',
    isHealthy: () =>
      redis.ping().then(
        () => true,
        () => false,
      ),
    // Waiting jobs stay in Redis. Without Redis, a running job could never be marked as finished.
    async close() {
      await worker.close(patient.status !== 'ready');
      await queue.close();
      redis.disconnect();
      patient.disconnect();
    },
  };
}
