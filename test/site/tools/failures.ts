import { expect, test } from 'vitest';
import { PATHS } from '../../../contract/published/publication.ts';
import { skillFile } from '../../support/skills.ts';
import {
  CLIPBOARD,
  CLOSED_CLIPBOARDS,
  clickOpen,
  clipboard,
  FAKE_TOKEN,
  prefilled,
  propose,
  verdict,
} from './support.ts';

const WORKER = '**/worker*.js';
const CATALOG = `**/${PATHS.catalog}`;
const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });
const LONG = 'Count the crates. '.repeat(500);

const afterAMinute = (page) =>
  expect.poll(() => page.clock.runFor(60_000).then(() => verdict(page)), { timeout: 20_000 });

export function failureTests(site) {
  test.each([
    ['propose/', 'is gone', (route) => route.fulfill({ status: 404 })],
    ['pack/', 'never arrives', () => {}],
  ])('when the script of %s %s, the page says so after a while', async (address, _, answer) => {
    const page = await site.open(address);
    await page.route('**/assets/*.js', answer);
    await page.reload({ waitUntil: 'commit' });
    const notice = page.getByText('The checker has not loaded');
    await notice.waitFor({ timeout: 20_000 });
    await page.unroute('**/assets/*.js');
    await page.reload();
    expect(await notice.evaluate(({ hidden }) => hidden)).toBe(true);
    site.faults.length = 0;
  });

  test.each([
    ['the worker is gone', WORKER, (route) => route.fulfill({ status: 404 })],
    ['the worker never arrives', WORKER, () => {}],
    ['the worker never answers', WORKER, script('')],
    ['the catalogue fails', CATALOG, (route) => route.fulfill({ status: 500 })],
    ['the catalogue never arrives', CATALOG, () => {}],
  ])('when %s, the link works, the page says so, and trying again mends it', async (_, url, answer) => {
    const page = await site.open('propose/');
    await page.clock.install();
    let isBroken = true;
    await page.route(url, (route) => (isBroken ? answer(route) : route.continue()));
    await page.locator('#text').fill(skillFile());
    expect(await prefilled(page)).toMatchObject({ title: 'sheet-check', question: skillFile() });
    await afterAMinute(page).toMatch(/does not answer.*You can still open/s);

    await page.locator('#text').fill(`Log in with ${FAKE_TOKEN}`);
    expect(await prefilled(page)).toEqual({ category: 'skill-market' });
    expect(await verdict(page)).not.toContain('You can still open');
    await page.locator('#text').fill('Count the crates.');
    await afterAMinute(page).toContain('does not answer');

    isBroken = false;
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.locator('#fields').getByText('Count the crates').waitFor();
    expect(site.faults.splice(0).filter((fault) => !/Failed to load/.test(fault))).toEqual([]);
  });

  test('a worker that takes too long is replaced, and the page goes on', async () => {
    const page = await site.open('propose/');
    await page.route(WORKER, script('onmessage = () => postMessage("started")'), { times: 1 });
    await page.locator('#text').fill('First try');
    await page.getByText('takes too long').waitFor();
    expect((await prefilled(page)).question).toBe('First try');
    await page.locator('#text').fill('Second try at a proposal.');
    await page.locator('#fields').getByText('Second try').waitFor();
  });

  test('a text too long for a link is copied, and that is confirmed', async () => {
    const page = await propose(site, 'Long', LONG, CLIPBOARD);
    expect(await page.getByRole('alert').innerText()).toContain('too long for a link');
    expect(await prefilled(page)).toEqual({ category: 'skill-market', title: 'Long' });
    await clickOpen(page);
    await page.locator('[aria-live]').getByText('Copied.').waitFor();
    expect(await clipboard(page)).toBe(LONG);
  });

  test.each(CLOSED_CLIPBOARDS)('a %s clipboard is reported, and the text selected', async (_, close) => {
    const page = await propose(site, 'Long', LONG);
    await page.evaluate(close);
    await clickOpen(page);
    await page.locator('[aria-live]').getByText('did not allow copying').waitFor();
    expect(await page.locator('#text').evaluate((field) => field.selectionEnd - field.selectionStart)).toBe(
      LONG.length,
    );
  });
}
