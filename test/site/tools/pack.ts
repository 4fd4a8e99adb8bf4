import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '../../../contract/text.ts';
import { MAX_PACK_BYTES, validatePack } from '../../../market/folder/pack-format/index.ts';
import { testDir } from '../../support/cli.ts';
import { packPath, packText } from '../../support/packs.ts';
import { accessibilityFaults } from '../../support/site.ts';
import { drop, FAKE_TOKEN, stored, verdict } from './support.ts';

const VALID = packText('v2/valid.pack.md');
const BROKEN = packText('v2/bad-hash.pack.md');

/** By keyboard, through the browser's own picker. */
async function choose(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByLabel('Choose a .pack.md file').press('Space');
  await (await chooser).setFiles(file);
}

export function packTests(site) {
  test("a pasted Pack gets the validator's findings and a fix request", async () => {
    const page = await site.open('pack/');
    await page.getByLabel('Paste a Pack').fill(BROKEN);
    await page.getByText('not valid yet').waitFor();
    const { findings } = validatePack(BROKEN);
    expect(await page.locator('#findings code').allInnerTexts()).toEqual(findings.map(({ code }) => code));
    expect(await page.locator('#request').innerText()).toContain(findings[0].message);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a dropped or chosen file is checked byte for byte, up to the limit', async () => {
    const page = await site.open('pack/');
    await drop(page, packPath('v2/bom-crlf.pack.md'));
    await page.getByText(sha256(packText('v2/bom-crlf.pack.md'))).waitFor();
    await choose(page, {
      name: 'big.md',
      mimeType: 'text/plain',
      buffer: Buffer.alloc(MAX_PACK_BYTES + 1, 'a'),
    });
    expect(await page.locator('#findings code').innerText()).toBe('PACK_TOO_LARGE');
    await drop(page, testDir());
    await page.getByText('could not read').waitFor();
  });

  test('the same file is checked anew each time it is chosen', async () => {
    const file = join(testDir({ 'a.pack.md': VALID }), 'a.pack.md');
    const page = await site.open('pack/');
    await choose(page, file);
    await page.getByText('This Pack is valid').waitFor();
    expect(await page.locator('#file').inputValue()).toBe('');
    writeFileSync(file, BROKEN);
    await choose(page, file);
    await page.getByText('not valid yet').waitFor();
    expect(await verdict(page)).not.toContain('is valid');
  });

  test('a file leaves the pasted text, and Back and a reload bring back the verdict of each', async () => {
    const page = await site.open('pack/');
    async function expectKept(words) {
      await expect.poll(() => verdict(page), { timeout: 20_000 }).toMatch(words);
      for (const leave of [() => page.goto(site.url).then(() => page.goBack()), () => page.reload()]) {
        await leave();
        await expect.poll(() => verdict(page), { timeout: 20_000 }).toMatch(words);
        expect(await page.locator('#text').inputValue()).toBe(BROKEN);
      }
    }
    await page.locator('#text').fill(BROKEN);
    await choose(page, packPath('v2/valid.pack.md'));
    await expectKept(/valid\.pack\.md.*This Pack is valid/s);
    await page.getByRole('button', { name: 'Check the pasted text' }).click();
    await expectKept(/pasted text.*not valid yet/s);
  });

  test('a credential is not kept', async () => {
    const page = await site.open('pack/');
    await page.locator('#text').fill(`${VALID}\n${FAKE_TOKEN}`);
    await page.reload();
    await page.getByText('A secret is never kept').waitFor();
    expect(await stored(page)).not.toContain(FAKE_TOKEN);
  });

  test('a checker that never arrives ends with a message, and can be tried again', async () => {
    const page = await site.open('pack/');
    await page.clock.install();
    await page.route('**/worker*.js', () => {}, { times: 1 });
    await Promise.all([page.waitForRequest('**/worker*.js'), page.locator('#text').fill(VALID)]);
    await page.clock.runFor(60_000);
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('This Pack is valid').waitFor();
  });
}
