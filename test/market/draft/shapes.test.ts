import { describe, expect, test } from 'vitest';
import { amends, isReviewNote } from '../../../market/draft/index.ts';
import { fieldsOf, gapFields, read } from './support.ts';

const fence = (lang, text) => `\`\`\`${lang}\n${text}\n\`\`\``;

describe('the same two fields in every shape', () => {
  test.each([
    ['headings', '## Inputs\n- ticker\n- year\n\n## Outputs\n- a table'],
    ['decorated headings', '## 📥 1. INPUTS\n- [x] ticker\n- [x] year\n## :outbox_tray: Outputs:\n- a table'],
    ['underlined headings', 'Inputs\n------\n- ticker\n- year\n\nOutputs\n------\n- a table'],
    ['a form', '### What does the user provide?\n\nticker\nyear\n\n### What comes back?\n\na table'],
    ['labels with no blank line', 'Inputs:\n- ticker\n- year\nOutputs:\n- a table'],
    ['bold labels', '**Inputs:** ticker, year\n**Outputs**: a table'],
    ['Korean labels stuck to their values', '**입력:**ticker, year\n**출력:**a table'],
    ['full-width colons', '입력：ticker，year\n결과물：a table'],
    ['one line', 'Inputs: ticker and year / Outputs: a table'],
    ['bracketed labels', '[입력] ticker, year\n【출력】 a table'],
    ['typed bullets', '■ 입력\n• ticker\n• year\n■ 출력\n• a table'],
    ['nested lists', '- Inputs\n  - ticker\n  - year\n- Outputs\n  - a table'],
    ['numbered labels', '1. 입력\n- ticker\n- year\n\n2. 출력\n- a table'],
    [
      'sentences that introduce lists',
      'The inputs are as follows.\n- ticker\n- year\n\nIt should return:\n- a table',
    ],
    ['a key-value table', '| Item | Value |\n|---|---|\n| Inputs | ticker<br>year |\n| Outputs | a table |'],
    ['a table without a header', 'Inputs | ticker, year\n--- | ---\nOutputs | a table'],
    ['a column for each field', '| Inputs | Outputs |\n|---|---|\n| ticker | a table |\n| year | |'],
    ['HTML', '<h3>Inputs</h3><ul><li>ticker</li><li>year</li></ul><p><b>Outputs:</b> a table</p>'],
    [
      'an HTML table',
      '<table><tr><th>Inputs</th><td>ticker, year</td></tr><tr><th>Outputs</th><td>a table</td></tr></table>',
    ],
    ['details', '<details><summary>Inputs</summary>\n\n- ticker\n- year\n</details>\n\nOutputs: a table'],
    ['front matter', '---\ninputs: [ticker, year]\nexpectedOutputs:\n  - "a table"\n---'],
    [
      'a pasted file with the wrong tag',
      `My file:\n\n${fence('python', '## Inputs\n- ticker\n- year\n## Outputs\n- a table')}`,
    ],
    ['pasted YAML', fence('yaml', 'inputs:\n  - ticker\n  - year\noutputs: a table')],
    [
      'CRLF, a BOM and decomposed Hangul',
      '\uFEFF입력:\r\n- ticker\r\n- year\r\n\r\n출력: a table'.normalize('NFD'),
    ],
  ])('%s', (_, text) => {
    expect(read(text).lists).toEqual({ inputs: ['ticker', 'year'], outputs: ['a table'] });
  });
});

describe('text that gives nothing', () => {
  test.each([
    ['a form filler', '### Criteria\n\n_No response_\n\n### Inputs\n\n*No response*'],
    ['other fillers', 'Inputs: TBD\nOutputs: n/a\n금지: 없음\n예시: 아직 잘 모르겠어요\nCriteria: -'],
    ['a quote', '> Inputs:\n> - ticker'],
    ['an HTML quote', '<blockquote>\n\nInputs: ticker\n\n</blockquote>'],
    ['a comment', '## Inputs\n<!--\n- ticker\n\n- year\n-->'],
    ['struck-out text', '## Inputs\n- ~~ticker~~\n- <del>year</del>'],
    ['consent boxes', '### Before you post\n- [x] I searched for duplicates'],
    ['the copy of an e-mail', 'Fine by me.\n\n-----Original Message-----\nInputs: ticker'],
    ['a command', '## Criteria\n/market curated'],
    ['a verification', `## Criteria\n${fence('market-verify', 'revision: r1')}`],
    ['a title that holds a label word', '# Data quality report\n\nIt is slow.'],
  ])('%s', (_, text) => {
    expect(read(text).lists).toBeUndefined();
  });

  test('Markdown in a code sample is no new field', () => {
    const text = `### Inputs\n- ticker\n\n### Notes\n${fence('sh', '# Inputs\n- junk\n# Outputs\n- junk')}`;
    expect(read(text).lists).toEqual({ inputs: ['ticker'] });
  });
});

