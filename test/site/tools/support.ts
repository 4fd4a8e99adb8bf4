export const FAKE_TOKEN = ['ghp', 'aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5'].join('_');
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export const settled = (page) => page.locator('#draft[data-settled]').waitFor();
export const verdict = (page) => page.getByRole('status').innerText();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]));

export const prefilled = async (page) =>
  Object.fromEntries(new URL(await page.locator('#open').getAttribute('href')).searchParams);

export async function propose(site, title, text, options) {
  const page = await site.open('propose/', options);
  await page.locator('#title').fill(title);
  await page.locator('#text').fill(text);
  await settled(page);
  return page;
}

/** Clicks the link, with its trip to GitHub called off. */
export async function clickOpen(page) {
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault(), { once: true }));
  await page.locator('#open').click();
}

/** Drops files or folders of the disk, as a file manager does. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 200, data });
}

/** Two ways to have no clipboard, to run in the page. */
export const CLOSED_CLIPBOARDS = [
  [
    'refused',
    () => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    },
  ],
  ['missing', () => delete Navigator.prototype.clipboard],
];
