import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/chromium.ts';
import { accessibilityFaults, DEMO, publishDemo, useSite } from '../../support/site.ts';
import { zipOf } from '../../support/zips.ts';
import { prefilled, propose, settled, verdict } from './support.ts';

const PHONE = { viewport: { width: 320, height: 640 } };

describeInBrowser('a Korean market that is entered by its fallback category, which has no form', () => {
  const site = useSite(() =>
    publishDemo({
      discussions: [
        { ...DEMO.discussions[0], title: '[Skill Market] 택배', category: { name: 'Ideas', slug: 'ideas' } },
      ],
      config: { language: 'ko', requires: 'document' },
    }),
  );

  test.each(['NFC', 'NFD'])('900 characters in %s fit the link, as its body', async (form) => {
    const text = '재고가 부족한 상품을 알려 주세요. '.repeat(45);
    const page = await propose(site, '재고 확인', text.normalize(form));
    expect(await prefilled(page)).toEqual({
      category: 'ideas',
      title: '[Skill Market] 재고 확인',
      body: text,
    });
  });

  test('on a phone, a longer text does not push the button further down', async () => {
    async function buttonTop(repeats) {
      const page = await propose(site, '재고', '재고가 부족한 상품을 알려 주세요. '.repeat(repeats), PHONE);
      return page.locator('#draft').evaluate((draft) => draft.offsetTop + draft.offsetHeight);
    }
    expect(await buttonTop(150)).toBe(await buttonTop(25));
  });

  test('the template is Korean, and asks once for instructions', async () => {
    const page = await propose(site, '재고 확인', '재고를 알고 싶어요.');
    await page.locator('#template').dblclick();
    await settled(page);
    expect((await page.locator('#text').inputValue()).match(/^#.*/gm)).toEqual(['### 지침']);
  });

  test('a package fits a phone, with steps that name no form', async () => {
    const page = await site.open('propose/', PHONE);
    const skill = '---\nname: 재고-확인\ndescription: 재고를 확인한다.\n---\n\n재고를 세어 표로 보여 준다.\n';
    const buffer = Buffer.from(zipOf({ 'SKILL.md': skill, [`${'a'.repeat(150)}.md`]: '표' }));
    await page.locator('#file').setInputFiles({ name: '재고.zip', mimeType: '', buffer });
    await page.locator('#files').waitFor();
    expect(await verdict(page)).toContain('초안이 완성되었습니다');
    expect(await page.locator('#steps').innerText()).toContain('본문의 빈 줄에');
    expect((await prefilled(page)).title).toBe('[Skill Market] 재고-확인');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
