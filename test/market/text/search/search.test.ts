import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildIndex } from '../../../../market/text/search/build-index.ts';
import { corpusOf } from '../../../../market/text/search/corpus.ts';
import { correct, searchCorpus } from '../../../../market/text/search/correct.ts';
import { createSearch } from '../../../../market/text/search/index.ts';
import { joinIndexes } from '../../../../market/text/search/join.ts';
import { parseQuery, termsOfQuery } from '../../../../market/text/search/query.ts';
import { rank } from '../../../../market/text/search/rank.ts';
import { corpusInShards } from '../../../../market/text/search/shards.ts';
import { distinctWords } from '../../../../market/text/search/words.ts';
import { writeShards } from '../../../../market/text/search/write-shards.ts';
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

const wordOf = (letters, minLength = 1) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 5 });
const word = fc.oneof(
  wordOf('재고자산을abcS1漢𠀀é+#.-の'),
  wordOf('ab', 3),
  wordOf('abcs', 3),
  wordOf('재제고잭을'),
);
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

test("a text's distinct words find just what the text does", () => {
  const finds = (body, query) => createSearch([{ id: 'x', title: '', body }]).search(query).matched;
  fc.assert(
    fc.property(text, word, fc.nat(20), (body, other, from) => {
      for (const query of [other, body.replaceAll(' ', '').slice(from, from + 4)])
        expect(finds(distinctWords(body), query)).toBe(finds(body, query));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

describe('shards', () => {
  /** Small files, so that few terms share one. */
  function inShards(docs) {
    const { layout, lengths, terms, spellings } = writeShards(docs, { postings: 5, spellings: 3 });
    const load = { terms: async (at) => terms(at), spellings: async (at) => spellings[at] };
    return { layout, lengths, ...corpusInShards(layout, docs.length, load) };
  }

  test('answer and correct exactly as the whole index does', async () => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(
        corpus,
        fc.array(fc.oneof(text, word), { minLength: 4, maxLength: 4 }),
        async (docs, queries) => {
          const [shards, whole] = [inShards(docs), corpusOf(docs)];
          for (const query of queries) {
            const answer = await searchCorpus(shards, query);
            expect(answer).toEqual(await searchCorpus(whole, query));
            seen.add(answer.corrected ? 'corrected' : answer.matched);
          }
        },
      ),
      SEEDED,
    );
    expect([...seen].sort()).toEqual(['all', 'corrected', 'none', 'some']);
  });

  test('of two indexes rank and correct exactly as one index of all their documents does', async () => {
    await fc.assert(
      fc.asyncProperty(corpus, fc.oneof(text, word).map(parseQuery), async (docs, query) => {
        const halves = [true, false].map((isFirst) => {
          const places = [...docs.keys()].filter((at) => docs[at].summary.length > 8 === isFirst);
          return { places, ...inShards(places.map((at) => docs[at])) };
        });
        const parts = halves.map(async (half) => ({
          ...half,
          index: await half.indexFor(termsOfQuery(query)),
        }));
        const joined = joinIndexes(await Promise.all(parts), query);
        expect(rank(joined, query, {})).toEqual(rank(buildIndex(docs), query, {}));
        expect(await correct(query, halves)).toEqual(await correct(query, [corpusOf(docs)]));
      }),
      SEEDED,
    );
  });

  test('spread the words of a crowded prefix, and still find them by every start', async () => {
    const words = ['con', 'cont', 'contract', 'contracts', 'content', 'context', 'config', 'console'];
    const docs = words.map((title, at) => ({ id: `d${at}`, title, body: words.slice(at % 3).join(' ') }));
    const shards = inShards(docs);
    expect(shards.layout.crowded).toEqual(expect.arrayContaining(['con', 'cont']));
    for (const query of words.flatMap((each) => [...each].map((_, at) => each.slice(0, at + 1))))
      expect(await searchCorpus(shards, query)).toEqual(await searchCorpus(corpusOf(docs), query));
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
  expect(ours).toBeGreaterThanOrEqual(1374);
});
