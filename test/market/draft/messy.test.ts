import { describe, expect, test } from 'vitest';
import { amends } from '../../../market/draft/index.ts';
import { enginesOf, fieldsOf, proposal, read } from './support.ts';

describe('small talk under a label', () => {
  test.each([
    'Note: thanks!',
    'Result: looks good',
    'Output: LGTM 👍',
    'Answer: the ticker is optional',
    'Done!\n\nI updated the post.',
    'Caveat: I have not tested this',
    '결과: 잘 되네요ㅎㅎ',
    '계획: 내일 수정할게요',
  ])('amends nothing: %j', (text) => {
    expect(amends(read(text, 'comment'))).toBe(false);
  });

  test('does not replace the plan', () => {
    expect(enginesOf([proposal(), 'Plan: I will look at this tomorrow'])).toEqual(['engines.company']);
  });

  test.each([
    ['Criteria: looks good if under 5%', { criteria: ['looks good if under 5%'] }],
    ['Result: looks good\nInputs: a region', { inputs: ['a region'] }],
    ['Outputs:\n- ok\n- late', { outputs: ['ok', 'late'] }],
  ])('leaves the items of %j', (text, lists) => {
    expect(read(text, 'comment').lists).toEqual(lists);
  });

  test('an example may expect a plain yes', () => {
    expect(read('Example input: ACME\nExample output: yes', 'comment').exampleSides).toEqual([
      'input',
      'output',
    ]);
  });
});

test.each([
  ['Lists late parcels. We check them daily.', 'Lists late parcels.'],
  ['I am sick of this. Give it a depot and it returns a map.', 'Give it a depot and it returns a map.'],
  ['Our rota is a mess.', 'The title'],
  ['I want a weekly digest.', 'I want a weekly digest.'],
  ['매번 세는 게 지겹네요ㅠㅠ 창고를 넣으면 재고표를 보여 줍니다.', '창고를 넣으면 재고표를 보여 줍니다.'],
])('the summary of %j is no complaint', (text, summary) => {
  expect(fieldsOf(text, { title: 'The title' }).summary).toBe(summary);
});

test('a stray word shared with a builtin is no tag', () => {
  expect(fieldsOf('Inputs: plot number, crop', { title: 'Allotment watering' }).tags).toEqual([]);
});

test.each([
  ['Inputs: 1) ticker 2) period', { inputs: ['ticker', 'period'] }],
  ['금지: ① 추천 ② 예측', { forbidden: ['추천', '예측'] }],
  ['입력값) 지점\n결과) 표', { inputs: ['지점'], outputs: ['표'] }],
  ['Inputs:\no ticker\no period', { inputs: ['ticker', 'period'] }],
  ['Input is a PDF, output is a CSV.', { inputs: ['a PDF'], outputs: ['a CSV'] }],
  ['Keep names out of the report.', { forbidden: ['Keep names out of the report.'] }],
  ['사진 올리면 품목별 금액을 정리해 주면 좋겠어요.', { inputs: ['사진'], outputs: ['품목별 금액'] }],
  ['스트레스 받아서 글 씁니다.', undefined],
  ['지금 시스템은 검색 불가.', undefined],
])('reads %j', (text, lists) => {
  expect(read(text).lists).toEqual(lists);
});
