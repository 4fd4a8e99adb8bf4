import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amends } from '../../../market/draft/index.ts';
import { fieldsOf, read } from './support.ts';

const fence = (lang, text) => `\`\`\`${lang}\n${text}\n\`\`\``;
const leftOut = (text, kind = 'body') => (read(text, kind).leftOut ?? []).map(({ text }) => text);

/** Each row is a post, all of its lists, and what is reported as not taken in. */
function reads(rows) {
  test.each(rows.map(([text, lists, left = []]) => [text, lists, left]))('%j', (text, lists, left) => {
    expect({ lists: read(text).lists ?? {}, left: leftOut(text) }).toEqual({ lists, left });
  });
}

describe('opposites', () => {
  reads([
    ['## Forbidden\n- Push\n\nAllowed: read, comment', { forbidden: ['Push'] }, ['Allowed: read, comment']],
    ['## 금지\n- 배포\n\n예외:\n- 긴급 수정', { forbidden: ['배포', '예외: 긴급 수정'] }],
    [
      '## Forbidden\n- Push to main\n\nAllowed:\n- Open a pull request',
      { forbidden: ['Push to main'] },
      ['Allowed:', 'Open a pull request'],
    ],
    [
      'Forbidden:\n- Push to main\n\n**OK to:**\n- Push to a fork',
      { forbidden: ['Push to main'] },
      ['OK to:', 'Push to a fork'],
    ],
    [
      '## Forbidden\n- Drop tables\n### You may\n- Read tables',
      { forbidden: ['Drop tables'] },
      ['You may', 'Read tables'],
    ],
    [
      '## Forbidden\n- Drop tables\n- Allowed: reading\n- Copying is fine',
      { forbidden: ['Drop tables'] },
      ['Allowed: reading', 'Copying is fine'],
    ],
    [
      '## Forbidden\n- Drop tables\n- Allowed\n  - Read tables',
      { forbidden: ['Drop tables'] },
      ['Allowed', 'Read tables'],
    ],
    [
      '## Forbidden\n- Drop tables\n\nAllowed, but not on Fridays:\n- Deploy',
      { forbidden: ['Drop tables', 'Allowed, but not on Fridays: Deploy'] },
    ],
    [
      '## Forbidden\n- Drop tables\n\nNot forbidden:\n- Reading',
      { forbidden: ['Drop tables', 'Not forbidden: Reading'] },
    ],
    ['## Forbidden\n- Push to main (forks are fine)', { forbidden: ['Push to main (forks are fine)'] }],
    [
      '## Forbidden\n| Allowed | Not allowed |\n|---|---|\n| read | write |',
      { forbidden: ['write'] },
      ['read'],
    ],
    [
      '## Forbidden\n| Action | Allowed? |\n|---|---|\n| read | yes |\n| write | no |',
      {},
      ['read: yes', 'write: no'],
    ],
    ['## 금지\n- main에 푸시\n\n허용:\n- PR 열기', { forbidden: ['main에 푸시'] }, ['허용:', 'PR 열기']],
    [
      '## 금지\n- 원본 삭제\n### 해도 되는 것\n- 사본 만들기',
      { forbidden: ['원본 삭제'] },
      ['해도 되는 것', '사본 만들기'],
    ],
    [
      '## Constraints\n- Use Python 3.12\n- Run the tests first',
      {},
      ['Use Python 3.12', 'Run the tests first'],
    ],
    ['## Constraints\n- Read-only access', { forbidden: ['Constraints: Read-only access'] }],
    ['## 제약 사항\n- 읽기 전용', { forbidden: ['제약 사항: 읽기 전용'] }],
    ['## Forbidden\n- Assume the backup is OK', { forbidden: ['Assume the backup is OK'] }],
    [
      '## Guardrails\n- Ask before deleting\n- Never force-push\n- At most 5 files',
      { forbidden: ['Never force-push', 'At most 5 files'] },
      ['Ask before deleting'],
    ],
    [
      "## Do's and don'ts\nDo:\n- Cite sources\n\nDon't:\n- Guess",
      { forbidden: ['Guess'] },
      ['Do:', 'Cite sources'],
    ],
    ['## Constraints\n- Never:\n  - guess\n  - round', { forbidden: ['Never: guess', 'Never: round'] }],
    [
      '## 제약 사항\n- Python 3.12를 사용한다\n- 원본을 고치지 않는다',
      { forbidden: ['원본을 고치지 않는다'] },
      ['Python 3.12를 사용한다'],
    ],
    ['## Criteria\nNever roll back if:\n- it is Friday', { criteria: ['Never roll back if: it is Friday'] }],
    ['Never roll back if:\n- it is Friday', { forbidden: ['Never roll back if: it is Friday'] }],
    [
      '## Criteria\nPass if:\n- it builds\n\nFail if:\n- it leaks',
      { criteria: ['Pass if: it builds'], forbidden: ['Fail if: it leaks'] },
    ],
    [
      '## 판단 기준\n다음 경우에는 롤백하지 않는다:\n- 금요일',
      { criteria: ['다음 경우에는 롤백하지 않는다: 금요일'] },
    ],
    [
      '## Data sources\nIt must not read from the payroll database.',
      { forbidden: ['It must not read from the payroll database.'] },
    ],
    [
      '## Data sources\n- [X] Order history\n- [ ] Payroll records',
      { dataSources: ['Order history'] },
      ['Payroll records'],
    ],
    ['## Inputs\n- [ ] Payroll\n- [x] Payroll totals', { inputs: ['Payroll totals'] }, ['Payroll']],
    ['## 데이터 출처\n☑ 주문 내역\n☐ 급여 대장', { dataSources: ['주문 내역'] }, ['급여 대장']],
    ['## Inputs\n- [ ] team\n- [ ] week', { inputs: ['team', 'week'] }],
    ['## Done when\n- [x] it builds\n- [ ] it ships', { completionCriteria: ['it builds', 'it ships'] }],
  ]);
});

