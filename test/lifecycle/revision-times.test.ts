import { expect, test } from 'vitest';
import { decodeRecord } from '../../app/store/record-file.ts';
import { seededRandom } from '../../fixtures/random.ts';
import { newestFirst } from '../../market/ledger/history.ts';
import { RevisionTimes } from '../../market/ledger/revision-times.ts';
import { triageText } from '../../market/triage/index.ts';
import { queueOf, triageOf } from '../market/triage/support.ts';
import { filesIn, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const revisionsIn = ({ history }) => history.filter(({ event }) => event === 'revision');
const ledgerIn = (market, { number }) =>
  decodeRecord(Buffer.from(filesIn(market.store)[`threads/0/${number}.json`])).ledger;
const criterion = (text) => `Criteria:\n- ${text}`;

test('a new title is dated by the thread, and so is the wait for its review', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  const { updatedAt: at } = thread.retitle('Bare shelf warning').data;
  const entry = await market.event(thread);
  expect(revisionsIn(entry)[1]).toMatchObject({ revision: 'r2', at, atBound: 'latest', changed: ['title'] });
  expect(entry).toMatchObject({ pendingSince: at, pendingSinceBound: 'latest' });
  expect(triageText(triageOf(market), 'en')).toContain(`since ${at.slice(0, 10)} or earlier`);
});

test('a new title that moved no time is no earlier than what was read before it', async () => {
  const market = await testMarket();
  market.github.movesUpdatedAt.retitle = false;
  const thread = await market.draft();
  const { createdAt: at } = thread.comment('bo', 'Nice').data;
  await market.event(thread);
  const entry = await market.event(thread.retitle('Bare shelf warning'));
  expect(revisionsIn(entry)[1]).toMatchObject({ at, atBound: 'earliest' });
  expect(queueOf(market).ready).toMatchObject([{ since: at, sinceBound: 'earliest' }]);
});

test('an adoption and a drop date their revisions exactly, also on a return to an earlier one', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  thread.comment('bo', criterion('Warn below five'));
  const adoption = thread.comment('mara', '/market adopt 1');
  await market.event(thread);
  thread.comment('mara', '/market curated r2');
  const drop = thread.comment('mara', '/market drop 1');
  const entry = await market.event(thread);
  expect(revisionsIn(entry).map(({ at, atBound }) => [at, atBound])).toEqual([
    [thread.data.createdAt, undefined],
    [adoption.data.createdAt, undefined],
  ]);
  expect([entry.pendingSince, entry.pendingSinceBound]).toEqual([drop.data.createdAt, undefined]);
});

test('a withdrawn draft is back in the queue once an amendment is deleted', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  const amendment = thread.comment('ana', criterion('Warn below five'));
  await market.event(thread);
  thread.comment('mara', '/market curated r2');
  thread.comment('mara', '/market withdraw');
  await market.event(thread);
  expect(queueOf(market)).toEqual({});
  amendment.delete();
  thread.retitle('Bare shelf warning');
  await market.event(thread);
  expect(queueOf(market).ready).toMatchObject([{ sinceBound: 'earliest' }]);
});

test('an erased skill no longer says whom it credited', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  thread.comment('mara', '/market credit @jane-doe implementer');
  expect((await market.event(thread)).history.at(-1)).toMatchObject({
    person: 'jane-doe',
    role: 'implementer',
  });
  thread.comment('mara', '/market erase');
  expect(JSON.stringify(await market.event(thread))).not.toContain('jane-doe');
});

test.each([1, 2, 3, 4, 5, 6])(
  'history %i: times are true and in order, also in an older store',
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const market = await testMarket();
    const { clock, movesUpdatedAt } = market.github;
    movesUpdatedAt.retitle = seed % 3 > 0;
    const thread = await market.draft();
    const amendments = [];
    const acts = [
      (n) => thread.retitle(`Shelf warning ${n}`),
      (n) => thread.edit(`${proposal()}\n\nNote ${n}.`),
      (n) => amendments.push(thread.comment('ana', criterion(`Warn below ${n}`))),
      (n) => pick(amendments)?.edit(criterion(`Warn above ${n}`)),
      () => amendments.shift()?.delete(),
      () => ((post) => post?.hide(!post.data.isMinimized))(pick(amendments)),
      (n) => thread.comment('bo', criterion(`Count ${n} twice`)),
      () => thread.comment('mara', `/market adopt ${pick([1, 2])}`),
      () => thread.comment('mara', `/market drop ${pick([1, 2])}`),
      () => thread.comment('mara', '/market runnable'),
      () => thread.comment('cy', '/market question Why?'),
    ];
    // Each change is synced by itself at first, so that its true time is known. Later ones come in heaps.
    const truth = new Map([['r1', thread.data.createdAt]]);
    for (let n = 0; n < 36; n++) {
      clock.step = pick([0, 60, 3600]);
      pick(acts)(n);
      const { now } = clock;
      if (n >= 24 && random() < 0.6) continue;
      const { revision } = revisionsIn(await market.event(thread)).at(-1);
      if (n < 24 && !truth.has(revision)) truth.set(revision, now);
    }
    const entry = await market.event(thread);

    const shown = newestFirst(entry.history).reverse();
    expect(shown.map(({ at }) => at)).toEqual(entry.history.map(({ at }) => at).sort());
    const names = revisionsIn({ history: shown }).map(({ revision }) => revision);
    expect(names).toEqual(names.map((_, at) => `r${at + 1}`));
    expect(truth.size).toBeGreaterThan(3);
    for (const { revision, at, atBound } of revisionsIn(entry).slice(0, truth.size)) {
      const real = truth.get(revision);
      expect(
        { earliest: at <= real, latest: at >= real }[atBound] ?? at === real,
        `${revision} at ${at}`,
      ).toBe(true);
    }
    if (entry.pendingSince) expect(entry.pendingSince >= entry.acceptedAt).toBe(true);

    const older = new RevisionTimes(ledgerIn(market, thread).map(({ undated: _, ...fact }) => fact));
    const times = names.map((_, at) => older.of(at + 1).at);
    expect(times).toEqual(times.toSorted());
    for (const [at, real] of [...truth.values()].entries()) expect(times[at] <= real).toBe(true);
  },
);
