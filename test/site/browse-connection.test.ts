import { beforeAll, describe, expect, test } from 'vitest';
import { PAGE_SIZE } from '../../site/src/data/browse-files.ts';
import { copies, titlesOn, useHost, WAIT } from '../support/browse.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { accessibilityFaults, DEMO } from '../support/site.ts';

const QUERY = '?q=carrier&tier=marketRunnable';
const ANSWER = ['Pick the cheapest carrier that still arrives on time'];
const EVERY_SCRIPT = /\.js\b/;
const MODULES = /assets\/.*\.js/;
const PARTS = [
  ['every script', EVERY_SCRIPT],
  ['the modules', MODULES],
  ['the entry', /entry\.json/],
  ['the terms', /\/search\//],
  ['the cards', /\/cards\//],
];

describeInBrowser('Browse on a poor connection', () => {
  const host = useHost();
  const box = (page) => page.getByRole('searchbox', { name: 'Search skills' });
  const expectTitles = (page, titles) => expect.poll(() => titlesOn(page), WAIT).toEqual(titles);
  const retry = (page) => page.locator(':is(a, button):visible', { hasText: 'Try again' });
  const reached = (pattern) =>
    expect.poll(() => host.asked.some((url) => pattern.test(url)), WAIT).toBe(true);
  const skipDelays = (page) =>
    page.evaluate(() => {
      for (const delay of document.getAnimations()) delay.finish();
    });

  beforeAll(async () => host.deploy(await host.build({ discussions: [...DEMO.discussions, ...copies] })));

  test.each(PARTS)(
    'while waiting for %s it lists nothing, and answers when they come',
    async (_, pattern) => {
      const release = host.intercept(pattern, 'hang');
      const page = await host.open(QUERY);
      await reached(pattern);
      await page.getByRole('status').getByText('Loading…').waitFor();
      expect(await titlesOn(page)).toEqual([]);
      await page.getByRole('heading', { name: 'taking too long' }).waitFor({ state: 'hidden' });
      await skipDelays(page);
      await page.getByRole('heading', { name: 'taking too long' }).waitFor();
      expect(await titlesOn(page)).toEqual([]);
      release();
      await expectTitles(page, ANSWER);
      expect(await retry(page).count()).toBe(0);
    },
  );

  test('a request that never ends is given up at the next try', async () => {
    const end = host.intercept(/\/search\//, 'hang');
    const page = await host.open(QUERY);
    await retry(page).waitFor();
    end({ answerHeld: false });
    await retry(page).click();
    await expectTitles(page, ANSWER);
  });

  test.each([
    ...PARTS.slice(1).map(([name, pattern]) => [name, 'drop', pattern]),
    ['the cards', 503, /\/cards\//],
    ['the terms', 'a page of the hotel’s network', /\/search\//],
  ])('when %s fail (%s) it says so, lists nothing and tries again', async (_, fault, pattern) => {
    const mend = host.intercept(pattern, fault);
    const page = await host.open(QUERY);
    await page.getByText('could not be loaded').waitFor();
    expect(await titlesOn(page)).toEqual([]);
    mend();
    await retry(page).click();
    await expectTitles(page, ANSWER);
  });

  test('when no script loads it says that the list is not the answer, and tries the same query again', async () => {
    const mend = host.intercept(EVERY_SCRIPT, 'drop');
    const page = await host.open(QUERY);
    await page.getByText('not the answer to a search').waitFor();
    expect(await page.getByRole('status').count()).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    mend();
    await retry(page).click();
    await expectTitles(page, ANSWER);
  });

  test('the module answers alone if the early script fails', async () => {
    host.intercept(/browse\.js/, 'drop');
    const page = await host.open(QUERY);
    await expectTitles(page, ANSWER);
    expect(await page.getByText('not the answer').isVisible()).toBe(false);
  });

  test('a failed search does not leave the last answer standing', async () => {
    const page = await host.open(QUERY);
    await expectTitles(page, ANSWER);
    host.intercept(/\.json/, 'drop');
    await box(page).fill('payout');
    await page.getByText('could not be loaded').waitFor();
    expect(await titlesOn(page)).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('radio', { name: 'All' }).check();
    await box(page).fill('');
    await expect.poll(() => titlesOn(page), WAIT).toHaveLength(PAGE_SIZE);
  });

  test.each([
    ['the modules hang', MODULES, 'hang'],
    ['the modules fail', MODULES, 'drop'],
    ['the entry hangs', /entry\.json/, 'hang'],
  ])('with no query the list is there though %s', async (_, pattern, fault) => {
    host.intercept(pattern, fault);
    const page = await host.open();
    await expect.poll(() => titlesOn(page), WAIT).toHaveLength(PAGE_SIZE);
  });

  test.each(PARTS.slice(0, 2))(
    'what is typed and chosen before %s is kept and answered',
    async (_, pattern) => {
      const release = host.intercept(pattern, 'hang');
      const page = await host.open('?q=payout&sort=title');
      await box(page).fill('carrier');
      await page.getByRole('radio', { name: 'Runnable' }).check();
      release();
      await expectTitles(page, ANSWER);
      expect(await box(page).inputValue()).toBe('carrier');
      expect(page.url()).toBe(`${host.url}${QUERY}&sort=title`);
    },
  );

  describe('Show more', () => {
    const LONG = '?contributor=copy-example&sort=title';
    const titles = copies.map(({ title }) => title);
    // Playwright loses a page that comes from the back-forward cache, so this asks the browser itself.
    const placeOn = async (session) => {
      const expression = `[document.querySelectorAll('#found .card').length, scrollY, document.activeElement.textContent, window.wasKept ?? false]`;
      return (await session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
    };
    // Not `history.back()`: the page may be gone before it answers the script that sent it away.
    const pressBack = async (session) => {
      const { entries, currentIndex } = await session.send('Page.getNavigationHistory');
      await session.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
    };

    test('says when it fails, and keeps what is there', async () => {
      const page = await host.open(LONG);
      await expectTitles(page, titles.slice(0, PAGE_SIZE));
      const mend = host.intercept(/\.json/, 'drop');
      await page.getByRole('button', { name: 'Show more' }).click();
      await page.getByText('The next skills did not load').waitFor();
      expect(await titlesOn(page)).toEqual(titles.slice(0, PAGE_SIZE));
      mend();
      await page.getByRole('button', { name: 'Show more' }).click();
      await expectTitles(page, titles);
      expect(await page.locator(':focus').textContent()).toBe(titles[PAGE_SIZE]);
    });

    test.each([
      ['Back', {}],
      ['Back to a page that was kept', { keepsPages: true }],
      ['Back after the skill’s page was reloaded', { reloadsSkill: true }],
      ['a reload', { staysHere: true }],
    ])(
      'has the same length, scroll and focus after %s',
      async (_, { keepsPages = false, reloadsSkill, staysHere }) => {
        const page = await host.open('', { keepsPages, viewport: { width: 375, height: 667 } });
        await page.getByText('Filters', { exact: true }).click();
        await page.getByLabel('Contributor', { exact: true }).fill('copy-example');
        await page.getByLabel('Sort by').selectOption('title');
        await expectTitles(page, titles.slice(0, PAGE_SIZE));
        const session = await page.context().newCDPSession(page);
        await page.getByRole('button', { name: 'Show more' }).click();
        await expectTitles(page, titles);
        await page.getByRole('link', { name: titles[27] }).focus();
        await page.evaluate(() => {
          scrollBy(0, 37);
          window.wasKept = true;
          // As some versions of Chromium do when a link is followed.
          addEventListener('click', () => document.activeElement.blur());
        });
        const [, scroll] = await placeOn(session);
        expect(scroll).toBeGreaterThan(4000);
        if (staysHere) await page.reload();
        else {
          await page.keyboard.press('Enter');
          await page.getByRole('heading', { level: 1, name: titles[27] }).waitFor();
          if (reloadsSkill) await page.reload();
          await pressBack(session);
        }
        await expect
          .poll(() => placeOn(session), WAIT)
          .toEqual([titles.length, scroll, titles[27], keepsPages]);
      },
    );
  });
});