describe('context', () => {
  reads([
    [
      '## Criteria\n- Page when both hold:\n- a > 1\n- b > 2',
      { criteria: ['Page when both hold: a > 1; b > 2'] },
    ],
    [
      '## Criteria\n| | Warn | Fail |\n|---|---|---|\n| errors | 1% | 5% |',
      { criteria: ['errors: Warn 1%, Fail 5%'] },
    ],
    [
      '## Inputs\n- team\n\n<details><summary>Audits</summary>\n\n- year\n</details>',
      { inputs: ['team', 'Audits: year'] },
    ],
    [
      'Steps:\n1. Delete it\n\nAsk Kim if the backup is late.',
      { procedure: ['Delete it'] },
      ['Ask Kim if the backup is late.'],
    ],
    [
      '## Criteria\n- Escalate when both hold:\n  - errors rise\n  - sales fall',
      { criteria: ['Escalate when both hold: errors rise; sales fall'] },
    ],
    ['## Inputs\nOne of these:\n- a file\n- an address', { inputs: ['One of these: a file; an address'] }],
    [
      '## 판단 기준\n- 둘 다 해당하면 보고:\n  - 오류 증가\n  - 매출 감소',
      { criteria: ['둘 다 해당하면 보고: 오류 증가; 매출 감소'] },
    ],
    [
      '## Criteria\n### Production\n- over 1%\n### Staging\n- over 5%',
      { criteria: ['Production: over 1%', 'Staging: over 5%'] },
    ],
    [
      'Criteria:\nProduction:\n- over 1%\n\nStaging:\n- over 5%',
      { criteria: ['Production: over 1%', 'Staging: over 5%'] },
    ],
    ['Criteria:\n- over 1%\n\nOn weekends:\n- over 5%', { criteria: ['over 1%', 'On weekends: over 5%'] }],
    [
      '## Production\n### Criteria\n- over 1%\n## Staging\n### Criteria\n- over 5%',
      { criteria: ['Production: over 1%', 'Staging: over 5%'] },
    ],
    [
      '## Criteria\n- over 1%\n## Criteria (staging)\n- over 5%',
      { criteria: ['over 1%', 'Criteria (staging): over 5%'] },
    ],
    [
      '## Criteria\n### Production thresholds\n- over 1%\n### Staging thresholds\n- over 5%',
      { criteria: ['Production thresholds: over 1%', 'Staging thresholds: over 5%'] },
    ],
    [
      '## 판단 기준\n### 운영\n- 1% 초과\n### 개발\n- 5% 초과',
      { criteria: ['운영: 1% 초과', '개발: 5% 초과'] },
    ],
    [
      '## Steps\n1. Delete the old branch\n\nOnly do this after the backup has finished.',
      { procedure: ['Delete the old branch - Only do this after the backup has finished.'] },
    ],
    [
      'Steps:\n1. Copy it\n\nWait for a green light.\n\n2. Delete it',
      { procedure: ['Copy it - Wait for a green light.', 'Delete it'] },
    ],
    [
      '절차:\n1. 옛 브랜치 삭제\n\n단, 백업이 끝난 뒤에만 합니다.',
      { procedure: ['옛 브랜치 삭제 - 단, 백업이 끝난 뒤에만 합니다.'] },
    ],
    [
      '## Steps\n1. Deploy it\n2. If it fails:\n   1. Roll back\n   2. Page Kim',
      { procedure: ['Deploy it', 'If it fails: Roll back', 'If it fails: Page Kim'] },
    ],
    [
      '## Steps\n1. Deploy it\n\nThe night shift prefers tea.',
      { procedure: ['Deploy it'] },
      ['The night shift prefers tea.'],
    ],
  ]);
});

