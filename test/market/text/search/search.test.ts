import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSearch } from '../../../../market/text/search/index.ts';
import { joinIndexes } from '../../../../market/text/search/join.ts';
import { buildIndex } from '../../../../market/text/search/postings.ts';
import { parseQuery } from '../../../../market/text/search/query.ts';
import { rank } from '../../../../market/text/search/rank.ts';
import { indexFromShards, writeShards } from '../../../../market/text/search/shards.ts';
import { ROOT } from '../../../support/cli.ts';

const DOCS = [
  { id: 'turnover', title: '창고 효율', summary: '재고자산회전율을 분기마다 계산합니다' },
  { id: 'growth', title: '실적 요약', summary: '매출이 성장한 회사를 찾습니다', criteria: ['평균값 비교'] },
  { id: 'recipes.macro.sectorRotation', title: 'Rotation', summary: 'CPI 발표 뒤의 흐름' },
  {
    id: 'weekly',
    title: 'Weekly sales report, by sales region',
    summary: 'A sales report for each sales team',
  },
  { id: 'plain', title: 'Sales report', summary: 'One summary of the quarter' },
  { id: 'price', title: '주가 추이', summary: '주말을 뺀 종가' },
  { id: 'weekday', title: '주간 일정', tags: ['plan'] },
];
const { search, related } = createSearch(DOCS);
const ids = (query, options) => search(query, options).hits.map(({ doc }) => doc.id);

describe('search', () => {
  test.each([
    ['재고', 'turnover'],
    ['회전율', 'turnover'],
    ['재고를', 'turnover'],
    ['재고 계산해줘', 'turnover'],
    ['율', 'turnover'],
    ['값', 'growth'],
    ['값을', 'growth'],
    ['매출의 성장을', 'growth'],
    ['매출 성장'.normalize('NFD'), 'growth'],
    ['주가', 'price'],
    ['sector', 'recipes.macro.sectorRotation'],
    ['SECTORROTATION', 'recipes.macro.sectorRotation'],
    ['macro.sectorRotation', 'recipes.macro.sectorRotation'],
    ['ＣＰＩ가', 'recipes.macro.sectorRotation'],
    ['summaries of the quarters', 'plain'],
    ['regi', 'weekly'],
    ['planning', 'weekday'],
  ])('%s finds %s alone', (query, id) => {
    expect(search(query)).toMatchObject({ matched: 'all', hits: [{ doc: { id } }] });
  });

  test('an exact title leads, whatever its case and spacing', () => {
    expect(ids('SALES  report!')).toEqual(['plain', 'weekly']);
    expect(ids('창고효율')).toEqual(['turnover']);
  });

  test('falls back to some of the words, and says so', () => {
    expect(search('재고 giraffe')).toMatchObject({ matched: 'some', hits: [{ doc: { id: 'turnover' } }] });
    expect(search('재고 giraffe', { everyWord: true })).toEqual({ matched: 'none', hits: [], total: 0 });
    expect(ids('weeklyGiraffe')).toEqual(['weekly']);
  });

  test.each(['', ' ?! ', 'giraffe', '우주선회전목마놀이', '__proto__'])('%j finds nothing', (query) => {
    expect(search(query)).toEqual({ matched: 'none', hits: [], total: 0 });
  });

  test('filters before it limits, and counts before it limits', () => {
    expect(ids('sales report', { limit: 1, filter: ({ id }) => id !== 'plain' })).toEqual(['weekly']);
    expect(search('sales', { limit: 1 })).toMatchObject({ total: 2, hits: { length: 1 } });
  });

  test('a whole text finds what is most like it, with the share that it holds', () => {
    const [first] = related('분기마다 창고의 재고자산 회전율이 궁금합니다');
    expect(first.doc.id).toBe('turnover');
    expect(first.share).toBeLessThan(1);
    expect(related('Sales report', { limit: 1 })[0].share).toBe(1);
  });
});

const word = fc.string({ unit: fc.constantFrom(...'재고자산을abcS1漢𠀀'), minLength: 1, maxLength: 5 });
const text = fc.array(word, { maxLength: 5 }).map((words) => words.join(' '));
const corpus = fc
  .array(fc.record({ title: text, summary: text }), { maxLength: 70, size: 'max' })
  .map((docs) => docs.map((doc, at) => ({ id: `d${at}`, ...doc })));
const SEEDED = { seed: 7, numRuns: 150 };

test('any run of syllables in a Korean word finds it', () => {
  const korean = fc.string({
    unit: fc.constantFrom(...'재고가을는에서한도의값'),
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(korean, fc.nat(7), fc.nat(7), (summary, from, length) => {
      const query = summary.slice(from % summary.length).slice(0, length + 1);
      expect(createSearch([{ id: 'x', title: '', summary }]).search(query).matched).toBe('all');
    }),
    SEEDED,
  );
});

test('a limit gives the start of the whole ranking', () => {
  fc.assert(
    fc.property(corpus, text, fc.integer({ min: 1, max: 5 }), (docs, query, limit) => {
      const index = createSearch(docs);
      expect(index.search(query, { limit }).hits).toEqual(index.search(query).hits.slice(0, limit));
    }),
    SEEDED,
  );
});

describe('shards', () => {
  /** Postings to a shard, so that few terms share one. */
  const SMALL = 5;
  async function throughShards(docs, query) {
    const index = buildIndex(docs);
    const shards = writeShards(index, SMALL);
    const sizes = { docCount: docs.length, shardCount: shards.length };
    return { lengths: index.lengths, index: await indexFromShards(query, sizes, async (at) => shards[at]) };
  }

  test('rank exactly as the whole index does', async () => {
    await fc.assert(
      fc.asyncProperty(corpus, text.map(parseQuery), async (docs, query) => {
        const { index } = await throughShards(docs, query);
        expect(rank(index, query, {})).toEqual(rank(buildIndex(docs), query, {}));
      }),
      SEEDED,
    );
  });

  test('of two indexes rank exactly as one index of all their documents does', async () => {
    await fc.assert(
      fc.asyncProperty(corpus, text.map(parseQuery), async (docs, query) => {
        const parts = [true, false].map(async (isFirst) => {
          const places = [...docs.keys()].filter((at) => docs[at].summary.length > 8 === isFirst);
          return {
            places,
            ...(await throughShards(
              places.map((at) => docs[at]),
              query,
            )),
          };
        });
        const joined = joinIndexes(await Promise.all(parts), query);
        expect(rank(joined, query, {})).toEqual(rank(buildIndex(docs), query, {}));
      }),
      SEEDED,
    );
  });
});

test("on DartLab's catalogue, the right entry is in the top 5 more often than by substring", ({ skip }) => {
  const catalog = join(ROOT, '../shared/real/dartlab/catalog.json');
  skip(!existsSync(catalog), "DartLab's catalogue is not here");
  const script = ['--import', 'tsx', join(ROOT, 'scripts/score-search.ts'), catalog];
  const [ours, substring] = String(execFileSync(process.execPath, script))
    .match(/\d+(?= of)/g)
    .map(Number);
  expect(ours).toBeGreaterThan(substring);
});
