import { describe, expect, test } from 'vitest';
import { createCallers, detectLanguage } from '../../../market/draft/index.ts';
import { callersOf, draftOf, enginesOf, fieldsOf, gapFields, proposal, SECTIONS } from './support.ts';

const plan = (...steps) => `## Plan\n${steps.map((step, at) => `${at + 1}. ${step}`).join('\n')}`;

describe('plans', () => {
  test.each([
    plan('engines.logs: find errors\n   - Input: service, day\n   - Output: lines\n   - On failure: stop'),
    plan('engines.logs - find errors (input: service, day; output: lines; on failure: stop)'),
    '## Plan\n### Step 1: engines.logs\nPurpose: find errors\nInput: service, day\nOutput: lines\nOn failure: stop',
    '## Plan\n| # | Why | Tool | Input | Output | On failure |\n|-|-|-|-|-|-|\n| 1 | find errors | `engines.logs` | service, day | lines | stop |',
    '---\nplan:\n  - engine: engines.logs\n    purpose: find errors\n    inputs: [service, day]\n    output: lines\n    failureMode: stop\n---',
  ])('a step with its details: %j', (text) => {
    const { executionPlan, inputs, outputs } = fieldsOf(text);
    expect(executionPlan).toEqual([
      {
        step: 1,
        engine: 'engines.logs',
        purpose: 'find errors',
        inputs: ['service', 'day'],
        outputs: ['lines'],
        failureMode: 'stop',
      },
    ]);
    expect([inputs, outputs]).toEqual([[], []]);
  });

  test.each([
    [
      'Plan: engines.logs -> engines.stats → engines.charts',
      ['engines.logs', 'engines.stats', 'engines.charts'],
    ],
    [
      plan('Engines.LOGS로 읽는다', 'engines.company.segments를 호출한다.'),
      ['engines.logs', 'engines.company.segments'],
    ],
    [plan('engines.logs and engines.fake together'), ['engines.logs', 'engines.fake']],
    [
      plan(
        'save it as report.csv',
        'see https://engines.example/x.y or example.com',
        'sum `unit_price`, e.g. by day',
      ),
      [null, null, null],
    ],
    [plan('other.tool: fetch', 'ask with engines.logs for row.count'), ['other.tool', 'engines.logs']],
    ['Steps:\n1. read with engines.logs\n2. count', ['engines.logs', null]],
    ['Steps:\n1. read\n2. count', []],
    [
      '## Plan\nengines.data -> engines.logs\nengines.rules: judge',
      ['engines.data', 'engines.logs', 'engines.rules'],
    ],
    [plan('read with engines.logs, then call shell.exec'), ['engines.logs', 'shell.exec']],
    ['Tools: engines.logs, engines.stats', ['engines.logs', 'engines.stats']],
  ])('callers in %j', (text, engines) => {
    expect(enginesOf(text)).toEqual(engines);
  });

  test('an id may have spaces, and a made-up one is caught where a step calls it', () => {
    const text = plan('open it in pdf tools', 'use made-up-thing to sum', 'run end-to-end checks');
    expect(enginesOf(text, { callers: callersOf(['PDF Tools']) })).toEqual([
      'PDF Tools',
      'made-up-thing',
      null,
    ]);
  });

  test('ids from SKILL.md folders may be kebab names, plain words or Korean', () => {
    const callers = callersOf(['pdf-extract', 'search', 'acme/send-mail', '재고-조회']);
    const text = plan(
      'Use PDF-Extract on it',
      'search the text for a follow-up',
      '`search` for dates',
      'acme/send-mail',
      '재고-조회로 확인',
      'run pdf-extrct',
      'Double-check the sum',
    );
    expect(enginesOf(text, { callers })).toEqual([
      'pdf-extract',
      null,
      'search',
      'acme/send-mail',
      '재고-조회',
      'pdf-extrct',
      null,
    ]);
  });
});

