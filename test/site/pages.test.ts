import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/chromium.ts';
import { accessibilityFaults, brokenLinks, inspectPages, publishDemo, useSite } from '../support/site.ts';

describeInBrowser('the demo site, under a sub-path', () => {
  const site = useSite(publishDemo, 'team/skills/');
  const openSkill = (number, rest = '', options = {}) =>
    site.open(`${site.skill(number).id}/${rest}`, options);

  test('every link leads somewhere', async () => {
    expect(site.pages().filter((file) => /[가-힣]/.test(file)).length).toBeGreaterThan(10);
    expect(await brokenLinks(site)).toEqual([]);
  });

  test('every page has a policy, one heading, a preview and nothing inline', async () => {
    const found = await inspectPages(site, (page) => ({
      policy: page.querySelector('[http-equiv="Content-Security-Policy"]').content,
      headings: page.querySelectorAll('h1').length,
      preview: page.querySelector('[property="og:title"]').content.length > 0,
      inline: page.querySelectorAll('script:not([src]), style, [style]').length,
    }));
    const policy = expect.stringMatching(/^default-src 'none'(?!.*unsafe)/);
    for (const [file, facts] of found)
      expect(facts, file).toEqual({ policy, headings: 1, preview: true, inline: 0 });
  });

  test('a curated skill shows its grounds, its plan and a command to copy', async () => {
    const skill = site.skill(1);
    const page = await openSkill(1, '', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.locator('#contract summary').click();
    const text = await page.locator('main').innerText();
    for (const words of [skill.intent, skill.digest, 'theo-example', 'Pass', ...skill.forbidden])
      expect(text).toContain(words);
    expect(await page.getByRole('note').count()).toBe(0);
    expect(await page.locator('.flow a').allInnerTexts()).toEqual(
      skill.executionPlan.map(({ engine }) => engine),
    );

    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `npx skills add ${site.url} --skill ${skill.name}`,
    );
  });

  test.each([
    [4, 'Open finding'],
    [7, 'Pending review'],
    [17, 'This is a draft'],
    [19, 'Blocked'],
    [21, 'Withdrawn'],
  ])('discussion %i opens with the warning "%s"', async (number, warning) => {
    const page = await openSkill(number);
    expect(await page.locator('main').innerText()).toMatch(new RegExp(`^${warning}`));
  });

  test('a draft has a checklist and a link to help, and no install command', async () => {
    const page = await openSkill(17);
    expect(await page.locator('.checklist li:not(.done) p').count()).toBe(
      site.skill(17).missingDetails.length,
    );
    expect(await page.getByRole('link', { name: 'Help in the discussion' }).getAttribute('href')).toBe(
      site.skill(17).sourceUrl,
    );
    expect(await page.content()).not.toContain('npx skills');
  });

  test('pending text appears only in its own section, as a difference', async () => {
    const page = await openSkill(7);
    const added = (await page.locator('#pending ins').last().textContent()).replace(/^Added:(?:- )?/, '');
    expect(JSON.stringify(site.skill(7).revisionDraft)).toContain(JSON.stringify(added));
    expect((await page.locator('main').innerText()).split(added)).toHaveLength(2);
  });

  test('history shows what changed, and an old version keeps its own text and command', async () => {
    const page = await openSkill(3, 'history/');
    const added = (await page.locator('ins').last().textContent()).replace(/^Added:(?:- )?/, '');
    expect(await (await openSkill(3)).locator('.document').innerText()).toContain(added);
    await page.getByRole('link', { name: 'Version 1' }).click();
    await page.waitForURL('**/v1/');
    const text = await page.locator('main').innerText();
    expect(text).toContain('Version 2 has replaced it');
    expect(text).toContain(`skills/${site.skill(3).name}/v1/`);
    expect(text).not.toContain(added);
  });

  test('a version does not take the reports that led to the next one of the same text', async () => {
    const people = async (rest) => (await openSkill(1, rest)).locator('aside').innerText();
    expect(await people('v2/')).toContain('ravi-example');
    expect(await people('v1/')).toContain('theo-example');
    expect(await people('v1/')).not.toContain('ravi-example');
  });

  test('a Pack is offered with its judged rebuild', async () => {
    const page = await openSkill(8);
    expect(await page.locator('aside summary').innerText()).toMatch(/\d of \d passed judged by the Forge/);
    expect(await page.getByRole('link', { name: 'Download' }).getAttribute('href')).toContain(
      site.skill(8).packs[0].path,
    );
  });

  test('each credit links to the post that earned it', async () => {
    const page = await site.open('contributor/theo-example/');
    const earned = site.publication.credits.skills
      .flatMap(({ evidence }) => evidence)
      .filter(({ login }) => login === 'theo-example');
    const linked = await page
      .getByRole('link', { name: 'Evidence' })
      .evaluateAll((all) => all.map(({ href }) => href));
    expect(linked.sort()).toEqual(earned.map(({ url }) => url).sort());
    expect(linked).not.toEqual([]);
  });

  test("the graph lights a skill's callers when it has the focus", async () => {
    const page = await site.open('graph/');
    const { title, executionPlan } = site.skill(1);
    await page.getByRole('link', { name: title }).focus();
    expect((await page.locator('.to .lit').allInnerTexts()).sort()).toEqual(
      executionPlan.map(({ engine }) => engine).sort(),
    );
  });

  test('the feed lists accepted versions, and the sitemap all but blocked skills', () => {
    const { skills } = site.publication.index;
    const linksIn = (file, pattern) =>
      [...site.read(file).matchAll(pattern)]
        .map(([, url]) => decodeURI(url))
        .filter((url) => url.includes('/market.'));
    expect(linksIn('feed.xml', /<link href="(.+?)"/g).sort()).toEqual(
      skills
        .flatMap(({ id, versions }) => versions.map(({ version }) => `${site.url}${id}/v${version}/`))
        .sort(),
    );
    expect(linksIn('sitemap.xml', /<loc>(.+?)<\/loc>/g).sort()).toEqual(
      skills
        .filter(({ trustTier }) => trustTier !== 'blocked')
        .map(({ id }) => `${site.url}${id}/`)
        .sort(),
    );
  });

  test.each([
    ...['', 'graph/', 'caller/orders.search/', 'contributors/', 'contributor/mara-example/'],
    ...['how-it-works/', 'queue/', '404.html', '#1/', '#7/', '#8/', '#12/', '#19/', '#3/history/', '#3/v1/'],
  ])('/%s passes axe, and fits a phone', async (address) => {
    const page = await site.open(address.replace(/#(\d+)/, (_, number) => site.skill(Number(number)).id));
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
