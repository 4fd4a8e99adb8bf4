import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseCatalog } from '../../../contract/settings/catalog-parse.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { previewDraft } from '../../../market/thread/preview.ts';
import { forgeText, testMarket } from '../../support/market.ts';
import { proposal } from '../../support/proposals.ts';

const { catalog } = parseCatalog([
  {
    path: 'catalog.json',
    text: readFileSync(new URL('../../../fixtures/demo/catalog.json', import.meta.url), 'utf8'),
  },
]);

/** A folded part shows as one line. */
const inSight = (text) => text.replace(/<details>.*?<\/details>/gs, 'folded');

describe.each([
  'It would be nice to have a skill that writes our changelog.',
  '변경 기록을 써 주는 스킬이 있으면 좋겠어요.',
])('%s', (wish) => {
  test.each([
    ['a catalogue', { catalog }, {}],
    ['no catalogue', { catalog: null }, {}],
    ['a contract and no catalogue', { catalog: null }, { requires: 'contract' }],
  ])('gets at most 20 plain lines in a market with %s', async (_, settings, config) => {
    const market = await testMarket(config);
    Object.assign(market.settings, settings);
    const text = forgeText(await market.draft(wish, { title: wish.slice(0, 20) }));
    expect(inSight(text).split('\n').length).toBeLessThanOrEqual(20);
    expect(text).not.toMatch(/marketDraft|schema|스키마|setPrice/);
    expect(/builtin|내장/.test(text)).toBe(settings.catalog !== null);
    const questions = text.match(/[^.?\n]+\?/g);
    expect(new Set(questions).size).toBe(questions.length);
  });
});

test.each([
  ['It would be nice to have a skill that writes our changelog.', []],
  ['Review my pull request for style problems', []],
  ['Order the imports in our TypeScript files', []],
  ['Fix markdown lint errors in the docs', []],
  ['PR 코드 리뷰를 해 주세요', []],
  ['창고 이름을 주면 곧 품절될 상품을 알려 주세요. 절대 직접 발주하면 안 됩니다.', []],
  ['Warn me about low inventory in a warehouse. Never place a purchase order.', ['stock.levels']],
  ['Summarise bad product reviews every Monday', ['reviews.search']],
  ['창고별 재고 수량을 알고 싶어요', ['stock.levels']],
  ['Change the price of slow sellers', ['products.setPrice']],
])('the callers suggested for %j', (text, callers) => {
  const { draft } = previewDraft({ title: 'An idea', text }, { config: DEFAULT_CONFIG, catalog });
  expect(draft.suggestedCallers).toEqual(callers);
});

test.each([
  ['LGTM /market curated r1', '/market curated r1'],
  ['**/market curated r1**', '/market curated r1'],
  ['Spam. /market blocked', '/market blocked'],
  ['좋습니다 /market curated r1', '/market curated r1'],
  ['/market accept', '/market curated'],
  ['/market approve r1', '/market curated r1'],
  ['/market reject', '/market declined'],
  ['You can use /market adopt to take it in.', null],
  ['Is /market curated the right one?', null],
  ['See https://example.com/market curated lists', null],
  ['Then comment `/market curated r1`', null],
])('%j does nothing, and is pointed to %s', async (text, meant) => {
  const market = await testMarket();
  const thread = await market.draft();
  thread.comment('mara', text);
  expect((await market.event(thread)).outcomes).toEqual([]);
  expect(/If you meant `(.*?)`/.exec(forgeText(thread))?.[1] ?? null).toBe(meant);
});

test('the permanent name is shown, and that the title has moved away from it', async () => {
  const market = await testMarket();
  const thread = await market.draft(proposal(), { title: 'help pls' });
  await market.event(thread.retitle('Help pls!'));
  expect(forgeText(thread)).toContain('Its permanent name is `help-pls-1`. Skill');
  await market.event(thread.retitle('Empty shelf warning'));
  expect(forgeText(thread)).toContain('> Its permanent name is `help-pls-1`. That was fixed');
});

test('a withdrawn draft says why and offers no acceptance, until it changes or a block is lifted', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  const after = async (text) =>
    thread.comment('mara', text) && (await market.event(thread)) && forgeText(thread);
  expect(await after('/market withdraw Duplicate of #1')).toMatch(
    /withdrawn.*`Duplicate of #1`.*declined #N/s,
  );
  expect(forgeText(thread)).not.toContain('/market curated');
  await market.event(thread.edit(proposal().replace('seven', 'ten')));
  expect(forgeText(thread)).toContain('/market curated r2');
  expect(await after('/market blocked')).not.toContain('/market curated');
  expect(await after('/market withdraw')).toContain('/market curated r2');
});
