import { randomInt } from 'node:crypto';
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { withStore } from '../../../app/store/market-store.ts';
import { verifyStore } from '../../../app/store/verify.ts';
import { runCli } from '../../support/cli.ts';
import { testGitHub } from '../../support/github.ts';
import { proposal } from '../../support/proposals.ts';
import { canStartRedis, hasRedis, startRedis, testRedisUrl } from '../../support/redis.ts';
import { APP_ENV, MARKET_FILES, skillsOf, startApp, stateOf, threadEvent, until } from './support.ts';

const sharedEnv = async () => ({
  REDIS_URL: await testRedisUrl(),
  APP_ID: String(randomInt(1, 2 ** 31)),
  SKILL_MARKET_LOCK_MS: '3000',
});

const verdictsIn = (storage, numbers) =>
  withStore(storage, { readOnly: true }, async (store) =>
    [...(await store.records(numbers)).values()].map(({ record }) =>
      record.ledger.filter(({ kind }) => kind === 'command').map(({ outcome }) => outcome),
    ),
  );

const shuffled = (items, seed) =>
  fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];

test.skipIf(!hasRedis)('500 shuffled and duplicated deliveries, and a killed replica', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const repositories = [
    github.repo,
    github.addRepository('other/things', {
      files: MARKET_FILES,
      permissions: { mara: 'write' },
      installationId: 2,
    }),
  ];
  const env = await sharedEnv();
  const replicas = await Promise.all([startApp(github, env), startApp(github, env)]);

  // The replica that holds a job is killed just as GitHub takes one of its comments.
  let writes = 0;
  let killed = null;
  github.onRequest = async ({ kind, token }) => {
    if (kind !== 'mutation' || ++writes < 30 || killed) return;
    const [{ name }] = github.grants.get(token).repositories;
    const startedAt = (replica) =>
      replica.logged(/^Started/).findLast(({ repository }) => repository === name)?.time ?? '';
    killed = startedAt(replicas[0]) > startedAt(replicas[1]) ? replicas[0] : replicas[1];
    await killed.stop('SIGKILL');
  };
  let sent = 0;
  async function deliver(events) {
    for (const event of shuffled([...events, ...events], sent)) {
      const [first, second] = sent++ % 2 ? replicas : replicas.toReversed();
      expect(await first.send(event).catch(() => second.send(event))).toBe(200);
    }
  }

  const threads = repositories.flatMap((repository) =>
    Array.from({ length: 25 }, (_, index) => repository.open({ title: `Shelf ${index}`, body: proposal() })),
  );
  await deliver(threads.map((thread) => threadEvent(thread, 'discussion.created')));
  const script = [
    ['bo', '/market blocked'],
    ['mara', '/market runnable'],
    ['bo', 'Thanks!'],
    ['mara', '/market curated'],
  ];
  for (const [author, text] of script) {
    for (const thread of threads) thread.comment(author, text);
    await deliver(threads.map((thread) => threadEvent(thread)));
  }
  expect(sent).toBe(500);

  const redis = new Redis(env.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  await until(async () => expect(await redis.keys(`skill-market-${env.APP_ID}:backlog:*`)).toEqual([]));
  expect(killed).not.toBeNull();
  expect((await replicas.find((replica) => replica !== killed).stop()).code).toBe(0);

  for (const repository of repositories) {
    expect(await skillsOf(github, repository)).toMatchObject(
      Array(25).fill({ trustTier: 'marketCurated', version: 2 }),
    );
    expect(await verifyStore(stateOf(github, repository))).toMatchObject({ ok: true });
    expect(await verdictsIn(stateOf(github, repository), [...repository.discussions.keys()])).toEqual(
      Array(25).fill(['unauthorised', 'applied', 'applied']),
    );
    expect(repository.code.dispatches).not.toEqual([]);
  }
  for (const thread of threads) {
    expect(thread.forgeComments).toHaveLength(1);
    const markers = thread.posts
      .filter(({ author }) => author === 'skill-market[bot]')
      .map(({ body }) => body.split('\n')[0]);
    expect(new Set(markers).size).toBe(markers.length);
  }
});

test.skipIf(!hasRedis)(
  'a replica killed after its commit still owes the dispatch, and another sends it',
  async () => {
    const github = await testGitHub({ files: MARKET_FILES });
    const env = await sharedEnv();
    const first = await startApp(github, env);
    const thread = github.repo.open({ title: 'Shelf', body: proposal() });
    const killed = new Promise((resolve) => {
      github.onRequest = ({ kind }) => kind === 'mutation' && first.stop('SIGKILL').then(resolve);
    });
    await first.send(threadEvent(thread));
    await killed;
    expect(github.repo.code.dispatches).toEqual([]);
    const second = await startApp(github, env);
    expect(await second.waitFor(/^Synced/)).toMatchObject({ committed: false });
    await until(() => expect(github.repo.code.dispatches).toHaveLength(1));
    expect(thread.forgeComments).toHaveLength(1);
  },
);

test.skipIf(!canStartRedis)(
  'without its Redis it is unhealthy, refuses deliveries, and does not start',
  async () => {
    const github = await testGitHub();
    const redis = await startRedis();
    const app = await startApp(github, { REDIS_URL: redis.url });
    await redis.stop();
    expect((await fetch(`${app.url}/healthz`)).status).toBe(503);
    expect(await app.send(threadEvent(github.repo.open({ title: 'Shelf' })))).toBe(500);
    expect((await app.stop()).code).toBe(0);

    const env = { ...github.env, ...APP_ENV, REDIS_URL: redis.url.replace('//', '//:hush@') };
    const { code, stderr } = await runCli(['serve'], { env });
    expect(code).toBe(1);
    expect(stderr).toMatch(/Check REDIS_URL/);
    expect(stderr).not.toContain('hush');
  },
);
