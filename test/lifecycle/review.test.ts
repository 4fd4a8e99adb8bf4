import { describe, expect, test } from 'vitest';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const TWO_CRITERIA = `${proposal()}\n\n## Completion criteria\n- matches a hand count`;
const pass = (criterion) => ({ criterion, result: 'pass', evidence: 'run log 12' });
const block = (text) => `\`\`\`market-verify\n${text}\n\`\`\``;
const record = (fields = {}) =>
  block(
    JSON.stringify({
      revision: 'r1',
      build: '1.4.0',
      environment: 'linux',
      checks: [pass(1), pass(2)],
      ...fields,
    }),
  );

describe('findings', () => {
  test('anyone opens one; deleting its comment does not close it; its opener or a maintainer does', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const comment = thread.comment(
      'bo',
      '/market defect Counts returns twice\n/market question Which time zone?',
    );
    await market.event(thread);
    comment.delete();
    thread.comment('ana', '/market resolve 1');
    expect(await market.event(thread)).toMatchObject({
      trustTier: 'marketCurated',
      revisionStatus: 'current',
      outcomes: ['unauthorised'],
      credits: { reviewer: ['bo'] },
      openFindings: [
        { number: 1, kind: 'defect', text: null, login: 'bo' },
        { number: 2, kind: 'question' },
      ],
    });
    expect(forgeText(thread)).toContain('**2 open findings**');
    thread.comment('bo', '/market resolve 1');
    thread.comment('max', '/market resolve 2\n/market resolve 3\n/market defect');
    expect(await market.event(thread)).toMatchObject({
      openFindings: [],
      outcomes: ['applied', 'applied', 'invalid', 'invalid'],
    });
  });

  test('a long one is kept to its limit', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', `/market defect ${'가'.repeat(501)}`);
    expect((await market.event(thread)).openFindings[0].text).toBe(`${'가'.repeat(499)}…`);
  });
});

describe('assurance', () => {
  test('light asks for nothing more, even with an open finding', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', '/market defect Slow');
    thread.comment('mara', '/market curated');
    expect((await market.event(thread)).trustTier).toBe('marketCurated');
  });

  test('standard asks for a review and no open finding, and says how to supply each', async () => {
    const market = await testMarket({ assurance: 'standard', reviewers: ['Rey'] });
    const thread = await market.draft();
    thread.comment('bo', '/market reviewed\n/market defect Slow');
    thread.comment('mara', '/market curated');
    expect(await market.event(thread)).toMatchObject({
      outcomes: ['applied', 'applied', 'incomplete'],
      missingGrounds: ['review', 'noOpenFinding'],
      reviews: [{ login: 'bo', counts: false }],
    });
    expect(forgeReplies(thread)[0]).toMatch(/`\/market reviewed r1`.*`\/market resolve N`/);

    thread.comment('mara', '/market runnable');
    expect((await market.event(thread)).trustTier).toBe('marketRunnable');
    thread.comment('rey', '/market reviewed r1');
    thread.comment('mara', '/market resolve 1\n/market curated');
    const entry = await market.event(thread);
    expect(entry).toMatchObject({
      trustTier: 'marketCurated',
      assurance: 'standard',
      reviewers: ['rey'],
      credits: { reviewer: ['bo', 'rey'] },
    });
    expect(entry.versions.at(-1)).toMatchObject({ acceptedBy: 'mara', reviewers: ['rey'] });
  });

  test.each([
    ['opened it', () => {}, 'mara'],
    [
      'had a suggestion adopted',
      (thread) => thread.comment('max', 'Inputs:\n- week\n\n/market adopt'),
      'max',
    ],
    ['edited its body', (thread) => thread.edit(`${proposal()}\n- W2 -> fine`, 'max'), 'max'],
  ])('a maintainer who %s cannot review it', async (_, act, login) => {
    const market = await testMarket({ assurance: 'standard' });
    const thread = market.open(proposal(), { author: 'mara' });
    act(thread);
    thread.comment(login, '/market reviewed');
    const { outcomes, reviews } = await market.event(thread);
    expect([outcomes.at(-1), reviews]).toEqual(['unauthorised', []]);
  });

  test('a review lapses when the revision changes, and does not cover a later edit', async () => {
    const market = await testMarket({ assurance: 'standard' });
    const thread = await market.draft();
    thread.comment('max', '/market reviewed');
    expect((await market.event(thread)).missingGrounds).toEqual([]);
    thread.comment('ana', 'Inputs:\n- week');
    thread.comment('mara', '/market curated');
    expect((await market.event(thread)).outcomes).toEqual(['incomplete']);
    thread.comment('max', '/market reviewed');
    thread.edit(`${proposal()}\n- W2 -> fine`);
    expect(await market.event(thread)).toMatchObject({ outcomes: ['stale'], missingGrounds: ['review'] });
  });

  test('strict also asks for a Pass, no standing Fail and the revision', async () => {
    const market = await testMarket({ assurance: 'strict', reviewers: ['rey'] });
    const thread = await market.draft(TWO_CRITERIA);
    const tryAfter = async (login, text, command = '/market curated r1') => {
      thread.comment(login, text);
      thread.comment('mara', command);
      return (await market.event(thread)).outcomes.at(-1);
    };
    const failing = record({ checks: [pass(1), { ...pass(2), result: 'fail' }] });
    expect(await tryAfter('max', '/market reviewed')).toBe('incomplete');
    expect(await tryAfter('bo', record())).toBe('incomplete');
    expect(await tryAfter('rey', failing)).toBe('incomplete');
    expect(await tryAfter('max', record())).toBe('incomplete');
    expect(await tryAfter('rey', record(), '/market curated')).toBe('incomplete');
    expect(await tryAfter('cy', failing)).toBe('applied');
    expect(market.entry(thread)).toMatchObject({ assurance: 'strict', verifiers: ['max', 'rey'] });
  });

  test("the Forge comment's record, filled in, is a Pass; left blank, it is not", async () => {
    const market = await testMarket({ assurance: 'strict' });
    const thread = await market.draft(TWO_CRITERIA);
    const [form] = /```market-verify\n.*?\n```/s.exec(forgeText(thread));
    thread.comment('mara', form);
    thread.comment(
      'max',
      form
        .replace('build:', 'build: 1.10')
        .replaceAll('result:', 'result: PASS')
        .replaceAll('evidence:', 'evidence: saw it'),
    );
    expect((await market.event(thread)).verifications).toMatchObject([
      { login: 'mara', verdict: 'Unverifiable' },
      { login: 'max', verdict: 'Pass', build: '1.10', counts: true },
    ]);
  });
});