describe('items', () => {
  test.each([
    [
      'Inputs: horizon (12, 24 or 36), limit of 1,000 rows',
      'inputs',
      ['horizon (12, 24 or 36)', 'limit of 1,000 rows'],
    ],
    ['Inputs: a date, such as today', 'inputs', ['a date, such as today']],
    ['## Inputs\n- city, region and country', 'inputs', ['city, region and country']],
    ['## Inputs\n- Required\n  - a\n- Optional\n  - b', 'inputs', ['a', 'b (Optional)']],
    ['## Inputs\n- 비교 기준: 직전 분기\n- Source: any', 'inputs', ['비교 기준: 직전 분기', 'Source: any']],
    ['Sources: profit and loss statement', 'dataSources', ['profit and loss statement']],
    ['Sources: [rates](https://example.com/r)', 'dataSources', ['rates (https://example.com/r)']],
    [
      'Criteria: If it is late, warn. Ten days is late.',
      'criteria',
      ['If it is late, warn.', 'Ten days is late.'],
    ],
    ['Forbidden: no advice, no guesses', 'forbidden', ['no advice', 'no guesses']],
    ['## Rules\n- Never delete rows', 'forbidden', ['Never delete rows']],
    [
      '## Bright lines of ours\n- Never delete rows\n- Do not guess',
      'forbidden',
      ['Never delete rows', 'Do not guess'],
    ],
    ['### Output format\nJSON', 'outputSchema', ['JSON']],
    [
      '### Output schema\nsource: string\n결과: List<string>',
      'outputSchema',
      ['source: string', '결과: List<string>'],
    ],
    ['## Schema\n| name | score |\n|---|---|\n| ACME | 3 |', 'outputSchema', ['name', 'score']],
    [
      `## Schema\n${fence('json', '{"properties": {"n": {"type": "integer", "description": "days"}}}')}`,
      'outputSchema',
      ['n: integer, days'],
    ],
    ['Tags: #credit #risk', 'tags', ['credit', 'risk']],
  ])('%j', (text, field, items) => {
    expect(read(text).lists).toEqual({ [field]: items });
  });

  test('no list is cut', () => {
    const items = Array.from({ length: 400 }, (_, at) => `value ${at}`);
    expect(fieldsOf(`## Inputs\n${items.map((item) => `- [ ] ${item}`).join('\n')}`).inputs).toEqual(items);
  });
});

describe('examples', () => {
  test.each([
    '## Example\nInput: ACME\nExpected output: weak',
    '## Example\n### Input\nACME\n### Output\nweak',
    '## Examples\n- ACME\n  - weak',
    '## Examples\n| Ask | Answer |\n|---|---|\n| ACME | weak |',
    '**예시**\nQ. ACME\nA. weak',
    `## Example\n${fence('text', '> ACME\nweak')}`,
    'Sample input: ACME\nExpected result: weak',
    '---\nexamples:\n  - input: ACME\n    output: weak\n---',
  ])('%j has both halves, and they are not the skill’s inputs and outputs', (text) => {
    expect(read(text)).toMatchObject({ exampleSides: ['input', 'output'] });
    expect(read(text).lists).toEqual({ examples: ['ACME → weak'] });
  });

  test.each([
    '## Example questions\n- What should ACME give?\n- Is it safe?',
    '## Sample output\n- weak',
    '## Example\nInput: ACME\nOutput: TBD',
  ])('%j is half an example', (text) => {
    expect(read(text).exampleSides).toHaveLength(1);
    expect(gapFields(text)).toContain('examples');
  });
});

describe('the repository’s own labels', () => {
  test('win over the vocabulary, in any case, and are no patterns', () => {
    const labels = { forbidden: ['Results (bad)'], inputs: ['a.*'], criteria: ['Gate: two'] };
    const text = '## RESULTS (bad)\n- x1\n\n## abc\n- x2\n\n## Gate: two\n- x3';
    expect(read(text, 'body', labels).lists).toEqual({ forbidden: ['x1'], criteria: ['x3'] });
  });

  test('a plan under one sets aside sections that only sound like a plan', () => {
    const text = '## How to call it\n- from the shell\n\n## Hand-offs\n1. engines.logs';
    expect(read(text, 'body', { executionPlan: ['Hand-offs'] }).plan).toEqual([
      { text: 'engines.logs', number: 1 },
    ]);
  });
});

describe('intent', () => {
  test.each([
    ['---\nname: x\ndescription: Use when: it "breaks\ninputs: [a\n---\nHello.', 'Use when: it "breaks'],
    ['---\ndescription: >\n  Finds late\n  invoices.\n---', 'Finds late invoices.'],
    ['Hi all!\n\nFinds late invoices.\n\nInputs: a', 'Finds late invoices.'],
    ['Inputs: a\n\n## Why\nInvoices are late.', 'Invoices are late.'],
  ])('%j', (text, intent) => {
    expect(fieldsOf(text).intent).toBe(intent);
  });

  test('the summary is the sentence that says what is wanted', () => {
    expect(fieldsOf('Invoices pile up. I want them ranked by age.').summary).toBe(
      'I want them ranked by age.',
    );
  });
});

describe('comments', () => {
  test.each([
    'Nice! It should return a table and never delete rows.',
    'Question: does this work for banks?',
    'Update: I will look tomorrow.',
    'I tried it and got this result:\n- 3 rows',
    `The log says:\n${fence('', 'input: 3\noutput: 4')}`,
    'Open questions:\n- which year?',
  ])('%j amends nothing', (text) => {
    expect(amends(read(text, 'comment'))).toBe(false);
  });

  test('a labelled section amends, and a counterexample is a review note', () => {
    expect(amends(read('One more.\n\nCriteria: weak below 1.0', 'comment'))).toBe(true);
    const notes = ['## Counterexample\nBanks break it.', '반례: 금융업', '**Caller Audit**\n- all known'].map(
      (text) => read(text, 'comment'),
    );
    expect(notes.map(isReviewNote)).toEqual([true, true, true]);
    expect(notes.map(amends)).toEqual([false, false, false]);
  });
});
