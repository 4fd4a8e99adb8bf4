import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_DELIVERY_BYTES } from '../../../app/server/http.ts';
import { serverOptions } from '../../../app/server/options.ts';
import { runCli, testDir } from '../../support/cli.ts';
import { testGitHub } from '../../support/github.ts';
import { fakeToken, proposal } from '../../support/proposals.ts';
import {
  APP_ENV,
  delivery,
  MARKET_FILES,
  requestsFor,
  skillsOf,
  startApp,
  threadEvent,
  until,
} from './support.ts';

const open = (repository) => repository.open({ title: 'Empty shelf warning', body: proposal() });

test('refuses to start without a real secret, and names every wrong variable at once', async () => {
  const env = {
    WEBHOOK_SECRET: 'development',
    PRIVATE_KEY: 'hush',
    PORT: 'web',
    REDIS_URL: 'cache',
    SKILL_MARKET_SCHEDULE: 'daily',
  };
  const { code, stderr } = await runCli(['serve'], { env });
  expect(code).toBe(1);
  for (const name of ['APP_ID', ...Object.keys(env)]) expect(stderr).toContain(name);
  expect(stderr).not.toContain('hush');
  expect(() => serverOptions({ ...APP_ENV, WEBHOOK_SECRET: ' ' })).toThrow(/WEBHOOK_SECRET/);
});

test('takes the key as a file, in base64, or on one line', () => {
  const { PRIVATE_KEY: pem, ...rest } = APP_ENV;
  const ways = [
    { PRIVATE_KEY_PATH: join(testDir({ 'key.pem': pem.replaceAll('\n', '\r\n') }), 'key.pem') },
    { PRIVATE_KEY: btoa(pem) },
    { PRIVATE_KEY: pem.replaceAll('\n', '\\n') },
  ];
  for (const way of ways)
    expect(serverOptions({ ...rest, ...way }).privateKey).toBe(serverOptions(APP_ENV).privateKey);
});

test('turns away what is not a signed delivery, and logs none of its text', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const app = await startApp(github, { LOG_LEVEL: 'trace' });
  const event = threadEvent(open(github.repo), 'discussion_comment.created', {
    comment: { body: fakeToken() },
  });
  const post = async (body) =>
    (
      await fetch(`${app.url}/api/github/webhooks`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      })
    ).status;
  expect(await app.send(event, 'another secret')).toBe(400);
  expect(await post(JSON.stringify(event.payload))).toBe(400);
  expect(await post(Buffer.alloc(MAX_DELIVERY_BYTES + 1))).toBe(413);
  expect((await fetch(`${app.url}/other`)).status).toBe(404);
  expect(await (await fetch(`${app.url}/healthz`)).json()).toEqual({ ok: true });
  expect(github.requests).toEqual([]);

  const busy = await runCli(['serve'], { env: { ...github.env, ...APP_ENV, PORT: new URL(app.url).port } });
  expect(busy).toMatchObject({ code: 1, stderr: expect.stringContaining('Set PORT') });

  expect(await app.send(event)).toBe(200);
  const { stdout, stderr } = await app.stop();
  for (const secret of [fakeToken(), 'double-token', APP_ENV.WEBHOOK_SECRET])
    expect(stdout + stderr).not.toContain(secret);
});

test('takes a discussion to a curated skill, and asks for the site after each commit', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const app = await startApp(github);
  const thread = open(github.repo);
  await app.send(threadEvent(thread, 'discussion.created'));
  await until(() => expect(github.repo.code.dispatches).toEqual([{ event_type: 'skill-market' }]));
  expect(thread.forgeComments).toMatchObject([{ author: 'skill-market[bot]' }]);

  thread.comment('mara', '/market curated');
  await app.send(threadEvent(thread));
  await until(() => expect(github.repo.code.dispatches).toHaveLength(2));
  expect(await skillsOf(github)).toMatchObject([{ trustTier: 'marketCurated', version: 1 }]);

  await app.send(threadEvent(thread));
  expect(await app.waitFor(/^Synced/, 3)).toMatchObject({
    level: 'info',
    repository: 'acme/widgets',
    committed: false,
  });
  github.resetCounts();
  const bot = { login: 'skill-market[bot]', type: 'Bot' };
  await app.send(threadEvent(thread, 'discussion_comment.edited', { sender: bot, comment: { user: bot } }));
  await app.send(delivery('push', github.repo, { ref: 'refs/heads/skill-market', sender: bot }));
  expect((await app.stop()).code).toBe(0);
  expect(github.requests).toEqual([]);
  expect(github.repo.code.dispatches).toHaveLength(2);
});

test('answers before it works, merges a burst, and finishes on SIGTERM', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const app = await startApp(github);
  const threads = Array.from({ length: 8 }, () => open(github.repo));
  const held = new Promise((resolve) => app.waitFor(/^Stopping/).then(resolve));
  github.onRequest = () => held;
  for (const thread of threads) expect(await app.send(threadEvent(thread))).toBe(200);
  expect((await app.stop()).code).toBe(0);
  expect(threads.map(({ forgeComments }) => forgeComments.length)).toEqual(Array(8).fill(1));
  expect(app.logged(/^Synced/).length).toBeLessThanOrEqual(2);
});

