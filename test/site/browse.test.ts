import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeSite } from '../../app/publish/build/write-site.ts';
import { skillDocument } from '../../market/publish/search-documents.ts';
import { createSearch } from '../../market/text/search/index.ts';
import { PAGE_SIZE } from '../../site/src/data/browse-files.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { testDir } from '../support/cli.ts';
import { accessibilityFaults, DEMO, publishDemo, useSite } from '../support/site.ts';

const WAIT = { timeout: 20_000 };
const template = DEMO.discussions[0];
const copies = Array.from({ length: 30 }, (_, at) => ({
  ...template,
  id: `D_copy${at}`,
  number: 101 + at,
  title: `Depot ${at + 1} watch`,
  author: { login: 'copy-example' },
  comments: { nodes: [] },
}));

const acceptance = template.comments.nodes.at(-1);
const deprecation = { ...acceptance, id: 'DC_old', databaseId: 9001, body: '/market deprecated' };
const deprecated = { ...template, comments: { nodes: [...template.comments.nodes, deprecation] } };
const discussions = [deprecated, ...DEMO.discussions.slice(1), ...copies];

describeInBrowser('Browse', () => {
  const site = useSite(() => publishDemo({ discussions }), 'market/');
  const all = () => site.publication.index.skills.filter(({ trustTier }) => trustTier !== 'blocked');
  const titlesOn = (page) => page.locator('.card:visible h3').allTextContents();
  const titlesOf = (skills) => skills.map(({ title }) => title);
  const expectSkills = (page, skills) =>
    expect.poll(async () => (await titlesOn(page)).sort(), WAIT).toEqual(titlesOf(skills).sort());

  test.each(['payouts', '재고를', '재고'.normalize('NFD'), 'REGULAR customers'])(
    'typing "%s" finds what the command line does, in its order',
    async (query) => {
      const { hits } = createSearch(all().map(skillDocument)).search(query);
      expect(hits).not.toEqual([]);
      const page = await site.open();
      await page.getByRole('searchbox', { name: 'Search skills' }).fill(query);
      await expectSkills(
        page,
        hits.map(({ doc }) => doc),
      );
      expect((await titlesOn(page))[0]).toBe(hits[0].doc.title);
      expect(new URL(page.url()).searchParams.get('q')).toBe(query);
    },
  );

  test('a deprecated skill comes last among the matches, though it fits best', async () => {
    const { hits } = createSearch(all().map(skillDocument)).search('stuck parcels');
    expect(hits[0].doc.title).toBe(template.title);
    const page = await site.open('?q=stuck+parcels');
    await page.locator('#more').click();
    await expect.poll(async () => (await titlesOn(page)).indexOf(template.title), WAIT).toBe(hits.length - 1);
  });

  test.each([
    ['tier=marketRunnable', (skill) => skill.trustTier === 'marketRunnable'],
    [
      'caller=sales.forecast',
      (skill) => skill.executionPlan.some(({ engine }) => engine === 'sales.forecast'),
    ],
    ['contributor=THEO-example', (skill) => Object.values(skill.credits).flat().includes('theo-example')],
    [
      'tag=shipping&tier=marketCurated',
      (skill) => skill.tags.includes('shipping') && skill.trustTier === 'marketCurated',
    ],
  ])('?%s filters, and fills the form', async (query, wanted) => {
    const page = await site.open(`?${query}`);
    expect(all().filter(wanted)).not.toEqual([]);
    await expectSkills(page, all().filter(wanted));
    const form = await page.locator('#browse').evaluate((browse) => Object.fromEntries(new FormData(browse)));
    expect(form).toMatchObject(Object.fromEntries(new URLSearchParams(query)));
  });

  test('a filter and an order chosen on the page go into the URL', async () => {
    const page = await site.open('page/2/');
    await page.getByRole('radio', { name: 'Curated' }).check();
    await page.getByLabel('Sort by').selectOption('newest');
    const curated = all().filter(({ trustTier }) => trustTier === 'marketCurated');
    await expect
      .poll(() => titlesOn(page), WAIT)
      .toEqual(titlesOf(curated.sort((a, b) => b.createdAt.localeCompare(a.createdAt))));
    await page.waitForURL(`${site.url}?tier=marketCurated&sort=newest`);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a long result grows on request, and is as long after Back', async () => {
    const page = await site.open('?contributor=copy-example&sort=title');
    await expect.poll(() => titlesOn(page), WAIT).toEqual(titlesOf(copies.slice(0, PAGE_SIZE)));
    await page.getByRole('button', { name: 'Show more' }).click();
    await expectSkills(page, copies);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { level: 1, name: copies[PAGE_SIZE].title }).waitFor();
    await page.goBack();
    await expectSkills(page, copies);
  });

  test('an empty result offers to clear everything', async () => {
    const page = await site.open('?q=zzzzqq&tier=marketCurated&sort=nonsense');
    await page.getByRole('link', { name: 'Clear search and filters' }).click();
    await page.waitForURL(site.url);
    expect(await titlesOn(page)).toHaveLength(PAGE_SIZE);
  });

  test('a search that cannot load says so, and works at the next try', async () => {
    const page = await site.open();
    await page.route('**/search/**', (route) => route.fulfill({ body: 'cut o' }), { times: 1 });
    await page.getByRole('searchbox', { name: 'Search skills' }).fill(site.skill(3).title);
    await page.getByText('could not be loaded').waitFor();
    await page.keyboard.press('Enter');
    await page.locator('#found').getByText(site.skill(3).title).waitFor();
  });

  describe('after a deployment that takes a skill down', () => {
    const next = testDir();
    const blocked = () => site.skill(3);
    const deploy = (page) =>
      page.route(/\/(browse|search)\//, (route) => {
        const path = join(next, route.request().url().slice(site.url.length));
        return route.fulfill(existsSync(path) ? { path } : { status: 404 });
      });
    const expectNextBuild = async (page) => {
      await page.locator('#found').waitFor();
      await expectSkills(
        page,
        all().filter((skill) => skill.trustTier === 'marketCurated' && skill !== blocked()),
      );
    };

    beforeAll(async () => {
      const load = () => publishDemo({ discussions, config: { withdrawn: [3] } });
      await writeSite(load, { out: next, siteUrl: site.url, dataOnly: false });
    });

    test('a tab that was left open lists it no more', async () => {
      const page = await site.open('?tier=marketCurated');
      await page.locator('#found').getByText(blocked().title).waitFor();
      await deploy(page);
      await page.getByRole('searchbox', { name: 'Search skills' }).press('Enter');
      await expectNextBuild(page);
    });

    test('a search that meets a file which has gone starts again from the entry', async () => {
      const page = await site.open();
      await deploy(page);
      await page.route(
        '**/browse/entry.json',
        (route) => route.fulfill({ body: site.read('browse/entry.json') }),
        { times: 1 },
      );
      await page.getByRole('radio', { name: 'Curated' }).check();
      await expectNextBuild(page);
      expect(new Set(site.faults.splice(0))).toEqual(new Set([expect.stringContaining('404')]));
    });
  });

  test('the keyboard alone skips the menu, searches and opens a Korean skill', async () => {
    const page = await site.open();
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.keyboard.press('Tab');
    expect(await focused()).toBe('Skip to the content');
    await page.keyboard.press('/');
    await page.keyboard.type(site.skill(2).title);
    await expectSkills(page, [site.skill(2)]);
    for (let presses = 0; presses < 30 && (await focused()) !== site.skill(2).title; presses++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.waitForURL(new URL(`${site.skill(2).id}/`, site.url).href);
    expect(await page.locator('h1').getAttribute('lang')).toBe('ko');
  });

  test('without JavaScript, the pages of the list reach every skill', async () => {
    const page = await site.open('', { javaScriptEnabled: false });
    const seen = await titlesOn(page);
    for (
      const next = page.locator('[rel="next"]');
      await next.count();
      seen.push(...(await titlesOn(page)))
    ) {
      await page.goto(new URL(await next.getAttribute('href'), site.url).href);
    }
    expect(seen.sort()).toEqual(titlesOf(all()).sort());
    expect(await page.getByRole('search').isVisible()).toBe(false);
  });

  test('a market too large to draw whole shows how its callers follow each other', async () => {
    const page = await site.open('graph/');
    expect(await page.locator('.picture a[href*="/market."]').count()).toBe(0);
    await page.locator('.picture .from').getByRole('link', { name: 'orders.search' }).click();
    await page.waitForURL('**/caller/orders.search/');
    await expectSkills(
      page,
      all().filter(({ executionPlan }) => executionPlan.some(({ engine }) => engine === 'orders.search')),
    );
  });
});