describe('answers in prose', () => {
  const rest =
    '### Data sources\n- stock\n\n### Output schema\n- name: text\n\n### Criteria\n- under 10\n\n### Forbidden\n- guessing';

  test.each([
    [
      '창고 이름을 주면 곧 품절될 상품을 알려 주세요. 절대 직접 발주하면 안 됩니다.',
      '창고 이름',
      '절대 직접 발주하면 안 됩니다.',
    ],
    ['You give it a depot. It must never place an order.', 'a depot', 'It must never place an order.'],
  ])('%s outlasts the template', (wish, input, prohibition) => {
    for (const posts of [[`${wish}\n\n${rest}`], [`${wish}\n\n${fence('markdown', rest)}`], [wish, rest]]) {
      const { inputs, forbidden } = fieldsOf(posts);
      expect(inputs).toEqual([input]);
      expect(forbidden.toSorted()).toEqual(['guessing', prohibition].toSorted());
    }
  });

  reads([
    ['Never guess.\n\n## Forbidden\n- never guess', { forbidden: ['never guess'] }],
    [
      '## Inputs\n- team\n\n## Notes\nNever page the manager.',
      { inputs: ['team'], forbidden: ['Never page the manager.'] },
    ],
    ['You give it a team and a week.\n\nInputs: team', { inputs: ['team', 'a week'] }],
  ]);
});

