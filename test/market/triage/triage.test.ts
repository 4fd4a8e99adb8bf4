import { describe, expect, test } from 'vitest';
import { testMarket } from '../../support/market.ts';
import { INJECTION, proposal } from '../../support/proposals.ts';
import { dropCaller, filled, paste, planned, queueOf, releaseOf, triageOf } from './support.ts';

const APPLIED = ['applied'];
const SUGGESTION = '## Criteria\n- count returned goods too';
const EDITED = proposal().replace('seven days', 'five days');

test('an incomplete draft and a settled skill need nobody', async () => {
  const market = await testMarket();
  await market.draft('Something about parcels, one day.', { title: 'An idea' });
  await market.curated();
  expect(triageOf(market)).toMatchObject({ kind: 'queue', repository: 'acme/widgets', ok: true, total: 0 });
});

describe('ready to accept', () => {
  test.each(['paste', 'alternative'])('oldest first, and its %s is applied', async (choice) => {
    const market = await testMarket();
    const edited = await market.draft();
    const thread = await market.draft();
    await market.event(edited.edit(EDITED));
    const { ready } = queueOf(market);
    expect(ready).toMatchObject([
      {
        url: thread.data.url,
        paste: { text: '/market curated r1' },
        alternative: { text: '/market runnable r1' },
      },
      { url: edited.data.url, paste: { text: '/market curated r2' } },
    ]);
    expect((await paste(market, thread, ready[0][choice])).outcomes).toEqual(APPLIED);
    expect(queueOf(market).ready).toHaveLength(1);
  });

  test('a command from an old list accepts nothing newer', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    const [item] = queueOf(market).ready;
    thread.edit(EDITED);
    expect((await paste(market, thread, item.paste)).outcomes).toEqual(['stale']);
  });

  test('lacking grounds, it is offered as runnable, and for curation once a review comes in', async () => {
    const market = await testMarket({ assurance: 'standard' });
    const thread = await market.draft();
    const [item] = queueOf(market).ready;
    expect(item).toMatchObject({ notes: [{ kind: 'grounds', grounds: ['review'] }], alternative: null });
    expect(await paste(market, thread, item.paste)).toMatchObject({ trustTier: 'marketRunnable' });
    thread.comment('bo', '/market reviewed r1');
    await market.event(thread);
    expect(queueOf(market)).toEqual({});

    thread.comment('max', '/market reviewed r1');
    await market.event(thread);
    const [promotion] = queueOf(market).ready;
    expect(promotion.notes).toEqual([{ kind: 'reviewed', logins: ['max'] }]);
    expect(await paste(market, thread, promotion.paste)).toMatchObject({ trustTier: 'marketCurated' });
  });

  test('a reviewed skill that is left runnable is not put forward again', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.comment('mara', '/market runnable r1');
    thread.comment('max', '/market reviewed r1');
    await market.event(thread);
    expect((await paste(market, thread, queueOf(market).ready[0].alternative)).outcomes).toEqual(APPLIED);
    expect(queueOf(market)).toEqual({});
  });
});

describe('pending review', () => {
  test('a remark is cleared, and an edit accepted, at the tier that the skill has', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    const remark = thread.comment('bo', 'Thanks, this helped.');
    await market.event(thread);
    const [item] = queueOf(market).pendingReview;
    expect(item).toMatchObject({ url: remark.url, since: remark.data.createdAt });
    expect(await paste(market, thread, item.paste)).toMatchObject({ version: 1, revisionStatus: 'current' });

    await market.event(thread.edit(EDITED));
    const entry = await paste(market, thread, queueOf(market).pendingReview[0].paste);
    expect(entry).toMatchObject({ version: 2, trustTier: 'marketCurated' });
    expect(queueOf(market)).toEqual({});
  });

  test.each([
    ['incomplete', proposal('criteria'), 'light', { kind: 'gaps', fields: ['criteria'] }],
    ['flagged', `${proposal()}\n\n${INJECTION}`, 'light', { kind: 'flag', rule: 'agent-instruction' }],
    ['not reviewed', EDITED, 'standard', { kind: 'grounds', grounds: ['review'] }],
  ])('a revision that is %s has the obstacle in place of a command', async (_, body, assurance, note) => {
    const market = await testMarket();
    const thread = await market.curated();
    market.settings.config.assurance = assurance;
    await market.event(thread.edit(body));
    expect(queueOf(market).pendingReview).toMatchObject([
      { notes: [{ kind: 'revised', revision: 'r2' }, note], paste: null },
    ]);
  });
});

