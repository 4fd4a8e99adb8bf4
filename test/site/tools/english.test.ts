// A build is slow, so the tests of the tools share this one.
import { describe, expect, test } from 'vitest';
import { describeInBrowser } from '../../support/chromium.ts';
import { accessibilityFaults, brokenLinks, publishDemo, useSite } from '../../support/site.ts';
import { copyingTests } from './copying.ts';
import { failureTests } from './failures.ts';
import { packTests } from './pack.ts';
import { packageTests } from './packages.ts';
import { writingTests } from './writing.ts';

describeInBrowser('an empty market', () => {
  const site = useSite(
    () => publishDemo({ discussions: [], config: { labels: { criteria: ['House rules'] } } }),
    'a/',
  );

  test('invites the first proposal, and has no broken link', async () => {
    const page = await site.open();
    expect(await page.locator('main').innerText()).toContain('No skills yet');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await brokenLinks(site)).toEqual([]);
  });

  test.each([
    ['propose/', /needs JavaScript.*“Skill files”.*skill-market draft.*Open the Discussion on GitHub/s],
    ['pack/', /needs JavaScript.*skill-market check/s],
  ])('without JavaScript, %s says so, and how to go on', async (address, words) => {
    const page = await site.open(address, { javaScriptEnabled: false });
    expect(await page.locator('main').innerText()).toMatch(words);
    expect(await page.locator('main :is(input, textarea, button):visible').count()).toBe(0);
  });

  describe('Propose', () => writingTests(site));
  describe('Propose, in trouble', () => failureTests(site));
  describe('Propose, with a package', () => packageTests(site));
  describe('Pack', () => packTests(site));
  describe('a copy button', () => copyingTests(site));
});
