import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LocalQueue } from '../../../app/server/queue/local.ts';
import { MAX_ATTEMPTS } from '../../../app/server/queue/queue.ts';
import { redisQueue } from '../../../app/server/queue/redis.ts';
import { ReserveError } from '../../../app/sources/source.ts';
import { hasRedis, testRedisUrl } from '../../support/redis.ts';
import { until } from './support.ts';

const target = (id) => ({ id, installationId: 1, name: `acme/${id}` });
const task = (number) => ({ kind: 'discussion', number });

const KINDS = {
  'in-process': async (options) => Array(2).fill(new LocalQueue(options)),
  redis: async (options) => {
    const shared = {
      ...options,
      url: await testRedisUrl(),
      name: randomUUID(),
      lockMs: 30_000,
      onError: console.error,
    };
    return Promise.all([redisQueue(shared), redisQueue(shared)]);
  },
};

/** Two doors to one queue. Each job calls `during`, and then marks what it had listed as done. */
async function queuesOf(kind, during, backoffMs = 1) {
  const done = [];
  const work = async (job) => {
    const entries = await job.backlog.list();
    await during(job);
    await job.backlog.remove(entries);
    if (entries.length > 0) done.push(entries.map((entry) => entry.task.number).sort());
  };
  const queues = await KINDS[kind]({ work, backoffMs });
  onTestFinished(() => Promise.all(queues.map((queue) => queue.close())));
  return { queues, done };
}

for (const kind of Object.keys(KINDS)) {
  describe.skipIf(kind === 'redis' && !hasRedis)(kind, () => {
    test('runs one job at a time for each repository, and repositories side by side', async () => {
      const running = [];
      const overlaps = new Set();
      const { queues, done } = await queuesOf(kind, async ({ target: { id } }) => {
        for (const other of running) overlaps.add(other === id ? 'same' : 'other');
        running.push(id);
        await until(() => expect(overlaps).toContain('other'));
        await sleep(5);
        running.splice(running.indexOf(id), 1);
      });
      for (let number = 0; number < 200; number++) {
        await queues[number % 2].add(target(number % 3), task(number));
        if (number % 10 === 0) await sleep(3);
      }
      await until(() => expect(done.flat()).toHaveLength(200));
      expect(overlaps).toEqual(new Set(['other']));
    });

    test('merges what comes during a job into one more, a task that the job holds included', async () => {
      let started = false;
      let released = false;
      const { queues, done } = await queuesOf(kind, () => {
        started = true;
        return until(() => expect(released).toBe(true));
      });
      await queues[0].add(target(1), task(1));
      await until(() => expect(started).toBe(true));
      for (const number of [1, 2, 2, 3]) await queues[number % 2].add(target(1), task(number));
      released = true;
      await until(() => expect(done).toEqual([[1], [1, 2, 3]]));
    });

    test('retries up to its limit, and then keeps the tasks for the next event', async () => {
      const attempts = [];
      const { queues, done } = await queuesOf(kind, ({ attempt }) => {
        if (attempts.push(attempt) <= MAX_ATTEMPTS) throw new Error('Not yet');
      });
      await queues[0].add(target(1), task(1));
      await until(() => expect(attempts).toHaveLength(MAX_ATTEMPTS));
      await queues[1].add(target(1), task(2));
      await until(() => expect(done).toEqual([[1, 2]]));
      expect(attempts.slice(-2)).toEqual([MAX_ATTEMPTS, 1]);
    });

    test('waits for the budget with no last attempt', async () => {
      let attempts = 0;
      const { queues, done } = await queuesOf(kind, () => {
        if (++attempts <= MAX_ATTEMPTS + 2) throw new ReserveError('Not yet');
      });
      await queues[0].add(target(1), task(1));
      await until(() => expect(done).toEqual([[1]]));
    });

    test('news that comes during a job does not wait out its back-off', async () => {
      let attempts = 0;
      const failOnce = async () => {
        if (++attempts > 1) return;
        await queues[1].add(target(1), task(2));
        throw new Error('Not yet');
      };
      const { queues, done } = await queuesOf(kind, failOnce, 3_600_000);
      await queues[0].add(target(1), task(1));
      await until(() => expect(done).toEqual([[1, 2]]));
    });

    test('news ends the wait for a retry, and brings the new installation', async () => {
      const installations = [];
      const failOnce = (job) => {
        if (installations.push(job.target.installationId) === 1) throw new Error('Not yet');
      };
      const { queues, done } = await queuesOf(kind, failOnce, 3_600_000);
      await queues[0].add(target(1), task(1));
      await until(() => expect(installations).toEqual([1]));
      await until(async () => {
        await queues[1].add({ ...target(1), installationId: 2 }, task(2));
        expect(done[0]).toEqual([1, 2]);
      });
      expect(installations[1]).toBe(2);
    });
  });
}

test.skipIf(!hasRedis)('only one replica claims the full sync', async () => {
  const { queues } = await queuesOf('redis', () => {});
  expect((await Promise.all(queues.map((queue) => queue.claim('full-sync', 60_000)))).sort()).toEqual([
    false,
    true,
  ]);
});
