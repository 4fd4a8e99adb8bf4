import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { connectGitHub } from '../../../../app/sources/github/index.ts';
import { RateLimitError } from '../../../../app/sources/source.ts';
import { ForgeError, UsageError } from '../../../../contract/error.ts';
import { testGitHub } from '../../../support/github.ts';
import { fill, surveyed, sweepAll, threadsOf } from './support.ts';

const surveyWith = async (github, options) =>
  connectGitHub({ ...github.connection, ...options }).source.survey('');

test.each(['502', 'partial', 'timeout', 'secondary-limit'])(
  'a passing %s changes nothing in what is read',
  async (kind) => {
    const github = await testGitHub();
    fill(github, 130, 1);
    const clean = threadsOf(await sweepAll(github));
    for (const after of [0, 1, 2, 3]) {
      const fault = github.fail(kind, { after, times: 2 });
      expect(threadsOf(await sweepAll(github))).toEqual(clean);
      expect(fault.hits).toBe(2);
    }
  },
);

test('under random faults a read is whole and true, or it throws', async () => {
  const github = await testGitHub();
  fill(github, 6, 2)[2].delete();
  const read = () => connectGitHub(github.connection).source.read([1, 2, 3, 4, 5, 6]);
  const clean = await read();
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom(0.1, 0.3, 0.6), async (seed, chance) => {
    github.heal();
    for (const [index, kind] of ['502', 'partial', 'timeout'].entries())
      github.fail(kind, { chance, seed: seed + index });
    const outcome = await read().catch((error) => error);
    if (!(outcome instanceof ForgeError)) expect(outcome).toEqual(clean);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a page that times out is asked for again at half the size, and seldom larger again', async () => {
  const github = await testGitHub();
  fill(github, 1000, 1);
  const fault = github.fail('timeout', { above: 30 });
  expect(threadsOf(await sweepAll(github))).toHaveLength(1000);
  const sizes = github.requests
    .filter(({ operation }) => operation === 'Sweep')
    .map(({ pageSize }) => pageSize);
  expect(sizes.slice(0, 3)).toEqual([100, 50, 25]);
  expect(fault.hits).toBeLessThan(10);
});

test('one thread whose comments are too heavy together is read in smaller pages', async () => {
  const github = await testGitHub();
  fill(github, 1, 30);
  const { source } = await surveyed(github);
  github.fail('timeout', { when: ({ variables }) => (variables.inner ?? variables.size) > 20 });
  expect((await source.read([1]))[0].thread.comments).toHaveLength(60);
});

test('a lasting 502 on page 2 ends the sweep after page 1, with bounded retries', async () => {
  const github = await testGitHub();
  fill(github, 150);
  const fault = github.fail('502', { when: ({ variables }) => Boolean(variables.after) });
  const pages = [];
  await expect(sweepAll(github, { pages })).rejects.toThrow(/HTTP 502.*Run again/);
  expect(threadsOf(pages)).toHaveLength(100);
  expect(fault.hits).toBeLessThan(15);
});

test('the retries of a run share one budget', async () => {
  const github = await testGitHub();
  const { source } = await surveyed(github);
  const fault = github.fail('permission');
  for (let i = 0; i < 20; i++) await expect(source.canWrite('mara')).rejects.toThrow(/HTTP 500/);
  expect(fault.hits).toBeLessThan(35);
});

test.each(['rate-limited', 'rate-limit'])('%s is not retried, and says when it resets', async (kind) => {
  const github = await testGitHub();
  github.fail(kind);
  const error = await surveyWith(github).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RateLimitError);
  expect(error.message).toContain(github.budget.resetAt);
  expect(github.requests).toHaveLength(1);
});

test.each([11, null])('a secondary limit of %s s is too long to wait for', async (retryAfter) => {
  const github = await testGitHub();
  github.fail('secondary-limit', { retryAfter });
  await expect(surveyWith(github)).rejects.toThrow(RateLimitError);
  expect(github.requests).toHaveLength(1);
});

test('a sweep that runs out of budget hands over what it has, and the next hours finish it', async () => {
  const github = await testGitHub({ budget: 8 });
  fill(github, 700, 1);
  const pages = [];
  let hours = 0;
  for (let failed = true; failed && hours < 10; hours++) {
    github.budget.reset();
    const resume = pages.at(-1)?.resume ?? null;
    failed = (await sweepAll(github, { pages, resume }).catch((error) => error)) instanceof RateLimitError;
  }
  expect(hours).toBeGreaterThan(1);
  expect(threadsOf(pages).map(({ number }) => number)).toEqual([...github.repo.discussions.keys()]);
});

test('a repository that vanishes does not make its threads gone', async () => {
  const github = await testGitHub();
  fill(github, 1);
  const { source } = await surveyed(github);
  github.repo.name = 'acme/other';
  await expect(source.read([1])).rejects.toThrow(/Could not resolve to a Repository/);
});

test('a wrong token, repository, address or setting gets its cause and fix', async () => {
  const github = await testGitHub();
  github.addRepository('acme/quiet', { hasDiscussions: false });
  const failure = (options) => expect(surveyWith(github, options)).rejects;
  await failure({ token: undefined }).toThrow(/No GitHub token.*GITHUB_TOKEN/);
  await failure({ token: 'wrong' }).toThrow(/401.*GITHUB_TOKEN/);
  await failure({ token: 'Bearer\nsecret' }).toThrow(/token alone/);
  await failure({ repository: 'acme/absent' }).toThrow(/acme\/absent was not found.*access/);
  await failure({ repository: 'widgets' }).toThrow(UsageError);
  await failure({ repository: 'acme/quiet' }).toThrow(/switched off.*acme\/quiet\/settings/);
  await failure({ graphqlUrl: `${github.apiUrl}/wrong` }).toThrow(/no GraphQL API.*GITHUB_GRAPHQL_URL/);
});

test.each([
  [
    'echoes the token',
    (request, response) =>
      response.writeHead(400).end(JSON.stringify({ message: request.headers.authorization })),
  ],
  ['sends half its JSON', (_, response) => response.end('{"data": {"repos')],
  ['sends null', (_, response) => response.end('null')],
  ['hangs up', (request) => request.socket.destroy()],
])('a server that %s gives a plain error with no token in it', async (_, answer) => {
  const server = createServer((request, response) =>
    answer(request, response.setHeader('content-type', 'application/json')),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const { source } = connectGitHub({
    repository: 'a/b',
    token: 'hush-hush',
    apiUrl: url,
    graphqlUrl: url,
    retryMs: 0,
  });
  for (const call of [() => source.survey(''), () => source.read([1]), () => source.canWrite('mara')]) {
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ForgeError);
    expect(error.message).not.toContain('hush-hush');
  }
});
