import { expect, test } from 'vitest';
import { accessibilityFaults } from '../../support/site.ts';
import { CLIPBOARD, CLOSED_CLIPBOARDS, clipboard } from './support.ts';

export function copyingTests(site) {
  test('a copy is confirmed, also to a screen reader, and the button comes back', async () => {
    const page = await site.open('how-it-works/', CLIPBOARD);
    const box = page.locator('.copyable').last();
    await box.getByRole('button').click();
    await box.locator('[aria-live]').getByText('Copied').waitFor();
    expect(await clipboard(page)).toBe(await box.locator('pre').textContent());
    await box.getByRole('button', { name: 'Copy', exact: true }).waitFor();
  });

  test.each(CLOSED_CLIPBOARDS)('a %s clipboard is reported, and the text selected', async (_, close) => {
    const page = await site.open('how-it-works/');
    await page.evaluate(close);
    const box = page.locator('.copyable').last();
    await box.getByRole('button').click();
    await box.locator('[aria-live]:not(.unseen)').getByText('did not allow copying').waitFor();
    expect(await box.getByRole('button').innerText()).toBe('Copy');
    expect(await page.evaluate(() => String(getSelection()))).toBe(await box.locator('pre').textContent());
    expect(await accessibilityFaults(page)).toEqual([]);
  });
}