describe('what only looks like a quotation', () => {
  reads([
    ...['NOTE', 'TIP', 'IMPORTANT', 'WARNING', 'CAUTION'].map((kind) => [
      `> [!${kind}]\n> Never mail a customer.`,
      { forbidden: ['Never mail a customer.'] },
    ]),
    [
      '## Forbidden\n- refunds\n\n> [!WARNING]\n> Never mail a customer.',
      { forbidden: ['refunds', 'Never mail a customer.'] },
    ],
    [
      '## Inputs\n- team\n\n> **Warning**\n> Never mail a customer.',
      { inputs: ['team'], forbidden: ['Never mail a customer.'] },
    ],
    [
      '## 금지\n> [!CAUTION]\n> 고객에게 메일을 보내지 마세요.',
      { forbidden: ['고객에게 메일을 보내지 마세요.'] },
    ],
    [
      '## Criteria\n- >= 5% errors: roll back\n- > 2 s: warn',
      { criteria: ['>= 5% errors: roll back', '> 2 s: warn'] },
    ],
    ['## 판단 기준\n>= 5% 오류면 롤백\n> 2초면 경고', { criteria: ['>= 5% 오류면 롤백', '> 2초면 경고'] }],
    ['## Criteria\n> Somebody once said so.', {}, ['Somebody once said so.']],
    ['## Criteria\n<blockquote>Somebody once said so.</blockquote>', {}, ['Somebody once said so.']],
  ]);
});

describe('code', () => {
  reads([
    [
      `## Data sources\n${fence('sql', 'SELECT id, total\nFROM orders\nWHERE paid')}`,
      { dataSources: ['SELECT id, total FROM orders WHERE paid'] },
    ],
    [
      `## 데이터 출처\n${fence('', 'select 이름\nfrom 주문\nwhere 금액 > 0')}`,
      { dataSources: ['select 이름 from 주문 where 금액 > 0'] },
    ],
    ['## Data sources\nSELECT *\nFROM orders', { dataSources: ['SELECT * FROM orders'] }],
    [
      `## Steps\n${fence('sh', 'if make test; then\n  make deploy\nfi')}`,
      { procedure: ['if make test; then make deploy; fi'] },
    ],
    ['## 절차\nif make test; then\n  make deploy\nfi', { procedure: ['if make test; then make deploy; fi'] }],
    [
      `## Steps\n${fence('sh', 'make test > log\nmake deploy')}`,
      { procedure: ['make test > log', 'make deploy'] },
    ],
    [
      `## Steps\n${fence('', 'make test > log; make deploy')}`,
      { procedure: ['make test > log; make deploy'] },
    ],
    [
      `## Steps\n1. Run:\n${fence('', 'make \\\n  all')}\n2. Read it`,
      { procedure: ['Run: `make all`', 'Read it'] },
    ],
    [`## Inputs\n${fence('', 'team\nweek')}`, { inputs: ['team', 'week'] }],
    [`## Schema\n${fence('ts', 'interface Row {\n  name: string;\n}')}`, { outputSchema: ['name: string'] }],
  ]);
});

describe('inline markup', () => {
  test.each([
    ['over 2<sup>10</sup> rows', 'over 2^10 rows'],
    ['CO<sub>2</sub> 농도 2<sup>n+1</sup>', 'CO_2 농도 2^(n+1)'],
    ['2*3*4 cells in __init__.py', '2*3*4 cells in __init__.py'],
    ...['script', 'style', 'del', 's', 'blockquote', 'details', 'table', 'p', 'img', 'br'].flatMap((name) =>
      [`pages with <${name}> tags in them`, `<${name}> tags in a page`, `본문의 <${name}> 태그`].map(
        (text) => [text, text],
      ),
    ),
    ...[
      'a stray <del> here',
      'a stray </details> here',
      'from <del> to </del> inclusive',
      'an open <!-- mark',
      '<!-- left open',
      'like <script>alert(1)</script> here',
      '<script>를 포함한 글',
    ].map((text) => [text, text]),
    ['[rates][r]', 'rates (https://example.com/r)'],
    ['<a href="https://example.com/a?b&amp;c">환율</a>', '환율 (https://example.com/a?b&c)'],
    ['<https://example.com/r>', 'https://example.com/r'],
    ['[rates](docs/rates.md)', 'rates (docs/rates.md)'],
    ['![chart](chart.png)', 'chart (chart.png)'],
    ['<b>new</b> <del>old</del> <!-- hidden --> rates', 'new rates'],
  ])('%s', (written, item) => {
    const text = `## Inputs\n- ${written}\n- year\n\n## Outputs\n- a table\n\n[r]: https://example.com/r`;
    expect(read(text).lists).toEqual({ inputs: [item, 'year'], outputs: ['a table'] });
  });

  test('a tag that opens a paragraph swallows no later section', () => {
    const text = '## Criteria\n<script> tags fail the page\n\n## Inputs\n- [page](a.md)\n- year';
    expect(read(text).lists).toMatchObject({
      criteria: ['<script> tags fail the page'],
      inputs: [expect.stringContaining('a.md'), 'year'],
    });
  });
});

