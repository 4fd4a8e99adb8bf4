import { expect, test } from 'vitest';
import { ORDINARY_WRITES_AN_HOUR } from '../../app/sync/write-tally.ts';
import {
  MAX_COMMANDS_A_COMMENT,
  MAX_OPEN_FINDINGS,
  MAX_REPLIES_A_DAY,
} from '../../market/decide/strangers.ts';
import { MAX_LESSER_EVENTS } from '../../market/ledger/history.ts';
import { MAX_LISTED } from '../../market/publish/evidence.ts';
import { filesIn, forgeReplies, forgeText, testMarket } from '../support/market.ts';

const lines = (count, command) =>
  Array.from({ length: count }, (_, at) => `/market ${command(at + 1)}`).join('\n');
const defects = (count) => lines(count, (number) => `defect ${number}`);
const sizeOf = (folder) => Object.values(filesIn(folder)).join('').length;
const repliesUnder = (comment) => comment.replies.length;

test("one entry refuses a comment's surplus findings, for good, and the Forge comment says so", async () => {
  const market = await testMarket();
  const thread = await market.curated();
  const index = () => JSON.stringify(market.read('marketIndex.json')).length;
  const before = index();
  thread.comment('bo', defects(1500));
  expect((await market.event(thread)).outcomes).toEqual([
    ...Array(MAX_OPEN_FINDINGS).fill('applied'),
    'invalid',
  ]);
  expect(index() - before).toBeLessThan(3000);
  expect(sizeOf(market.store)).toBeLessThan(200_000);
  expect(forgeText(thread)).toContain("1495 of this comment's commands were refused for good");

  thread.comment('mara', '/market resolve @BO');
  expect(await market.event(thread)).toMatchObject({ openFindings: [], outcomes: ['applied'] });
  expect((await market.sync({ full: true })).committed).toBe(false);
});

test('the limit on findings is for each stranger, across comments, and resolving one makes room', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  for (let count = 0; count <= MAX_OPEN_FINDINGS; count++) thread.comment('bo', `/market question ${count}`);
  thread.comment('cy', '/market defect Mine');
  thread.comment('bo', '/market resolve 1, #2 3\n/market defect Another');
  const { outcomes, openFindings, history } = await market.event(thread);
  expect(outcomes.slice(MAX_OPEN_FINDINGS)).toEqual(['invalid', 'applied', 'applied', 'applied']);
  expect(openFindings.map(({ number }) => number)).toEqual([4, 5, 6, 7]);
  expect(history.filter(({ event }) => event === 'resolve').map(({ number }) => number)).toEqual([1, 2, 3]);
  thread.comment('bo', '/market resolve 4 6');
  thread.comment('bo', '/market resolve @cy');
  expect((await market.event(thread)).outcomes).toEqual(['unauthorised', 'unauthorised']);
});

test.each([
  [MAX_COMMANDS_A_COMMENT, MAX_COMMANDS_A_COMMENT, false],
  [MAX_COMMANDS_A_COMMENT + 1, MAX_COMMANDS_A_COMMENT + 1, true],
  [900, MAX_COMMANDS_A_COMMENT + 1, true],
])(
  "a stranger's %i commands make %i entries, and no edit adds to them",
  async (count, entries, isRefused) => {
    const market = await testMarket();
    const thread = await market.curated();
    const comment = thread.comment(
      'bo',
      lines(count, (number) => `drop ${number}`),
    );
    expect((await market.event(thread)).outcomes).toHaveLength(entries);
    expect(forgeText(thread).includes('A comment may hold 20 commands')).toBe(isRefused);
    comment.edit(lines(count, (number) => `adopt ${number}`));
    expect((await market.event(thread)).outcomes).toHaveLength(isRefused ? 0 : 1);
  },
);

