import { expect, test, vi } from 'vitest';
import { gitStorage } from '../../../app/store/git.ts';
import { STORE_PATHS } from '../../../contract/store/layout.ts';
import { seededRandom } from '../../../fixtures/random.ts';
import { notingReads } from '../../support/brake.ts';
import { git } from '../../support/git.ts';
import { testMarket } from '../../support/market.ts';
import { proposal } from '../../support/proposals.ts';

const THREADS = 12;

const noiseFrom = (random) => Array.from({ length: 600 }, () => random().toString(36).slice(2, 8)).join(' ');

async function marketOnGitHub() {
  const market = await testMarket();
  const { github } = market;
  const random = seededRandom(3);
  for (let at = 0; at < THREADS; at++)
    market.open(`${proposal()}\n\n${noiseFrom(random)}`, { title: `Skill ${at}` });
  const storage = gitStorage({
    remote: `${github.repo.url}.git`,
    branch: 'skill-market',
    token: github.token,
  });
  async function bytesOf(options) {
    const before = github.gitBytes;
    const report = await market.sync({ storage, out: undefined, ...options });
    expect(report.failure).toBeNull();
    return { bytes: github.gitBytes - before, report };
  }
  await bytesOf({});
  // News moves the cursor past the Forge's own comments.
  github.repo.thread(2).comment('bo', 'Thanks');
  await bytesOf({ full: true });
  return { market, storage, bytesOf };
}

test('an event fetches a small part of the branch, and leaves all of it whole', async () => {
  const { market, bytesOf } = await marketOnGitHub();
  const { github } = market;
  for (const command of ['curated r1', 'blocked']) {
    github.repo.thread(3).comment('mara', `/market ${command}`);
    const event = await bytesOf({ discussions: [3] });
    const whole = await bytesOf({ full: true });
    expect([event.report.commands[0].outcome, whole.report.news]).toEqual(['applied', false]);
    expect(event.bytes).toBeLessThan(whole.bytes / 2);
  }
  expect(git(github.gitDirectory(), 'fsck', '--full', '--no-dangling', '--no-progress')).toBe('');
});

test('a checkout that expected little can read everything, also side by side and after a rival commit', async () => {
  const { market, storage, bytesOf } = await marketOnGitHub();
  const [lazy, whole] = [
    await storage.checkOut({ readOnly: true, expected: [] }),
    await storage.checkOut({ readOnly: true }),
  ];
  market.github.repo.thread(1).comment('mara', '/market blocked');
  await bytesOf({ discussions: [1] });
  const paths = [...(await whole.list()), 'no/such/file'];
  const one = (path) => lazy.read([path]).then(([bytes]) => bytes);
  const some = paths.slice(-40);
  expect(await Promise.all(some.map(one))).toEqual(await whole.read(some));
  expect([await lazy.isOvertaken(), await lazy.read(paths)]).toEqual([true, await whole.read(paths)]);
  await Promise.all([lazy.close(), whole.close()]);
});

test('an event after a run that wrote many comments fetches no more often for that', async () => {
  const fetchesAfter = async (threads) => {
    const { market, bytesOf } = await marketOnGitHub();
    const random = seededRandom(threads);
    for (let at = 0; at < threads; at++)
      market.open(`${proposal()}\n\n${noiseFrom(random)}`, { title: `More ${at}` });
    await bytesOf({ full: true });
    market.github.repo.thread(3).comment('mara', '/market blocked');
    market.github.resetCounts();
    expect((await bytesOf({ discussions: [3] })).report.threadsRead).toBeGreaterThan(threads);
    return market.github.requests.filter(({ operation }) => operation === 'fetch').length;
  };
  expect(await fetchesAfter(20)).toBeLessThanOrEqual((await fetchesAfter(3)) + 2);
});

test('an event fetches from the store while GitHub is still answering', async () => {
  const { market, storage, bytesOf } = await marketOnGitHub();
  const { github } = market;
  github.repo.thread(3).comment('mara', '/market curated r1');
  await bytesOf({ discussions: [3] });

  const read = [];
  // Each answer is held back until that part of the store has come.
  const awaited = { rateLimit: STORE_PATHS.manifest, Threads: 'objects/' };
  const overlapped = new Set();
  github.onRequest = async ({ operation }) => {
    if (!awaited[operation]) return;
    await vi.waitUntil(() => read.some((path) => path.startsWith(awaited[operation])), 20_000);
    overlapped.add(operation);
  };
  github.repo.thread(3).comment('mara', '/market deprecated');
  const { report } = await bytesOf({
    storage: notingReads(storage, (path) => read.push(path)),
    discussions: [3],
    canWait: true,
  });
  expect([report.commands[0].outcome, ...overlapped]).toEqual(['applied', 'rateLimit', 'Threads']);
});

test('a fetch that failed stops no later read, of the same files or of others', async () => {
  const { market, storage } = await marketOnGitHub();
  const [early, failed, other] = [1, 2, 3].map((number) => [STORE_PATHS.record(number)]);
  const whole = await storage.checkOut({ readOnly: true });
  const lazy = await storage.checkOut({ readOnly: true, expected: early });
  market.github.onRequest = () => Promise.reject(new Error('Out of order'));
  const twice = await Promise.allSettled([lazy.read(failed), lazy.read(failed)]);
  expect(twice.map(({ reason }) => reason?.message)).toEqual(
    Array(2).fill(expect.stringContaining('Cannot read the branch')),
  );
  expect(await lazy.read(early)).toEqual(await whole.read(early));
  market.github.onRequest = undefined;
  for (const paths of [other, failed]) expect(await lazy.read(paths)).toEqual(await whole.read(paths));
  await Promise.all([lazy.close(), whole.close()]);
});

test("a takedown in the reserve does not wait for other skills' files", async () => {
  const objectsRead = async (others) => {
    const { market, storage, bytesOf } = await marketOnGitHub();
    const { repo, budget } = market.github;
    for (const number of [3, ...others]) repo.thread(number).comment('mara', '/market curated r1');
    await bytesOf({ full: true });
    for (const number of others) repo.thread(number).comment('eve', 'Me too');
    repo.thread(3).comment('mara', '/market blocked');
    budget.remaining = 50;
    const read = [];
    const { commands } = await market.sync({
      storage: notingReads(storage, (path) => read.push(path)),
      out: undefined,
      discussions: [3],
    });
    expect(commands).toMatchObject([{ command: 'blocked', outcome: 'applied' }]);
    return new Set(read.filter((path) => path.startsWith('objects/'))).size;
  };
  expect(await objectsRead([4, 5, 6])).toBe(await objectsRead([]));
});
