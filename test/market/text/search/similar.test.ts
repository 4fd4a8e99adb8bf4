import { expect, test } from 'vitest';
import { MAX_SIMILAR, similarPairs } from '../../../../market/text/search/similar.ts';

const EMPTY = { inputs: [], outputs: [], outputSchema: [], criteria: [], procedure: [] };
const skills = (rows) =>
  rows.map(([title, intent, fields], at) => ({
    id: `s${at + 1}`,
    discussionNumber: at + 1,
    title,
    intent,
    ...EMPTY,
    ...fields,
  }));
const edges = (entries) => similarPairs(entries).map(({ src, dst }) => `${src}>${dst}`);

const MARKET = skills([
  ['Find late invoices', 'List the invoices that are past their due date, with the amount owed.'],
  ['재고 회전율 계산', '분기별 재고 회전율을 계산해서 느려진 품목을 알려 줍니다.'],
  ['Translate a menu', 'Turn a restaurant menu into three languages.'],
  ['Find overdue invoices', 'List invoices past their due date, and the amount owed on each.'],
  ['분기 재고회전율 계산하기', '재고 회전율을 분기별로 계산하고 느려진 품목을 찾습니다.'.normalize('NFD')],
  ['Find late trains', 'Say which departures from a station are delayed.'],
]);

test('a reworded skill leads to the older one, in either language and any order', () => {
  expect(edges(MARKET)).toEqual(['s4>s1', 's5>s2']);
  expect(similarPairs(MARKET.toReversed())).toEqual(similarPairs(MARKET));
});

test('nothing, and skills with no words, give no pair', () => {
  expect(edges([])).toEqual([]);
  expect(
    edges(
      skills([
        ['', ''],
        ['?', '1'],
      ]),
    ),
  ).toEqual([]);
});

test('each of a thousand copies leads to a few others', () => {
  const copies = skills(
    Array.from({ length: 1000 }, (_, at) => [`Stock check ${at}`, `Count shelf ${at} today.`]),
  );
  const bySource = new Map();
  for (const { src } of similarPairs(copies)) bySource.set(src, (bySource.get(src) ?? 0) + 1);
  expect(bySource.size).toBe(999);
  expect(Math.max(...bySource.values())).toBe(MAX_SIMILAR);
});

test('shared boilerplate makes no pair, and hides no real one', () => {
  const boilerplate = { criteria: ['Cite the source of every number and say when the data is missing'] };
  const word = (number) => [...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('a');
  const row = (at) => [
    `${word(at)}x ${word(at)}y report`,
    `Checks ${word(at)}u, ${word(at)}v and ${word(at)}w.`,
    boilerplate,
  ];
  expect(edges(skills([...Array.from({ length: 1000 }, (_, at) => row(at)), row(41)]))).toEqual([
    's1001>s42',
  ]);
});
