// An author's reply changes the skill and is told so, or changes nothing and is told why.
import { describe, expect, test } from 'vitest';
import { forgeReplies, forgeText, testMarket } from '../../support/market.ts';
import { proposal } from '../../support/proposals.ts';
import { documentMarket } from '../../support/skills.ts';

const POSTS = {
  en: `Finds out whether a release made a service fail more often.

## Inputs
- service name
- release number

## Data sources
- release history
- gateway logs

## Steps
1. Find when the release went out
2. Read the error rate before and after
3. Write the advice

## Criteria
- Advise a rollback when the rate doubles

## Forbidden
- Never roll back by itself`,
  ko: `배포 뒤에 오류율이 올랐는지 확인합니다.

## 입력
- 서비스 이름
- 배포 번호

## 데이터 소스
- 배포 기록
- 게이트웨이 로그

## 실행 절차
1. 배포 시각을 찾는다
2. 전후 오류율을 읽는다
3. 권고를 적는다

## 판단 기준
- 오류율이 두 배가 되면 롤백을 권한다

## 금지
- 직접 롤백하지 않는다`,
};
const SAYS = {
  en: { nothing: 'changed nothing', edit: 'edit the post', author: 'for the author', trial: 'trial' },
  ko: {
    nothing: '바뀌지는 않았습니다',
    edit: '글을 수정',
    author: '할 일(작성자)',
    trial: '직접 해 본 기록',
  },
};
const FIELDS = ['inputs', 'dataSources', 'procedure', 'outputs', 'criteria', 'forbidden'];
const fieldsOf = (entry) => Object.fromEntries(FIELDS.map((field) => [field, entry[field]]));
const languageOf = (text) => (/[가-힣]/.test(text) ? 'ko' : 'en');

async function replied(reply) {
  const language = languageOf(reply);
  const market = await documentMarket();
  const thread = await market.draft(POSTS[language], {
    title: language === 'ko' ? '배포 점검' : 'Release check',
  });
  const before = market.entry(thread);
  thread.comment('ana', reply);
  const after = await market.event(thread);
  return { market, thread, before, after, says: SAYS[language], text: forgeText(thread) };
}

test.each([
  'Data sources: remove gateway logs',
  'Inputs: commit SHA instead of release number',
  'Criteria: Replace "doubles" with "triples"',
  'Replace "doubles" with "triples"',
  '### Data sources\n- drop the gateway logs',
  'Inputs:\n- release number is no longer needed',
  'Inputs: the commit SHA, not the release number',
  'Criteria: triples rather than doubles',
  'Steps:\n- remove step 2',
  'Forbidden: delete the last rule',
  'Correction: the threshold should be triple, not double.',
  'Oops, I meant three times.',
  'The rollback should come at three times the rate.',
  'Data sources: stop using gateway logs',
  'Data sources: only release history',
  'Inputs: release number -> commit SHA',
  '데이터 소스: 게이트웨이 로그는 안 씁니다',
  '기준을 세 배로 해 주세요',
  'Also, never page anyone at night.',
  '데이터 소스: 게이트웨이 로그 삭제',
  '입력: 배포 번호 대신 커밋 해시',
  '판단 기준: "두 배"를 "세 배"로 바꿔 주세요',
  '실행 절차:\n- 2번 단계는 빼 주세요',
  '정정: 기준은 두 배가 아니라 세 배입니다.',
  '게이트웨이 로그는 빼 주세요.',
])('%j changes nothing, and the author is sent to the post until they edit it', async (reply) => {
  const { market, thread, before, after, says, text } = await replied(reply);
  expect([fieldsOf(after), after.revision]).toEqual([fieldsOf(before), 'r1']);
  for (const words of [says.nothing, says.edit, says.author]) expect(text).toContain(words);
  await market.event(thread.edit(`${POSTS[languageOf(reply)]}\n- x`));
  expect(forgeText(thread)).not.toContain(says.nothing);
});

test.each([
  ['Forbidden: delete the release history', 'forbidden'],
  ['Forbidden: guessing instead of asking', 'forbidden'],
  ['Criteria: drop samples under a minute', 'criteria'],
  ['Data sources: change log', 'dataSources'],
  ['Inputs:\n- drop rate: a number', 'inputs'],
  ['금지: 배포 기록 삭제', 'forbidden'],
  ['판단 기준: 1분 미만의 표본은 제외', 'criteria'],
])('%j only sounds like an edit, and is added', async (reply, field) => {
  const { before, after, text } = await replied(reply);
  expect(after[field]).toHaveLength(before[field].length + 1);
  expect(text).toMatch(/was added to the end|끝에 덧붙였습니다/);
});

test('beside an addition, a removal is named as not carried out', async () => {
  const { after, text, says } = await replied('Data sources:\n- status page\n- remove gateway logs');
  expect(after.dataSources).toEqual(['release history', 'gateway logs', 'status page']);
  expect(text).toContain('not carried out:** `remove gateway logs`');
  expect(text).toContain(says.author);
});

