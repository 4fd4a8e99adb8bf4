import { expect, test } from 'vitest';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { startGitHub } from '../../fixtures/github/index.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { testMarket } from '../support/market.ts';
import { brokenLinks, filesIn, useSite } from '../support/site.ts';

describeInBrowser('a site with a declined copy of a skill that was thanked for', () => {
  const site = useSite(async () => {
    const market = await testMarket({}, {}, startGitHub);
    const original = await market.curated();
    const copy = await market.draft(undefined, { title: 'Wombat', author: 'ben' });
    original.comment('ana', 'Thanks, merged!');
    copy.comment('mara', '/market declined #1 We have this one');
    await market.sync({ full: true });
    await market.github.close();
    return loadPublication(directoryStorage(market.store), market.settings);
  });
  const textOf = async (number) => (await site.open(`${site.skill(number).id}/`)).locator('main').innerText();

  test('only its own pages name the copy, and they say what became of it', async () => {
    const { id } = site.skill(2);
    const naming = filesIn(site.out).filter(
      (file) => /\.(html|xml)$|^search\//.test(file) && /wombat/i.test(site.read(file)),
    );
    expect(new Set(naming.map((file) => file.split('/')[0]))).toEqual(new Set([id]));
    expect(await textOf(2)).toMatch(/^Declined\.[\s\S]*We have this one\s+Use instead: Empty shelf warning/);
    expect(await brokenLinks(site)).toEqual([]);
  });

  test('new comments are not called a pending review', async () => {
    const text = await textOf(1);
    expect(text).toContain('1 new comment since this version was accepted. The text has not changed.');
    expect(text).not.toContain('Pending review');
  });
});