describe('waiting only for a plan', () => {
  test.each([
    ['none', proposal('executionPlan'), 'en'],
    ['none, in Korean', proposal('executionPlan'), 'ko'],
    ['an unknown caller', proposal().replace('engines.stock', 'engines.stok'), 'en'],
  ])('with %s, the filled template makes it ready', async (_, body, language) => {
    const market = await testMarket({ language });
    const thread = await market.draft(body);
    await market.draft(proposal('executionPlan', 'criteria'), { title: 'Two gaps' });
    const [item, ...others] = queueOf(market).needsPlan;
    expect([item.paste.as, others]).toEqual(['template', []]);
    expect(await paste(market, thread, item.paste)).toMatchObject({ revision: 'r1', outcomes: ['invalid'] });

    const entry = await paste(market, thread, planned(item.paste, 'engines.sales reads last week'));
    expect(entry).toMatchObject({ outcomes: APPLIED, executionPlan: [{ engine: 'engines.sales' }] });
    expect(queueOf(market).ready).toMatchObject([{ paste: { text: '/market curated r2' } }]);
  });
});

describe('suggestions', () => {
  test('each links to its comment; one adopted, dropped or hidden is listed no more', async () => {
    const market = await testMarket();
    const thread = market.open(proposal('forbidden'));
    const first = thread.comment('bo', SUGGESTION);
    const second = thread.comment('cy', '## Inputs\n- aisle');
    await market.event(thread);
    const { suggestions } = queueOf(market);
    expect(suggestions.map(({ url }) => url)).toEqual([first.url, second.url]);
    expect((await paste(market, thread, suggestions[0].paste)).outcomes).toEqual(APPLIED);
    expect(queueOf(market).suggestions).toMatchObject([{ paste: { text: '/market adopt 2 r2' } }]);

    second.hide();
    await paste(market, thread, { text: '/market drop 1' });
    expect(queueOf(market)).toEqual({});
  });

  test('an acceptance without one has answered it', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('bo', SUGGESTION);
    await paste(market, thread, { text: '/market curated' });
    expect(queueOf(market)).toEqual({});
  });
});

test('each open finding has its own command', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  thread.comment('bo', '/market defect Counts returns twice');
  thread.comment('cy', '/market question Which time zone?');
  await market.event(thread);
  const { findings } = queueOf(market);
  expect(findings.map(({ notes }) => notes)).toEqual([
    [{ kind: 'defect', number: 1, login: 'bo', text: 'Counts returns twice' }],
    [{ kind: 'question', number: 2, login: 'cy', text: 'Which time zone?' }],
  ]);
  expect((await paste(market, thread, findings[1].paste)).openFindings).toMatchObject([{ number: 1 }]);
});

test.each([
  ['paste', ['ready']],
  ['alternative', []],
])("a flagged draft's text stays out, and its %s settles it", async (choice, after) => {
  const market = await testMarket();
  const thread = await market.draft(`${proposal()}\n\n${INJECTION}`);
  const queue = queueOf(market);
  expect(Object.keys(queue)).toEqual(['flagged']);
  expect(JSON.stringify(queue)).not.toMatch(/Empty shelf|shelves|Ignore all/);
  expect((await paste(market, thread, queue.flagged[0][choice])).outcomes).toEqual(APPLIED);
  expect(Object.keys(queueOf(market))).toEqual(after);
});

describe('likely duplicates', () => {
  test('the newer draft gives way, and is gone from the queue once declined', async () => {
    const market = await testMarket();
    const older = await market.draft();
    const newer = await market.draft();
    const { duplicates, ready } = queueOf(market);
    const similar = [{ kind: 'similar', discussionNumber: older.number, title: 'Empty shelf warning' }];
    expect(duplicates).toMatchObject([{ discussionNumber: newer.number, notes: similar }]);
    expect(ready[1].notes).toEqual(similar);
    expect((await paste(market, newer, duplicates[0].paste)).statusReason).toBe(
      `Duplicate of #${older.number}`,
    );
    expect(queueOf(market)).toEqual({ ready: [ready[0]] });
  });

  test('a draft gives way to a newer accepted skill, and two accepted ones are left alone', async () => {
    const market = await testMarket();
    const draft = await market.draft();
    await market.curated();
    expect(queueOf(market).duplicates).toMatchObject([{ discussionNumber: draft.number }]);
    await paste(market, draft, { text: '/market runnable' });
    expect(queueOf(market)).toEqual({});
  });
});