test.each([
  'I tried it by hand today.\n\nSteps:\n1. Opened the dashboard',
  'Steps:\n1. I ran it on checkout\n2. Got a rate of 0.9%',
  'I ran it on staging and it needs no changes.\n\nSteps:\n1. Open dashboard',
  'I tried it.\n\nSteps:\n1. Opened the dashboard\n\nCriteria:\n- Ignore single errors',
  'Just tested this.\n\nInput: checkout\nOutput: 0.9%',
  '오늘 직접 해 봤습니다.\n\n순서:\n1. 대시보드를 열었다\n2. 오류율을 확인했다',
])('the report %j is neither read nor installed', async (reply) => {
  const { market, thread, before, after, text, says } = await replied(reply);
  expect([fieldsOf(after), after.revision]).toEqual([fieldsOf(before), 'r1']);
  expect(text).toContain(says.trial);
  await market.command(thread, 'curated r1');
  expect((await market.installed(thread))['SKILL.md']).not.toContain(reply.split('\n').at(-1));
});

describe('steps', () => {
  test.each([
    ['Steps:\n3. Mail it', [0, 1, 'Mail it'], 'sets step 3'],
    ['Steps:\n4. Mail it', [0, 1, 2, 'Mail it'], 'sets step 4'],
    ['Steps:\nStep 2: Mail it', [0, 'Mail it', 2], 'sets step 2'],
    ['Steps:\n1. Ask\n3. Mail it', ['Ask', 1, 'Mail it'], 'sets steps 1, 3'],
    ['One more.\n\nSteps:\n- Mail it', [0, 1, 2, 'Mail it'], 'follow the earlier'],
    ['I tested it. One more step.\n\nSteps:\n4. Mail it', [0, 1, 2, 'Mail it'], 'sets step 4'],
    ['## Instructions\nMail it', [0, 1, 2, 'Mail it'], 'follow the earlier'],
    ['Steps:\n1. Ask\n2. Mail it', ['Ask', 'Mail it'], '(3 before, 2 now)'],
    ['I tried it, and these are better.\n\nSteps:\n1. Ask\n2. Mail it', ['Ask', 'Mail it'], 'replaces all'],
    ['실행 절차:\n3. 메일로 보낸다', [0, 1, '메일로 보낸다'], '3번 단계'],
  ])('%j', async (reply, steps, told) => {
    const { before, after, text } = await replied(reply);
    expect(after.procedure).toEqual(steps.map((step) => before.procedure[step] ?? step));
    expect(text).toContain(told);
  });

  test('a plan that holds only step 3 keeps steps 1 and 2', async () => {
    const market = await testMarket();
    const thread = await market.draft(
      proposal().replace('shelf counts', 'shelf counts\n2. engines.sales: the pace'),
    );
    thread.comment('ana', '## Execution plan\n3. engines.mail: tell the buyer');
    expect((await market.event(thread)).executionPlan.map(({ engine }) => engine)).toEqual([
      'engines.stock',
      'engines.sales',
      'engines.mail',
    ]);
  });
});

test.each([
  'Thanks!',
  'Thanks! It should be ready for review now.',
  'This should be useful for the platform team.',
  'Sorry for the delay, I was not around.',
  'I no longer have time today, back tomorrow.',
  'Never seen a bot this quick!',
  '제가 휴가라 동료가 대신 답할 거예요.',
  '수정 안 하셔도 됩니다. 걱정하지 마세요.',
  'Yes, it reads them from the gateway.',
  'Should it be triple?',
  'I changed it in the post above: it should be triple.',
  '감사합니다. 확인했습니다.',
])('%j is left in peace', async (reply) => expect((await replied(reply)).text).not.toContain('[!NOTE]'));

test.each([
  ['### Inputs\n- None', 'such as “None” under `Inputs`'],
  ['### 입력\n- 없음', 'under `입력`'],
  ['### Inputs\n- (write here what a person gives it)', 'No answer was found'],
])('%j is not told to use a label', async (reply, told) => {
  const market = await testMarket();
  const thread = await market.draft(proposal('inputs'));
  thread.comment('ana', reply);
  await market.event(thread);
  expect(forgeText(thread)).toContain(told);
  expect(forgeText(thread)).not.toContain('under a heading from the form');
});

test('each new version is announced, and accepting the same one again is not', async () => {
  const market = await documentMarket();
  const thread = await market.curated(POSTS.en);
  await market.event(thread.edit(POSTS.en.replace('doubles', 'triples')));
  await market.command(thread, 'curated r2');
  await market.command(thread, 'curated r2');
  expect(forgeReplies(thread).map((text) => /version (\d)/.exec(text)[1])).toEqual(['1', '2']);
});

test('a struck-out item stays, and a statement about a rule is told that it changed nothing', async () => {
  expect((await replied('Inputs: ~~release number~~ commit SHA')).text).toContain('not carried out');
  expect((await replied('The threshold is triple.')).text).toContain('changed nothing');
});

test('a correction can be taken back, and a replaced list is told of past later replies', async () => {
  const { market, thread } = await replied('Correction: triple.');
  for (const text of ['Never mind, double is right.', 'Steps:\n- Page someone', 'Outputs: a report'])
    thread.comment('ana', text);
  await market.event(thread);
  expect(forgeText(thread)).not.toContain('changed nothing');
  expect(forgeText(thread)).toContain('(3 before, 1 now)');
});
