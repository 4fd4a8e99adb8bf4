import { expect, test } from 'vitest';
import { MAX_SENTENCE_LENGTH } from '../../../market/draft/prose/language.ts';
import { enginesOf, read } from './support.ts';

test.each([
  [
    'You give it a team and a week, and it returns a rota.',
    { inputs: ['a team', 'a week'], outputs: ['a rota'] },
  ],
  ['The numbers come from the ledger and the bank feed.', { dataSources: ['the ledger', 'the bank feed'] }],
  ['Each row has host, port and age.', { outputSchema: ['host', 'port', 'age'] }],
  [
    'Flag a host when it is over 90% full; never restart it.',
    { criteria: ['Flag a host when it is over 90% full'], forbidden: ['never restart it.'] },
  ],
  ['It is done when it finds the leak.', { completionCriteria: ['It is done when it finds the leak.'] }],
  ['First load the rows, then rank them.', { procedure: ['load the rows', 'rank them.'] }],
  [
    '창고 코드와 기준일을 넣으면 품절 목록을 보여 줍니다.',
    { inputs: ['창고 코드', '기준일'], outputs: ['품절 목록'] },
  ],
  ['자료는 검사 결과 보고서를 씁니다.', { dataSources: ['검사 결과 보고서'] }],
  ['재고가 열 개 미만이면 위험으로 봅니다.', { criteria: ['재고가 열 개 미만이면 위험으로 봅니다.'] }],
  ['발주를 넣지는 말아 주세요.', { forbidden: ['발주를 넣지는 말아 주세요.'] }],
  ['먼저 표를 읽고, 그다음 합계를 냅니다.', { procedure: ['표를 읽고', '합계를 냅니다.'] }],
])('%s', (text, lists) => {
  expect(read(text).lists).toEqual(lists);
});

test.each([
  'It takes me hours every Friday and I never get it right.',
  "I don't know what the fix is. Has anyone been here before?",
  'First of all, thanks for the project.',
  'We tried engines.logs last year.',
  '매번 손으로 옮겨 적느라 번거롭습니다.',
])('a complaint or a greeting states nothing: %s', (text) => {
  expect(read(text)).toEqual({ intent: text });
});

test('a caller that a sentence runs is a plan; one that it mentions is not', () => {
  expect(enginesOf('It reads errors with engines.logs and plots them with engines.charts.')).toEqual([
    'engines.logs',
    'engines.charts',
  ]);
  expect(enginesOf('This is similar to recipes.abTest.')).toEqual([]);
});

test('sentences do not add to outputs that have a label', () => {
  expect(read('You give it a week. It returns a rota.\n\nOutputs: a table').lists).toEqual({
    inputs: ['a week'],
    outputs: ['a table'],
  });
});

test('a run of text past the limit for a sentence is not searched', () => {
  const sentence = (length) => 'Never delete '.padEnd(length, 'x');
  expect(read(sentence(MAX_SENTENCE_LENGTH)).lists.forbidden).toHaveLength(1);
  expect(read(sentence(MAX_SENTENCE_LENGTH + 1)).lists).toBeUndefined();
});