test('a failed sync or dispatch is tried again with no further event', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const app = await startApp(github);
  const thread = open(github.repo);
  thread.comment('mara', '/market runnable');
  for (const name of ['installation-token', 'contents', 'dispatch']) {
    github.fail('502', { when: ({ operation }) => operation === name, times: 1 });
  }
  github.fail('rate-limit', { times: 1 });
  github.fail('permission', { times: 6 });
  await app.send(threadEvent(thread));
  await until(() => expect(thread.forgeComments).toHaveLength(1));
  await until(() => expect(github.repo.code.dispatches.length).toBeGreaterThan(0));
  expect(await skillsOf(github)).toMatchObject([{ trustTier: 'marketRunnable' }]);
});

test('a commit that the branch refuses asks for no site until it lands', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const hooks = join(github.gitDirectory(github.repo), 'hooks');
  mkdirSync(hooks, { recursive: true });
  writeFileSync(join(hooks, 'pre-receive'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const app = await startApp(github);
  const thread = open(github.repo);
  await app.send(threadEvent(thread));
  await app.waitFor(/^Will be tried again: Cannot push/, 2);
  expect(github.repo.code.dispatches).toEqual([]);

  rmSync(hooks, { recursive: true });
  await app.send(threadEvent(thread));
  await app.stop();
  expect(github.repo.code.dispatches).toHaveLength(1);
});

test('each job has a token for its repository alone, and a claim on another is dropped', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const sibling = github.addRepository('acme/gears', {
    files: { '.github/skill-market.yml': 'language: ko' },
  });
  const foreign = github.addRepository('other/things', { installationId: 2 });
  const app = await startApp(github);
  const [own, second, third] = [github.repo, sibling, foreign].map(open);
  sibling.name = 'acme/renamed';
  await app.send(threadEvent(own));
  await app.send(
    threadEvent(second, 'discussion.edited', {
      repository: { id: sibling.databaseId, full_name: 'acme/gears' },
    }),
  );
  await app.send(threadEvent(third, 'discussion.created', { installation: { id: 1 } }));
  await app.stop();
  expect(own.forgeComments[0].body).not.toMatch(/\p{Script=Hangul}/u);
  expect(second.forgeComments[0].body).toMatch(/\p{Script=Hangul}/u);
  expect(third.comments).toEqual([]);
  expect(app.logged(/^Given up/)).toMatchObject([{ repository: 'other/things' }]);
  const reach = github.requests.flatMap(({ token }) => github.grants.get(token)?.repositories.length ?? []);
  expect(new Set(reach)).toEqual(new Set([1]));
});

test('a repository that never asked for a market is left alone', async () => {
  const github = await testGitHub({ categories: ['General', 'Ideas'] });
  const app = await startApp(github);
  await app.send(threadEvent(github.repo.open({ title: 'Dark mode', category: 'Ideas' })));
  await until(() => expect(requestsFor(github, 'fetch')).not.toEqual([]));
  expect(app.logged(/^Synced/)).toEqual([]);
  const thread = github.repo.open({ title: '[Skill Market] Stock', category: 'Ideas' });
  await app.send(threadEvent(thread));
  await app.stop();
  expect(app.logged(/^Synced/)).toHaveLength(1);
  expect(thread.forgeComments).toHaveLength(1);
});

test('a new installation, and the schedule, sync in full', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const thread = open(github.repo);
  const app = await startApp(github);
  const repositories = [{ id: github.repo.databaseId, full_name: github.repo.name }];
  await app.send(delivery('installation.created', github.repo, { repositories }));
  await app.stop();
  expect(await skillsOf(github)).toHaveLength(1);

  thread.delete();
  const scheduled = await startApp(github, { SKILL_MARKET_SCHEDULE: '* * * * * *' });
  expect(await scheduled.waitFor(/^Synced/)).toMatchObject({ full: true, committed: true });
  expect((await scheduled.stop()).code).toBe(0);
  expect(await skillsOf(github)).toEqual([]);
});

test('a vote waits for the schedule, which then asks for a build', async () => {
  const github = await testGitHub({ files: MARKET_FILES });
  const thread = open(github.repo);
  const app = await startApp(github);
  await app.send(threadEvent(thread, 'discussion.created'));
  await app.waitFor(/^Synced/);
  thread.upvote(4);
  await app.send(threadEvent(thread, 'discussion.edited'));
  expect(await app.waitFor(/^Synced/, 2)).toMatchObject({ committed: false, comments: 0 });
  await app.stop();

  const dispatches = () => github.requests.filter(({ path }) => path.endsWith('/dispatches')).length;
  const before = dispatches();
  const scheduled = await startApp(github, { SKILL_MARKET_SCHEDULE: '* * * * * *' });
  expect(await scheduled.waitFor(/^Synced/)).toMatchObject({ full: true, committed: true, comments: 0 });
  await until(() => expect(dispatches()).toBe(before + 1));
  await scheduled.stop();
  expect(await skillsOf(github)).toMatchObject([{ upvotes: 5 }]);
});