describe('verification', () => {
  test.each([
    ['Pass', 'all is shown', {}],
    [
      'Fail',
      'one check failed, whatever is claimed',
      {
        verdict: 'Pass',
        checks: [
          { criterion: 1, result: 'fail' },
          { criterion: 2, result: 'blocked' },
        ],
      },
    ],
    ['Blocked', 'one check is blocked', { checks: [pass(1), { criterion: 2, result: 'blocked' }] }],
    ['Unverifiable', 'the build is missing', { build: null }],
    ['Unverifiable', 'a criterion is missing', { checks: [pass(1), pass(1)] }],
    ['Unverifiable', 'evidence is blank', { checks: [pass(1), { ...pass(2), evidence: ' ' }] }],
    ['Unverifiable', 'evidence is an empty list', { checks: [pass(1), { ...pass(2), evidence: [] }] }],
    ['Unverifiable', 'there are no checks', { checks: [] }],
  ])('the verdict is %s when %s', async (verdict, _, fields) => {
    const market = await testMarket();
    const thread = await market.draft(TWO_CRITERIA);
    thread.comment('bo', record(fields).replaceAll('\n', '\r\n'));
    expect(await market.event(thread)).toMatchObject({
      revision: 'r1',
      verifications: [{ login: 'bo', revision: 'r1', verdict, counts: false }],
      credits: { reviewer: ['bo'] },
    });
  });

  test("evidence for another revision, a quoted record and an author's own count for nothing", async () => {
    const market = await testMarket({ assurance: 'strict' });
    const thread = await market.draft(TWO_CRITERIA, { author: 'mara' });
    thread.comment('max', record({ revision: 'r2' }));
    thread.comment('max', record().replace(/^/gm, '> '));
    thread.comment('mara', record());
    expect((await market.event(thread)).verifications).toMatchObject([{ login: 'mara', counts: false }]);
    thread.comment('mara', 'Inputs:\n- week');
    expect(await market.event(thread)).toMatchObject({
      revision: 'r2',
      missingGrounds: ['review', 'verification'],
    });
  });

  test.each([
    ['revision: r1\nchecks:\n  - criterion: 1\n    result: maybe', 'line 7'],
    ['revision: r1\nchecks:\n  - criterion: 3\n    result: pass', 'line 6'],
    ['revision: r1\nbuild: a: b', 'line 5'],
    ['build: 1\nrevision: latest', 'line 5'],
    [`revision: r1\nbuild: ${'1'.repeat(20_000)}`, 'too long'],
  ])('a malformed record gets its line, and its author can correct it (%#)', async (text, expected) => {
    const market = await testMarket();
    const thread = await market.draft(TWO_CRITERIA);
    const comment = thread.comment('max', `Ran it.\n\n${block(text)}`);
    expect((await market.event(thread)).verifications).toEqual([]);
    expect(forgeText(thread)).toContain(expected);
    comment.edit(record(), 'mara');
    expect((await market.event(thread)).verifications).toEqual([]);
    comment.edit(record({ build: '2' }));
    expect((await market.event(thread)).verifications).toMatchObject([{ verdict: 'Pass' }]);
    expect(forgeText(thread)).not.toContain('refused');
  });
});

test('the history tells who did what, without the attempts of strangers', async () => {
  const market = await testMarket();
  const thread = market.open();
  thread.comment('bo', '/market blocked');
  thread.comment('max', '/market reviewed');
  thread.comment('mara', '/market curated');
  expect((await market.event(thread)).history).toMatchObject([
    { event: 'revision', revision: 'r1' },
    { event: 'reviewed', login: 'max', revision: 'r1' },
    { event: 'curated', login: 'mara', version: 1, outcome: 'applied' },
  ]);
});
