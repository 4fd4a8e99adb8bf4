import { describe, expect, test } from 'vitest';
import { shorten } from '../../contract/text.ts';
import { skillDocument } from '../../market/publish/search-documents.ts';
import { createSearch } from '../../market/text/search/index.ts';
import { PAGE_SIZE } from '../../site/src/data/browse-files.ts';
import { copies, template, titlesOn, WAIT } from '../support/browse.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { accessibilityFaults, DEMO, publishDemo, useSite } from '../support/site.ts';

const acceptance = template.comments.nodes.at(-1);
const deprecation = { ...acceptance, id: 'DC_old', databaseId: 9001, body: '/market deprecated' };
const deprecated = { ...template, comments: { nodes: [...template.comments.nodes, deprecation] } };
const discussions = [deprecated, ...DEMO.discussions.slice(1), ...copies];
const UPVOTES = { 103: 1200, 110: 1, 120: 9 };

async function publish() {
  const voted = discussions.map((each) => ({ ...each, upvoteCount: UPVOTES[each.number] ?? 0 }));
  return publishDemo({ discussions: voted });
}

describeInBrowser('Browse', () => {
  const site = useSite(publish, 'market/');
  const all = () => site.publication.index.skills.filter(({ trustTier }) => trustTier !== 'blocked');
  const titlesOf = (skills) => skills.map(({ title }) => title);
  const expectSkills = (page, skills) =>
    expect.poll(async () => (await titlesOn(page)).sort(), WAIT).toEqual(titlesOf(skills).sort());

  test('Back and Forward past the link that skips to the content show what the address asks', async () => {
    const page = await site.open('?q=payouts');
    const box = page.getByRole('searchbox', { name: 'Search skills' });
    await page.locator('#found .card').first().waitFor(WAIT);
    const payouts = await titlesOn(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.waitForURL(/#content$/);
    await box.fill('depot 17');
    await expect.poll(() => titlesOn(page), WAIT).toEqual(['Depot 17 watch']);
    await page.goBack();
    await expect.poll(() => titlesOn(page), WAIT).toEqual(payouts);
    expect(await box.inputValue()).toBe('payouts');
    await page.goForward();
    await expect.poll(() => titlesOn(page), WAIT).toEqual(['Depot 17 watch']);
    expect(await box.inputValue()).toBe('depot 17');
  });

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

  test('an empty result offers to clear everything', async () => {
    const page = await site.open('?q=zzzzqq&tier=marketCurated&sort=nonsense');
    await page.getByRole('link', { name: 'Clear search and filters' }).click();
    await page.waitForURL(site.url);
    await expect.poll(() => titlesOn(page), WAIT).toHaveLength(PAGE_SIZE);
  });

  test('a search that cannot load says so, and works at the next try', async () => {
    const page = await site.open();
    await page.route('**/search/**', (route) => route.fulfill({ body: 'cut o' }), { times: 1 });
    await page.getByRole('searchbox', { name: 'Search skills' }).fill(site.skill(3).title);
    await page.getByText('could not be loaded').waitFor();
    await page.keyboard.press('Enter');
    await page.locator('#found').getByText(site.skill(3).title).waitFor();
  });

  test('the most upvoted come first on request, and a card gives its count', async () => {
    const page = await site.open('?contributor=copy-example');
    await page.getByLabel('Sort by').selectOption('Most upvoted');
    await expect
      .poll(() => page.locator('.card:visible [data-text="upvotes"]:visible').allTextContents(), WAIT)
      .toEqual(['1,200 upvotes', '9 upvotes', '1 upvote']);
    await page.waitForURL('**/?contributor=copy-example&sort=upvotes');
    await expect
      .poll(async () => (await titlesOn(page)).slice(0, 3), WAIT)
      .toEqual([103, 120, 110].map((number) => site.skill(number).title));
  });

  test('a card gives the title, the tier, the description, the tags and the byline, found or built in', async () => {
    const skill = site.skill(25);
    const texts = [];
    for (const address of ['', '?q=billable']) {
      const page = await site.open(address);
      const card = page.locator('.card:visible', { hasText: skill.title });
      texts.push((await card.innerText()).split(/\n+/));
    }
    expect(texts[0].slice(0, 6)).toEqual([
      skill.title,
      'Curated',
      shorten(skill.description, 160),
      ...skill.tags,
      skill.author,
      'v1',
    ]);
    expect(texts[1]).toEqual(texts[0]);
  });

  describe('a tag', () => {
    const PHONE = { viewport: { width: 375, height: 667 } };
    const tagged = (tag) => all().filter(({ tags }) => tags.includes(tag));
    const paramsOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

    test('matches a part when typed, and never from a link', async () => {
      const withPart = all().filter(({ tags }) => tags.some((tag) => tag.includes('order')));
      await expectSkills(await site.open('?tag=ORDER'), withPart);
      const page = await site.open('?tag=order&exact=tag');
      await page.getByRole('heading', { name: 'No skill matches' }).waitFor();
      await page.getByRole('combobox', { name: 'Tag' }).fill('orde');
      await expectSkills(page, withPart);
    });

    test.each([
      ['on a card', async (page) => page.locator('#found .card', { hasText: site.skill(25).title })],
      [
        'on a skill’s page',
        async (page) => {
          await page.getByRole('link', { name: site.skill(25).title }).click();
          await page.getByRole('link', { name: 'History', exact: true }).click();
          await page.waitForURL('**/history/');
          return page;
        },
      ],
    ])(
      '%s keeps the search, which is easy to remove, with a result on a phone’s first screen',
      async (_, reach) => {
        const page = await site.open('', PHONE);
        await page.getByRole('searchbox', { name: 'Search skills' }).fill('billable');
        await expectSkills(page, [site.skill(25)]);
        await (await reach(page)).getByRole('link', { name: 'order number' }).click();
        await page.getByRole('button', { name: 'Tag: order number' }).waitFor();
        await expectSkills(page, [site.skill(25)]);
        expect(paramsOf(page)).toEqual({ q: 'billable', tag: 'order number', exact: 'tag' });
        const { y, height } = await page.locator('#found .card').boundingBox();
        expect(y + height).toBeLessThan(PHONE.viewport.height);
        expect(await accessibilityFaults(page)).toEqual([]);

        await page.getByRole('button', { name: 'Remove Search: billable' }).click();
        await expectSkills(page, tagged('order number'));
        expect(await page.getByRole('searchbox', { name: 'Search skills' }).inputValue()).toBe('');
        await page.keyboard.press('Enter');
        await page.waitForURL(site.url);
      },
    );

    test('keeps the search in a new tab, and none that was cleared', async () => {
      const page = await site.open('?q=billable');
      const tagOn = async (tab) => {
        await tab.waitForURL('**/market.*/');
        return tab.getByRole('link', { name: 'order number' }).getAttribute('href');
      };
      const opened = page.context().waitForEvent('page');
      await page.locator('#found h3 a').click({ modifiers: ['ControlOrMeta'] });
      expect(await tagOn(await opened)).toBe('/market/?q=billable&tag=order+number&exact=tag');
      await page.getByRole('link', { name: 'Clear search and filters' }).click();
      await page
        .locator('#list')
        .getByRole('link', { name: site.skill(25).title })
        .click();
      expect(await tagOn(page)).toBe('/market/?tag=order+number&exact=tag');
    });
  });

  test('the counts of the whole market are not shown beside a search', async () => {
    const page = await site.open('?tier=marketDraft');
    expect(await page.locator('#filters small:visible').first().textContent()).toBe(String(all().length));
    await page.getByRole('searchbox', { name: 'Search skills' }).fill('payout');
    expect(await page.locator('#filters small:visible').count()).toBe(0);
  });

  test('a tier that is not on offer finds nothing, and can be removed', async () => {
    const page = await site.open('?tier=blocked');
    await page.getByRole('heading', { name: 'No skill matches' }).waitFor();
    await page.getByRole('radio', { name: 'All' }).check();
    await page.waitForURL(site.url);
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
    await page.goto(`${site.url}?q=parcel`);
    expect(await page.locator('#results').innerText()).toMatch(
      /^Skills\s+Search and filters need JavaScript.\s+This is the list of all skills, not the answer/,
    );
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