describe('broken callers', () => {
  test('two pastes mend the plan and accept it', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    await dropCaller(market, 'engines.stock');
    const [item] = queueOf(market).brokenCallers;
    expect(item.notes).toEqual([{ kind: 'brokenCallers', callers: ['engines.stock'] }]);
    expect(item.paste.text).not.toContain('engines.stock');
    expect((await paste(market, thread, planned(item.paste, 'engines.sales reads'))).outcomes).toEqual(
      APPLIED,
    );
    expect(await paste(market, thread, queueOf(market).brokenCallers[0].paste)).toMatchObject({ version: 2 });
    expect(queueOf(market)).toEqual({});
  });

  test('such a skill is not offered for acceptance as it is, and can be withdrawn', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    thread.comment('bo', 'Does this still work?');
    await dropCaller(market, 'engines.stock');
    const { pendingReview, brokenCallers } = queueOf(market);
    expect(pendingReview).toMatchObject([{ paste: null }]);
    expect((await paste(market, thread, brokenCallers[0].alternative)).outcomes).toEqual(APPLIED);
    expect(queueOf(market)).toEqual({});
  });
});

test('with its discussion gone, a skill is offered a line of configuration and no comment', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  thread.comment('bo', '/market defect Slow');
  await market.event(thread);
  thread.delete();
  await market.event(thread);
  await dropCaller(market, 'engines.stock');
  const delisting = [{ paste: { text: `withdrawn: [${thread.number}]`, as: 'config' }, alternative: null }];
  const queue = queueOf(market);
  expect(Object.keys(queue)).toEqual(['brokenCallers', 'sourcesGone']);
  expect(queue).toMatchObject({ brokenCallers: delisting, sourcesGone: delisting });

  market.settings.config.withdrawn = [thread.number];
  await market.sync();
  expect(queueOf(market)).toEqual({});
});

describe('what was taken down stays out', () => {
  const busy = async (market) => {
    const thread = await market.curated();
    thread.comment('bo', `/market defect Slow\n\n${SUGGESTION}`);
    return thread;
  };

  test('a blocked skill, whatever is written there', async () => {
    const market = await testMarket();
    const thread = await busy(market);
    thread.comment('mara', '/market blocked');
    await market.event(thread.edit(`${proposal()}\n\n${INJECTION}`));
    expect(queueOf(market)).toEqual({});
  });

  test('one listed under `withdrawn`', async () => {
    const market = await testMarket();
    const thread = await busy(market);
    market.settings.config.withdrawn = [thread.number];
    await market.event(thread);
    expect(queueOf(market)).toEqual({});
  });

  test('a withdrawn one, until its text changes', async () => {
    const market = await testMarket();
    const thread = await busy(market);
    thread.comment('ana', '/market withdraw');
    await market.event(thread);
    expect(queueOf(market)).toEqual({});
    await market.event(thread.edit(EDITED));
    expect(Object.keys(queueOf(market))).toEqual(['ready', 'findings']);
  });
});

describe('the release check', () => {
  test('lists what maintainers vouch for, and fails on a defect but not on a question', async () => {
    const market = await testMarket();
    const [curated, candidate, runnable] = [await market.curated(), market.open(), market.open()];
    candidate.comment('mara', '/market builtin-candidate');
    runnable.comment('mara', '/market runnable\n/market defect Slow');
    curated.comment('bo', '/market question Why?');
    await market.sync();
    expect(releaseOf(market)).toMatchObject({ kind: 'release', ok: true, total: 2 });
    expect(filled(releaseOf(market))).toMatchObject({
      curated: [{ discussionNumber: curated.number, notes: [{ kind: 'question' }] }],
      builtinCandidates: [{ discussionNumber: candidate.number, version: 1 }],
    });

    await paste(market, candidate, { text: '/market defect Wrong totals' });
    expect(releaseOf(market).ok).toBe(false);
    expect(filled(releaseOf(market)).failing).toMatchObject([{ discussionNumber: candidate.number }]);
  });

  test('fails on a broken caller', async () => {
    const market = await testMarket();
    await market.curated();
    await dropCaller(market, 'engines.stock');
    expect(releaseOf(market).ok).toBe(false);
  });
});
