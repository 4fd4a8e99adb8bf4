import { expect, test } from 'vitest';
import { sha256 } from '../../contract/text.ts';
import { MAX_PACK_BYTES, validatePack } from '../../market/folder/pack-format/index.ts';
import { MAX_CHARACTERS } from '../../market/text/markdown/limits.ts';
import { discussionAddress, MAX_URL_LENGTH } from '../../site/src/scripts/propose/address.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { packPath, packText } from '../support/packs.ts';
import { accessibilityFaults, brokenLinks, DEMO, publishDemo, useSite } from '../support/site.ts';

const FAKE_TOKEN = ['ghp', 'aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5'].join('_');

test('a text is left out of the address just past the limit', () => {
  const propose = {
    url: 'https://github.example/a/b/discussions/new?category=ideas',
    titlePrefix: '[Skill Market]',
  };
  const room = Math.floor((MAX_URL_LENGTH - discussionAddress(propose, 'T', '').href.length) / 2);
  expect(discussionAddress(propose, 'T', 'x'.repeat(room)).holdsText).toBe(true);
  expect(discussionAddress(propose, 'T', 'x'.repeat(room + 1))).toEqual({
    holdsText: false,
    href: `${propose.url}&title=%5BSkill+Market%5D+T`,
  });
});

describeInBrowser('an empty market', () => {
  const site = useSite(
    () => publishDemo({ discussions: [], config: { labels: { criteria: ['House rules'] } } }),
    'a/',
  );
  const button = (page) => page.getByRole('link', { name: 'Open the Discussion' });
  const prefilled = async (page) =>
    Object.fromEntries(new URL(await button(page).getAttribute('href')).searchParams);

  async function propose(title, text, options) {
    const page = await site.open('propose/', options);
    await page.getByLabel('Title').fill(title);
    await page.getByLabel('What should the skill do?').fill(text);
    await page.locator('#open:not([aria-busy])').waitFor();
    return page;
  }

  test('invites the first proposal, and has no broken link', async () => {
    const page = await site.open();
    expect(await page.locator('main').innerText()).toContain('No skills yet');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await brokenLinks(site)).toEqual([]);
  });

  test('Propose drafts a whole skill, and prefills the Discussion', async () => {
    const title = 'Parcels & depots #1';
    const text = `${DEMO.discussions[0].body.replace('## Criteria', '## House rules')}\n\n## Inputs\n- Size &times; weight`;
    const page = await propose(title, text);
    expect(await page.getByRole('status').innerText()).toContain('The draft is complete');
    expect(await page.locator('#fields').innerText()).toContain('Size × weight');
    const { titlePrefix, url } = site.publication.index.meta.propose;
    expect(await button(page).getAttribute('href')).toContain(url);
    expect(await prefilled(page)).toMatchObject({
      title: `${titlePrefix.trim()} ${title}`.trim(),
      body: text,
      question: text,
    });
  });

  test('Propose says what is missing, names an unknown caller, and offers headings', async () => {
    const page = await propose(
      '재고 확인',
      '재고가 부족한 상품을 알려 주세요.\n\n## 실행 계획\n1. `stock.levelz`로 재고를 읽는다',
    );
    expect(await page.locator('#checks').innerText()).toContain('stock.levelz');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('button', { name: 'Add headings' }).click();
    expect((await page.locator('#text').inputValue()).match(/^#+ [가-힣]/gm).length).toBeGreaterThan(4);
  });

  test.each([
    ['text', 'Orders', `Log in with ${FAKE_TOKEN}`],
    ['title', `Orders ${FAKE_TOKEN}`, 'List them'],
  ])('a credential in the %s never reaches the address', async (_, title, text) => {
    const page = await propose(title, text);
    expect(await page.getByRole('alert').innerText()).toContain('credential');
    expect(await button(page).getAttribute('href')).toBe(site.publication.index.meta.propose.url);
    await button(page).click({ force: true });
    expect(page.context().pages()).toHaveLength(1);
  });

  test('a text too long for an address, or to parse, is explained', async () => {
    const page = await propose('Long', 'word '.repeat(MAX_CHARACTERS / 5 + 1));
    expect(await page.getByRole('alert').innerText()).toContain('too long for a link');
    expect(await prefilled(page)).not.toHaveProperty('body');
    expect(await page.locator('#problems').innerText()).toContain('65,536');
  });

  test('a worker that hangs is replaced, and the page goes on', async () => {
    const page = await site.open('propose/');
    await page.clock.install();
    const body = 'onmessage = () => postMessage("started")';
    await page.route('**/worker*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }), {
      times: 1,
    });
    await page.locator('#text').fill('First try');
    const afterAMinute = () => page.clock.runFor(60_000).then(() => page.getByRole('status').innerText());
    await expect.poll(afterAMinute, { timeout: 20_000 }).toContain('takes too long');
    await page.locator('#text').fill('Second try at a proposal.');
    await page.locator('#fields').getByText('Second try').waitFor();
  });

  test("a pasted Pack gets the validator's findings and a fix request", async () => {
    const page = await site.open('pack/');
    const text = packText('v2/bad-hash.pack.md');
    await page.getByLabel('Paste a Pack').fill(text);
    await page.getByText('not valid yet').waitFor();
    const { findings } = validatePack(text);
    expect(await page.locator('#findings code').allInnerTexts()).toEqual(findings.map(({ code }) => code));
    expect(await page.locator('#request').innerText()).toContain(findings[0].message);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a chosen file is checked byte for byte, up to the limit', async () => {
    const page = await site.open('pack/');
    const picker = page.getByLabel('choose a .pack.md file');
    await picker.setInputFiles(packPath('v2/bom-crlf.pack.md'));
    await page.getByText(sha256(packText('v2/bom-crlf.pack.md'))).waitFor();
    await picker.setInputFiles({
      name: 'big.md',
      mimeType: 'text/plain',
      buffer: Buffer.alloc(MAX_PACK_BYTES + 1, 'a'),
    });
    expect(await page.locator('#findings code').innerText()).toBe('PACK_TOO_LARGE');
  });
});
