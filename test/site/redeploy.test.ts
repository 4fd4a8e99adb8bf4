import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { PAGE_SIZE } from '../../site/src/data/browse-files.ts';
import { copies, template, titlesOn, useHost, WAIT } from '../support/browse.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { testDir } from '../support/cli.ts';
import { DEMO, filesIn } from '../support/site.ts';

const BLOCKED = DEMO.discussions.find(({ number }) => number === 3).title;
const LONG = '?contributor=copy-example&sort=title';
const LATER = '2026-12-01T00:00:00Z';
const block = {
  ...template.comments.nodes.at(-1),
  body: '/market blocked',
  createdAt: LATER,
  updatedAt: LATER,
};

/** Blocks a curated skill and the first of the copies, and the last four, so that the list loses a page. */
const isBlocked = ({ number }) => [3, 101].includes(number) || number > 126;
const blocked = (discussion) => ({
  ...discussion,
  comments: {
    nodes: [
      ...discussion.comments.nodes,
      { ...block, id: `DC_block${discussion.number}`, databaseId: 9000 + discussion.number },
    ],
  },
});

describeInBrowser('Browse after a redeploy, under a ten-minute cache', () => {
  const host = useHost();
  const discussions = [...DEMO.discussions, ...copies];
  const left = copies.filter((copy) => !isBlocked(copy)).map(({ title }) => title);
  const box = (page) => page.getByRole('searchbox', { name: 'Search skills' });
  const statusOf = (page) => page.locator('#status').textContent();
  const expectTitles = (page, titles) => expect.poll(() => titlesOn(page), WAIT).toEqual(titles);
  const listedIn = ({ skills }) => skills.filter(({ trustTier }) => trustTier !== 'blocked');
  const visit = async (address) => {
    const page = await host.open(address);
    await page.locator('#results:is([data-state="found"], [data-state="listed"])').waitFor();
    await page.waitForLoadState('networkidle');
    return page;
  };
  const expectNewList = async (page) => {
    await expect.poll(() => statusOf(page), WAIT).toBe(`${listedIn(after).length} skills`);
    await expect.poll(() => titlesOn(page), WAIT).toHaveLength(PAGE_SIZE);
    expect(await page.content()).not.toContain(BLOCKED);
    expect(await page.locator('#count-all').textContent()).toBe(String(listedIn(after).length));
  };
  let before = null;
  let after = null;

  /** `after`, as a later release would build it: no script or style keeps its name. */
  function upgraded() {
    const root = testDir();
    cpSync(after.root, root, { recursive: true });
    const assets = join(root, 'market/assets');
    const names = readdirSync(assets).filter((name) => /\.(js|css)$/.test(name));
    for (const file of filesIn(root).filter((name) => /\.(js|html)$/.test(name))) {
      const text = readFileSync(join(root, file), 'utf8');
      writeFileSync(
        join(root, file),
        names.reduce((all, name) => all.replaceAll(name, `new-${name}`), text),
      );
    }
    for (const name of names) renameSync(join(assets, name), join(assets, `new-${name}`));
    return { root };
  }

  beforeAll(async () => {
    before = await host.build({ discussions });
    after = await host.build({
      discussions: discussions.map((each) => (isBlocked(each) ? blocked(each) : each)),
    });
    expect(listedIn(before).length - listedIn(after).length).toBe(discussions.filter(isBlocked).length);
  });
  beforeEach(() => host.deploy(before));

  test.each([
    ['a reload', (page) => page.reload()],
    ['a new visit', (page) => page.goto('about:blank').then(() => page.goto(`${host.url}?q=payout`))],
    ['searching again', (page) => box(page).press('Enter')],
    [
      'coming back to the tab',
      (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    ],
  ])('a blocked skill is not found after %s, and others are found as themselves', async (_, act) => {
    const page = await visit('?q=billable');
    await page.goto(`${host.url}?q=payout`);
    await expectTitles(page, [BLOCKED]);
    host.deploy(after);
    await act(page);
    await page.getByRole('heading', { name: 'No skill matches' }).waitFor();
    await box(page).fill('billable');
    await expectTitles(page, ['Work out the billable weight of parcels']);
  });

  test('a front page from the cache never shows its old list', async () => {
    const page = await visit();
    expect(await titlesOn(page)).toContain(BLOCKED);
    await page.getByRole('link', { name: 'Contributors' }).first().click();
    host.deploy(after);
    host.asked.length = 0;
    const release = host.intercept(/market\/$/, 'hang');
    await page.getByRole('link', { name: 'Browse' }).first().click();
    await page.getByRole('status').getByText('Loading…').waitFor();
    expect(await titlesOn(page)).toEqual([]);
    release();
    await expectNewList(page);
  });

  test('clearing the search in an open tab gives the new list', async () => {
    const page = await visit('?q=payout');
    host.deploy(after);
    await box(page).fill('');
    await expectNewList(page);
  });

  test('the list of an open tab is renewed when the visitor comes back to it', async () => {
    const page = await visit();
    host.deploy(after);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expectNewList(page);
  });

  test('an old list that cannot be renewed is not shown', async () => {
    const page = await visit('?q=payout');
    host.deploy(after);
    const mend = host.intercept(/market\/$/, 503);
    await box(page).fill('');
    await page.getByText('could not be loaded').waitFor();
    expect(await titlesOn(page)).toEqual([]);
    mend();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectNewList(page);
  });

  test('a page of the list that is gone leads to the first', async () => {
    const page = await visit('page/3/');
    await page.goto('about:blank');
    host.deploy(after);
    await page.goto(`${host.url}page/3/`, { waitUntil: 'commit' });
    await expect.poll(() => page.url(), WAIT).toBe(host.url);
    await expectNewList(page);
  });

  test('Show more gives the new build whole, and goes on at the first new card', async () => {
    const page = await visit(LONG);
    host.deploy(after);
    await page.getByRole('button', { name: 'Show more' }).click();
    await expectTitles(page, left);
    expect(await page.locator(':focus').textContent()).toBe(copies[PAGE_SIZE].title);
  });

  test('Back gives the new build, with the same card in the same place', async () => {
    const page = await visit(LONG);
    await page.setViewportSize({ width: 375, height: 667 });
    const link = page.getByRole('link', { name: copies[9].title });
    await link.focus();
    const { y } = await link.boundingBox();
    await page.keyboard.press('Enter');
    await page.waitForURL('**/market.*/');
    host.deploy(after);
    await page.goBack();
    await expectTitles(page, left.slice(0, PAGE_SIZE));
    expect(await page.locator(':focus').textContent()).toBe(copies[9].title);
    expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThan(1);
  });

  test('a search that meets a file which has gone starts again from the entry', async () => {
    const page = await visit();
    const release = host.intercept(/\/search\//, 'hang');
    await box(page).fill('billable');
    await expect.poll(() => host.asked.join(), WAIT).toContain('/search/');
    host.deploy(after);
    release();
    await expectTitles(page, ['Work out the billable weight of parcels']);
  });

  test('a cached page whose scripts are gone loads the new one, with its query', async () => {
    const evicted = host.intercept(/assets\/.*\.js/, 503);
    const page = await host.open('?q=payout');
    await page.getByText('could not be loaded').waitFor();
    await page.goto('about:blank');
    evicted();
    host.deploy(upgraded());
    host.asked.length = 0;
    await page.goto(`${host.url}?q=payout`, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'No skill matches' }).waitFor();
    expect(host.asked[0]).toMatch(/assets\/(?!new-)/);
  });

  test('an open tab that meets a later release loads it, with what was typed', async () => {
    const page = await visit();
    host.deploy(upgraded());
    await box(page).fill('billable');
    await page.locator('script[src*="new-Results"]').waitFor({ state: 'attached' });
    await expectTitles(page, ['Work out the billable weight of parcels']);
  });
});