describe('the Caller Audit', () => {
  test('names an unknown caller with the nearest id, and maps only real ones', () => {
    const { audit, fields } = draftOf(proposal({ executionPlan: plan('engines.logs', 'engine.chart') }));
    expect(audit).toEqual([
      { caller: 'engines.logs', status: 'known', nearest: null },
      { caller: 'engine.chart', status: 'unknown', nearest: 'engines.charts' },
    ]);
    expect(fields.missingDetails).toEqual([
      expect.stringMatching(/^executionPlan: engine\.chart .*engines\.charts/),
    ]);
    expect(fields.mappedBuiltinSkills).toEqual(['engines.logs']);
  });

  test('a catalogue id outside the `callers` patterns may not be called', () => {
    const callers = callersOf(['engines.a.b', 'admin.wipe'], ['engines.*']);
    expect(
      draftOf(plan('engines.a.b, then admin.wipe'), { callers }).audit.map(({ status }) => status),
    ).toEqual(['known', 'unknown']);
    expect(callersOf(['engines.a'], []).has('engines.a')).toBe(false);
  });

  test('with no catalogue any plan will do, and the draft says so', () => {
    const callers = createCallers(null, ['*']);
    const named = draftOf(proposal(), { callers });
    expect(named.audit).toEqual([{ caller: 'engines.company', status: 'unverified', nearest: null }]);
    expect(named.fields).toMatchObject({
      missingDetails: [],
      unverifiedCallers: true,
      mappedBuiltinSkills: [],
    });
    expect(gapFields(proposal({ executionPlan: plan('think hard') }), { callers })).toEqual([]);
    expect(gapFields(proposal({ executionPlan: '' }), { callers })).toEqual(['executionPlan']);
  });

  test('a draft without a plan is offered callers, and told of a builtin that does the job', () => {
    const { suggestedCallers, builtinMatch } = draftOf('Our tests fail at random.', {
      title: 'Find flaky tests in our CI',
    });
    expect(suggestedCallers[0]).toBe('recipes.flakyTests');
    expect(builtinMatch).toBe('recipes.flakyTests');
    expect(draftOf('', { title: 'Sourdough timing' })).toMatchObject({
      suggestedCallers: [],
      builtinMatch: null,
    });
  });

  test('tags are the author’s, or else catalogue keywords that the draft uses', () => {
    expect(fieldsOf(proposal({ tags: 'Tags: credit' }), { title: '매출 점검' }).tags).toEqual(['credit']);
    expect(fieldsOf(proposal(), { title: '매출 점검' }).tags).toEqual(['매출']);
  });
});

describe('gates', () => {
  test.each(Object.keys(SECTIONS))('%s is needed', (field) => {
    expect(fieldsOf(proposal({ [field]: '' })).missingDetails).toEqual([
      expect.stringMatching(`^${field}: \\w`),
    ]);
  });

  test('a plan needs a known caller', () => {
    expect(gapFields(proposal({ executionPlan: plan('think hard') }))).toEqual(['executionPlan']);
  });

  test('an open question holds the draft until it is ticked', () => {
    expect(gapFields(proposal({ open: '## Open questions\n- [ ] which year?\n- [x] which unit?' }))).toEqual([
      'openQuestions',
    ]);
    expect(gapFields(proposal({ open: '## Open questions\nNone.' }))).toEqual([]);
  });

  test('gaps found elsewhere count too', () => {
    expect(
      fieldsOf(proposal(), { extraGaps: [{ field: 'packs', detail: 'invalid' }] }).missingDetails,
    ).toEqual(['packs: invalid']);
  });
});

describe('amendments', () => {
  test('add items once each, and remember their posts', () => {
    const { inputs, origins } = fieldsOf(['Inputs: ticker', 'Thanks!', 'Inputs: Ticker, year']);
    expect(inputs).toEqual(['ticker', 'year']);
    expect(origins.items.inputs.map((post) => origins.posts[post])).toEqual(['post-0', 'post-2']);
  });

  test('replace a plan and a procedure', () => {
    const fields = fieldsOf([
      `${plan('engines.fake')}\n\n## Steps\n- old`,
      plan('engines.logs'),
      'Steps:\n- new with engines.stats',
    ]);
    expect(fields.executionPlan.map(({ engine }) => engine)).toEqual(['engines.logs']);
    expect(fields.procedure).toEqual(['new with engines.stats']);
    expect(fields.origins.items).toMatchObject({ executionPlan: [1], procedure: [2] });
  });

  test('can give an example its missing half', () => {
    expect(gapFields([proposal({ examples: 'Example: Is ACME safe?' }), 'Example output: weak'])).toEqual([]);
  });
});

test.each([
  ['engines.company 로 revenue growth 를 계산해 주세요', 'ko'],
  ['재고 점검'.normalize('NFD'), 'ko'],
  ['Compare the margins of 삼성 with those of its peers over five years', 'en'],
  ['🚀', 'en'],
])('the language of %j is %s', (text, language) => {
  expect(detectLanguage(text)).toBe(language);
});