test.each([
  '## Plan\n| # | Caller |\n|---|---|\n| 3 | engines.logs |',
  '## Plan\n### Step 3: engines.logs',
  '## 실행 계획\n3단계: engines.logs',
])('a step keeps its number in %j', (text) => {
  expect(read(text, 'comment').plan).toEqual([{ text: 'engines.logs', number: 3 }]);
});

describe('what is left out', () => {
  test.each([
    '## Inputs\nThe user gives these:\n- team\n- ~~week~~\n\nThanks!\n\n## Criteria\nNone\n\n## Schema\n| Field | Type |\n|---|---|\n| n | number |',
    '## 입력\n다음과 같습니다.\n- 팀\n\n감사합니다.\n\n## 금지\n없음\n\n## 예시\nQ. 가팀\nA. 당번표',
    '## Inputs\nYou give it a team and a week.\n\n## Plan\n1. engines.logs (input: team; on failure: stop)',
  ])('is nothing in %j', (text) => {
    expect(leftOut(text)).toEqual([]);
  });

  test('has its label as written, and alone amends nothing', () => {
    const extraction = read('### Our constraints\n- Use Python 3.12', 'comment');
    expect(extraction.leftOut).toEqual([{ label: 'Our constraints', text: 'Use Python 3.12' }]);
    expect(amends(extraction)).toBe(false);
  });

  const LABELS = [
    'Inputs',
    'Data sources',
    'Schema',
    'Criteria',
    'Forbidden',
    'Constraints',
    'Steps',
    'Plan',
    'Examples',
    '입력',
    '금지',
    '제약 사항',
    '절차',
    '판단 기준',
  ];
  const SHAPES = [
    '- @ rises',
    '1. Check @',
    '- [ ] @',
    '- [x] @',
    '- @ holds:\n  - @\n  - @',
    '- @\n  1. @',
    '- @ follows:',
    '@ is late. We like @.',
    'We saw a @ last year.',
    'Only do this after @.',
    'Allowed:\n- @',
    'For @:\n- @',
    '### @\n- @',
    '### @',
    '> @ said so',
    '> [!NOTE]\n> @ is slow.',
    '- >= 5 @',
    '- a <del> in @',
    '@ 값이 늦습니다.',
    '허용:\n- @ 열기',
    '| a | b |\n|---|---|\n| @ | @ |',
    fence('sql', 'SELECT @\nFROM @'),
    fence('', '@\n@'),
  ];

  test('every sentence under a known label is in a field or is reported', () => {
    const blocks = fc.array(fc.constantFrom(...SHAPES), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(
        fc.constantFrom(...LABELS),
        blocks,
        fc.constantFrom('body', 'comment'),
        (label, shapes, kind) => {
          const marks = [];
          const text = `## ${label}\n${shapes.join('\n\n')}`.replaceAll(
            '@',
            () => `zq${marks.push(`zq${marks.length + 1}x`)}x`,
          );
          const { lists, plan, steps, leftOut } = read(text, kind);
          const taken = JSON.stringify([lists, plan, steps, leftOut]);
          expect(marks.filter((mark) => !taken.includes(mark))).toEqual([]);
        },
      ),
      { seed: 16, numRuns: 400 },
    );
  });
});
