import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { directoryStorage } from '../../app/store/directory.ts';
import { verifyStore } from '../../app/store/verify.ts';
import { Outbox } from '../../app/sync/outbox.ts';
import { onBranch } from '../support/brake.ts';
import { filesIn, testMarket } from '../support/market.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

/** What each thread's Forge comment was last written from. */
function watchCopies() {
  const spy = vi.spyOn(Outbox.prototype, 'consider');
  onTestFinished(() => spy.mockRestore());
  return ({ number }) => spy.mock.calls.findLast(([{ thread }]) => thread.number === number)[0].view.copyOf;
}

const RUNBOOK = `Rotate the signing certificate before it expires.

1. Export the current certificate from the vault and note its serial number.
2. Request a replacement from the internal authority, valid for ninety days.
3. Deploy it to staging, and confirm that old tokens still verify.
4. Deploy it to production during the Tuesday window.
5. Revoke the previous certificate after one week.
`;
const KOREAN =
  '창고 이름을 주면 곧 품절될 상품을 찾아서 담당자에게 매일 아침 알려 주는 스킬이 있으면 좋겠어요.';
const WISH = 'It would be nice to have a skill that writes our changelog.';

const form = (answer) =>
  `### What should the skill do?\n\n${answer}\n\n### Inputs\n\n_No response_\n\n### Data sources\n\n_No response_\n\n### Checks\n\n- [X] I have searched the existing discussions for similar proposals\n- [X] I agree to publish this under the licence of the repository`;
const fromTemplate = (name) => `Keep ${name} healthy.\n\n${RUNBOOK}\nReport to the ${name} channel.`;

async function copyOfSecond([title, body], [otherTitle, otherBody]) {
  const [market, copyOf] = [await testMarket(), watchCopies()];
  const threads = [market.open(body, { title }), market.open(otherBody, { title: otherTitle })];
  await market.sync();
  expect(copyOf(threads[0])).toBeNull();
  return copyOf(threads[1]);
}

describe('in a first sync', () => {
  test.each([
    ['line ends and letter case', RUNBOOK, RUNBOOK.toUpperCase().replaceAll('\n', '\r\n'), true],
    ['decomposed Hangul', KOREAN, KOREAN.normalize('NFD'), true],
    ['a few words', RUNBOOK, RUNBOOK.replace('ninety', 'sixty').replace('Tuesday', 'Friday'), false],
    ['a line more', RUNBOOK, `${RUNBOOK}6. Tell the security team.`, false],
    ['the way of wishing', WISH, "I'd love a skill to write the changelog for us!", false],
    [
      'the way of wishing, in Korean',
      KOREAN,
      KOREAN.replace('있으면 좋겠어요', '필요합니다').replace('아침', '오전'),
      false,
    ],
    ['a form round it', WISH, form(WISH), false],
  ])('a copy that differs in its title and %s is found', async (_, original, copy, isSame) => {
    expect(await copyOfSecond(['First', original], ['Second', copy])).toEqual({ number: 1, isSame });
  });

  test.each([
    ['a way of wishing', ['A', WISH], ['B', 'It would be nice to have a skill that reviews our invoices.']],
    [
      'a Korean way of wishing',
      ['가', '회의록을 요약해 주는 스킬이 있으면 좋겠어요.'],
      ['나', '계약서를 번역해 주는 스킬이 있으면 좋겠어요.'],
    ],
    ['a form', ['A', form('Count pallets.')], ['B', form('Translate menus.')]],
    ['a template', ['Kafka care', fromTemplate('Kafka')], ['Redis care', fromTemplate('Redis')]],
    ['an empty text', ['Count pallets', 'See title'], ['Translate menus', 'See title']],
  ])('skills that share only %s are no copies', async (_, one, other) => {
    expect(await copyOfSecond(one, other)).toBeNull();
  });
});