test.each(['ana', 'max'])('%s is no stranger, but the index still lists only so much', async (login) => {
  const market = await testMarket();
  const thread = await market.curated();
  thread.comment(login, defects(MAX_LESSER_EVENTS + 1));
  const { outcomes, openFindings, history } = await market.event(thread);
  expect(outcomes).toEqual(Array(MAX_LESSER_EVENTS + 1).fill('applied'));
  expect(openFindings).toHaveLength(MAX_LISTED);
  expect(history.filter(({ event }) => event === 'defect')).toHaveLength(
    MAX_LESSER_EVENTS + Number(login === 'max'),
  );
  expect(history).toContainEqual(expect.objectContaining({ event: 'curated' }));
});

test.each(['in one run', 'in a run each'])(
  'a stranger gets two replies a day, %s, and a maintainer always gets one',
  async (how) => {
    const market = await testMarket();
    const thread = await market.curated();
    const flood = [];
    for (let count = 0; count < (how === 'in one run' ? 60 : 4); count++) {
      flood.push(thread.comment('bo', '/market reviewed r99'));
      if (how !== 'in one run') await market.event(thread);
    }
    const refused = thread.comment('mara', '/market curated r99');
    await market.event(thread);
    expect([flood.filter(repliesUnder).length, repliesUnder(refused)]).toEqual([MAX_REPLIES_A_DAY, 1]);
    market.github.clock.tick(86_400);
    const later = thread.comment('bo', '/market reviewed r99');
    await market.event(thread);
    expect(repliesUnder(later)).toBe(1);
  },
);

test("maintainers' and authors' replies come before any stranger's, in whatever thread", async () => {
  const market = await testMarket();
  const [quiet, busy] = [await market.curated(), await market.curated()];
  const own = [
    quiet.comment('ana', '/market drop 9'),
    quiet.comment('max', '/market question Why?').edit('/market question How?'),
  ];
  const strangers = ['bo', 'cy', 'di'].map((login) => busy.comment(login, '/market reviewed r99'));
  own.push(busy.comment('mara', '/market curated r99'));
  await market.sync({ maxComments: 6 });
  expect([own.map(repliesUnder), strangers.map(repliesUnder)]).toEqual([
    [1, 1, 1],
    [1, 0, 0],
  ]);
});

test("once an hour's ordinary writes are spent, only takedowns are answered until the next", async () => {
  const market = await testMarket();
  const [busy, harmful] = [await market.curated(), await market.curated()];
  market.github.clock.step = 1;
  for (let count = 0; count < ORDINARY_WRITES_AN_HOUR; count++) busy.comment('ana', '/market drop 9');
  await market.sync({ maxComments: 1000 });
  expect(forgeReplies(busy).length).toBeLessThan(ORDINARY_WRITES_AN_HOUR);

  const [ordinary, block] = [
    busy.comment('ana', '/market drop 8'),
    harmful.comment('mara', '/market blocked'),
  ];
  await market.sync();
  expect([ordinary, block].map(repliesUnder)).toEqual([0, 1]);
  market.github.clock.tick(3600);
  const later = busy.comment('ana', '/market drop 7');
  await market.sync();
  expect(repliesUnder(later)).toBe(1);
});

test('a stranger who edits one comment is answered once', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  const record = (n) =>
    `\`\`\`market-verify\nrevision: r${n}\nchecks:\n  - {criterion: 1, result: fail}\n\`\`\``;
  const comment = thread.comment('bo', record(100));
  for (let n = 0; n < 5; n++) {
    await market.event(thread);
    comment.edit(record(101 + n));
  }
  expect(forgeReplies(thread).length).toBe(1);
  const other = await market.draft();
  const command = other.comment('bo', '/market reviewed r100');
  for (let n = 0; n < 5; n++) {
    await market.event(other);
    command.edit(`/market reviewed r${101 + n}`);
  }
  expect(forgeReplies(other).length).toBe(1);
});

test("a stranger's suggestions are bounded in the index", async () => {
  const market = await testMarket();
  const thread = await market.curated();
  for (let count = 0; count <= MAX_LISTED; count++) thread.comment('bo', `Inputs:\n- item ${count}`);
  const entry = await market.event(thread);
  expect([entry.suggestions.length, entry.pendingCommentUrls.length, entry.pendingCommentCount]).toEqual([
    MAX_LISTED,
    MAX_LISTED,
    MAX_LISTED + 1,
  ]);
});