test('an upload is the same as what was pasted, and an opening post is copied after it was amended', async () => {
  const [market, copyOf] = [await documentMarket(), watchCopies()];
  await market.draft(skillFile(RUNBOOK));
  expect(copyOf(await market.draft(market.upload({ 'SKILL.md': skillFile(RUNBOOK) })))).toEqual({
    number: 1,
    isSame: true,
  });
  const wish = await market.draft(WISH);
  wish.comment(
    'ana',
    '### Steps\n1. Read the merged pull requests\n2. Group them by label\n3. Draft one line for each',
  );
  await market.event(wish);
  expect(copyOf(await market.draft(WISH))).toEqual({ number: wish.number, isSame: false });
});

test('the original stays so when it is mended or read last, and a thread that is rewritten into a copy is one', async () => {
  const [market, copyOf] = [await testMarket(), watchCopies()];
  const old = await market.draft(WISH);
  const [original, copy] = [market.open(RUNBOOK), market.open(RUNBOOK)];
  await market.sync({ discussions: [copy.number, original.number] });
  expect(copyOf(copy)).toEqual({ number: 2, isSame: true });
  await market.event(original.edit(RUNBOOK.replace('one week', 'two weeks')));
  await market.event(copy);
  expect([original, copy].map(copyOf)).toEqual([null, { number: 2, isSame: false }]);
  await market.event(old.edit(RUNBOOK.replace('one week', 'two weeks')));
  await market.sync({ full: true });
  expect([original, old].map(copyOf)).toEqual([null, { number: 2, isSame: true }]);
});

test.each([
  ['blocked', (thread) => thread.comment('mara', '/market blocked')],
  ['declined', (thread) => thread.comment('mara', '/market declined')],
  ['erased', (thread) => thread.comment('mara', '/market erase')],
  ['deleted', (thread) => thread.delete()],
])(
  'the run in which the original is %s stops pointing to it, and a further run does nothing',
  async (_, end) => {
    const [market, copyOf] = [onBranch(await testMarket()), watchCopies()];
    const threads = [await market.draft(RUNBOOK), await market.draft(RUNBOOK), await market.draft(RUNBOOK)];
    expect(threads.map((thread) => copyOf(thread)?.number)).toEqual([undefined, 1, 1]);
    end(threads[0]);
    await market.event(threads[0]);
    expect(threads.slice(1).map(copyOf)).toEqual([null, { number: 2, isSame: true }]);
    expect(await market.sync({ full: true })).toMatchObject({ committed: false, comments: { written: 0 } });
  },
);

describe('the index', () => {
  const indexOf = (market) => filesIn(join(market.store, 'copies'));

  test('keeps nothing of an erased skill', async () => {
    const market = await testMarket();
    await market.draft(WISH);
    const before = indexOf(market);
    const thread = await market.draft(RUNBOOK);
    expect(indexOf(market)).not.toEqual(before);
    thread.comment('mara', '/market erase');
    await market.event(thread);
    expect(indexOf(market)).toEqual(before);
  });

  test('gives a further run nothing to commit when one of very many copies is blocked', async () => {
    const market = await testMarket();
    const [first] = Array.from({ length: 12 }, () => market.open(RUNBOOK));
    await market.sync();
    first.comment('mara', '/market blocked');
    await market.event(first);
    expect((await market.sync({ full: true })).committed).toBe(false);
  });

  test('is checked by verify, and made again by a full run', async () => {
    const market = await testMarket();
    await market.draft(RUNBOOK);
    const before = indexOf(market);
    writeFileSync(join(market.store, 'copies/threads/0.jsonl'), 'torn');
    rmSync(join(market.store, 'copies/keys'), { recursive: true });
    expect((await verifyStore(directoryStorage(market.store))).damage).toMatchObject([
      { path: 'copies/threads/0.jsonl' },
    ]);
    await market.sync({ full: true });
    expect(indexOf(market)).toEqual(before);
  });
});
