import { expect, test } from 'vitest';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { startGitHub } from '../../fixtures/github/index.ts';
import { MAX_SHOWN_BYTES } from '../../site/src/lib/limits.ts';
import { describeInBrowser } from '../support/chromium.ts';
import { accessibilityFaults, brokenLinks, filesIn, inspectPages, useSite } from '../support/site.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

const OWNED = '<img data-owned src="https://tracker.example/x" onerror="alert(1)">';
const GUIDE = `# Sheet check

Read [the notes](references/메모%20A.md#top), run \`scripts/check.py\`, and see [the steps](#steps).

> [!WARNING]
> Work on a copy.

#### Steps

- [x] Open the sheet
- [ ] List the errors

| Error | Means |
| --- | ---: |
| \`#REF\` | A cell is gone | so restore it |

\`\`\`python title="check"
print("</code></pre>${OWNED}")
\`\`\`

<details><summary>More</summary>${OWNED}</details>

<!-- a comment that an agent reads -->

![a chart](https://tracker.example/chart.png "its title") [run](javascript:alert(1)) [up](../../propose/)
[https://github.com/acme](https://elsewhere.example/) [logo](assets/logo.svg)

[unused]: https://elsewhere.example/unused
`;
const FIRST = {
  'SKILL.md': skillFile(GUIDE, 'allowed-tools: Bash(python:*)\n'),
  'scripts/check.py': `${Array.from({ length: 20 }, (_, at) => `print(${at})`).join('\n')}\n`,
  'references/메모 A.md': `# Notes\n\n[Back](../SKILL.md) ${OWNED}\n`,
  'references/old.txt': 'Retired advice\n',
  'references/windows.txt': 'one\ntwo\n',
  'assets/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" data-owned=""><script>alert(1)</script></svg>',
  'assets/page.html': `</span></pre>${OWNED}`,
  'assets/data.bin': new Uint8Array([0, 1, 2, 3]),
  'assets/large.csv': '1,2,3,4\n'.repeat(MAX_SHOWN_BYTES / 8 + 1),
};
const { 'references/old.txt': _, ...kept } = FIRST;
const SECOND = {
  ...kept,
  'scripts/check.py': FIRST['scripts/check.py'].replace('print(10)', 'print("ten")'),
  'references/new.txt': 'Fresh advice\n',
  'references/windows.txt': 'one\r\ntwo\r\n',
};

describeInBrowser("a skill's own pages", () => {
  const threads = {};

  async function publish() {
    const market = await documentMarket({}, {}, startGitHub);
    const revise = (thread, text) => market.event(thread.edit(text));
    const say = (thread, login, command) => thread.comment(login, `/market ${command}`);

    threads.whole = await market.draft(market.upload(FIRST), { title: 'Sheet check' });
    await market.command(threads.whole, 'allow r1');
    say(threads.whole, 'bo', 'reviewed r1');
    await market.command(threads.whole, 'runnable r1');
    await revise(threads.whole, market.upload(SECOND));
    await market.command(threads.whole, 'allow r2');
    say(threads.whole, 'cy', 'reviewed r2');
    say(threads.whole, 'max', 'curated r2');
    await market.event(threads.whole);
    await revise(
      threads.whole,
      market.upload({ ...SECOND, 'SKILL.md': `${FIRST['SKILL.md']}\nThen rest.\n`, 'run.sh': 'ls\n' }),
    );
    await market.command(threads.whole, 'allow r3');

    threads.lowered = await market.draft(skillFile('Ask the owner.'), { title: 'Lowered' });
    await market.command(threads.lowered, 'curated r1');
    await revise(threads.lowered, skillFile('Ask nobody.'));
    await market.command(threads.lowered, 'curated r2');
    await revise(threads.lowered, skillFile('Ask the team.'));
    await market.command(threads.lowered, 'runnable r3');
    await market.command(threads.lowered, 'yank v2 It skips the owner');

    for (const takedown of ['withdraw', 'blocked']) {
      threads[takedown] = await market.draft(skillFile(`Sort by ${takedown}.`), { title: takedown });
      await market.command(threads[takedown], 'curated r1');
      await market.command(threads[takedown], `deprecated #${threads.whole.number}`);
      await market.command(threads[takedown], `${takedown} It loses rows`);
    }
    threads.draft = await market.draft(
      market.upload({ 'SKILL.md': skillFile('This is a **long** story.'), 'a.txt': 'a' }),
      {
        title: 'Upload',
      },
    );
    threads.odd = await market.draft(
      market.upload({
        'SKILL.md': skillFile(
          `${'W'.repeat(500)}\n\n${'- '.repeat(15)}deep\n\n${'> '.repeat(30)}deeper`,
        ).replace('xlsx', 'xlsx\u{E0068}'),
        [`${'a'.repeat(150)}.md`]: 'Long',
        'a#b%20.txt': 'Signs',
        'index.html': '',
      }),
      { title: 'W'.repeat(200) },
    );
    await market.command(threads.odd, 'allow r1');
    await market.command(threads.odd, 'curated r1');
    await revise(threads.odd, market.link('skill.zip', new Uint8Array([80, 75, 3, 4, 1])));
    await market.github.close();
    const publication = await loadPublication(directoryStorage(market.store), market.settings);
    const index = JSON.parse(publication.files.get('marketIndex.json'));
    index.meta.installBranch = 'skills';
    publication.files.set('marketIndex.json', JSON.stringify(index));
    return publication;
  }

  // As a large market is, by two processes.
  const site = useSite(publish, 'market/', { sharedFrom: 1 });
  const entry = (name) => site.skill(threads[name].number);
  const open = (name, rest = '', options = {}) => site.open(`${entry(name).id}/${rest}`, options);
  const textOf = (page) => page.locator('main').innerText();
  async function openFile(path, name = 'whole', rest = '') {
    const page = await open(name, rest);
    await page.locator('#files').getByRole('link', { name: path }).click();
    await page.waitForURL('**/files/*/');
    return page;
  }

  test('it leads with the warning, the purpose, one command, the powers and the document', async () => {
    const text = await textOf(await open('whole'));
    const order = [
      'Pending review',
      entry('whole').description,
      'npx skills add',
      'It holds code',
      'Work on a copy',
    ];
    const places = order.map((words) => text.indexOf(words));
    expect(places).toEqual([0, ...places.slice(1).sort((a, b) => a - b)]);
    expect(places).not.toContain(-1);
    expect(text).not.toContain('/plugin install');
  });

  test('the document has its code, table, alert and tasks, and hides none of its source', async () => {
    const shown = (await open('whole')).locator('.document');
    expect(await shown.locator('td').allInnerTexts()).toEqual(['#REF', 'A cell is gone | so restore it']);
    expect(await shown.locator('blockquote p').allInnerTexts()).toEqual(['Warning', 'Work on a copy.']);
    expect(await shown.getByRole('checkbox').evaluateAll((all) => all.map(({ checked }) => checked))).toEqual(
      [true, false],
    );
    expect(await shown.locator('pre code').allTextContents()).toEqual([
      'allowed-tools: Bash(python:*)',
      `print("</code></pre>${OWNED}")`,
    ]);
    const text = await shown.innerText();
    for (const words of [
      '<details><summary>More',
      '<!-- a comment that',
      'its title',
      '[unused]: https',
      'title="check"',
    ])
      expect(text).toContain(words);
    expect(text).toContain('run (javascript:alert(1)) up (../../propose/)');
    expect(text).toContain('https://github.com/acme (elsewhere.example)');
  });

  test('a link leads to http(s), a heading or a file of the skill, and an image is a link', async () => {
    const page = await open('whole');
    const targets = await page.locator('.document a').evaluateAll((all) => all.map(({ href }) => href));
    const file = (path) =>
      page
        .locator('#files')
        .getByRole('link', { name: path })
        .evaluate(({ href }) => href);
    expect(targets.filter((href) => href !== 'https://tracker.example/x')).toEqual([
      await file('references/메모 A.md'),
      await file('scripts/check.py'),
      `${page.url()}#doc-steps`,
      'https://tracker.example/chart.png',
      'https://elsewhere.example/',
      await file('assets/logo.svg'),
    ]);
    expect(await brokenLinks(site)).toEqual([]);
  });

  test('hostile documents and files stay text on every page, and none is served as itself', async () => {
    const found = await inspectPages(
      site,
      (page) => page.querySelectorAll('[data-owned], main img, main svg script').length,
    );
    expect(found.filter(([, count]) => count > 0)).toEqual([]);
    for (const path of ['assets/page.html', 'assets/logo.svg'])
      expect(await (await openFile(path)).locator('.source').textContent()).toBe(`${FIRST[path]}\n`);
    expect(filesIn(site.out).filter((path) => /logo|page\.html|check\.py/.test(path))).toEqual([]);
  });

  test('the source is one click away, and is what is installed, with JavaScript or without', async () => {
    const installed = site.read(`versions/${entry('whole').id}/2.md`);
    const page = await open('whole');
    await page.getByRole('link', { name: 'Source' }).click();
    expect(await page.locator('.source').textContent()).toBe(installed);
    expect(await page.locator('[data-owned]').count()).toBe(0);
    await page.getByRole('link', { name: 'Rendered' }).click();
    await page.locator('.document table').waitFor();

    const plain = await open('whole', '', { javaScriptEnabled: false });
    await plain.getByRole('link', { name: 'Source' }).click();
    await plain.waitForURL('**/2.md');
    expect(await plain.locator('pre').textContent()).toBe(installed);
  });

  test.each([
    ['scripts/check.py', 'print("ten")'],
    ['references/메모 A.md', 'Notes\n\nBack (../SKILL.md) <img'],
    ['assets/data.bin', 'not text'],
    ['assets/large.csv', '1 MB'],
    ['assets/large.csv', 'too large'],
  ])('the page of %s says %j', async (path, words) => {
    expect(await textOf(await openFile(path))).toContain(words);
  });

  test('an unaccepted upload shows its SKILL.md, and says where its other files are', async () => {
    const page = await open('draft');
    expect(await page.locator('.document strong').innerText()).toBe('long');
    expect(await page.locator('#contract, #install').count()).toBe(0);
    await page.getByRole('link', { name: 'Source' }).click();
    expect(await page.locator('.source').textContent()).toContain('This is a **long** story.');
    expect(await textOf(await openFile('a.txt', 'draft'))).toContain('only once they are accepted');
  });

  const changesOn = (page) =>
    page
      .locator('.change')
      .evaluateAll((all) =>
        all.map((change) => [
          [...change.querySelectorAll('code, .chip')].map(({ textContent }) => textContent).join(' '),
          ...[...change.querySelectorAll('ins, del, p + p')].map(({ textContent }) => textContent),
        ]),
      );

  test('versions differ file by file', async () => {
    const page = await open('whole', 'history/');
    expect(await changesOn(page)).toEqual([
      ['references/new.txt added', 'Added:Fresh advice'],
      ['references/old.txt removed', 'Removed:Retired advice'],
      ['references/windows.txt changed', 'Only its line endings or its encoding differ.'],
      ['scripts/check.py changed', 'Removed:print(10)', 'Added:print("ten")'],
    ]);
    expect(await page.locator('.changed-lines small').allInnerTexts()).toEqual([
      '7 unchanged lines',
      '6 unchanged lines',
    ]);
  });

  test("a pending revision differs only by its author's changes", async () => {
    expect(await changesOn(await open('whole'))).toEqual([
      ['SKILL.md changed', 'Added:', 'Added:Then rest.'],
      ['run.sh added', expect.stringContaining('only once they are accepted')],
    ]);
  });

  test('a pending package that cannot be read says why, and is not said to remove the files', async () => {
    const text = await (await open('odd')).locator('#pending').innerText();
    expect(text).toMatch(/nothing to compare.+Skill files: The archive is damaged/s);
    expect(text).not.toMatch(/removed/i);
  });

  test('on a phone no nesting pushes words out of the document', async () => {
    const page = await open('odd', '', { viewport: { width: 320, height: 640 } });
    for (const words of ['deep', 'deeper']) {
      const { x, width } = await page.locator('.document').getByText(words, { exact: true }).boundingBox();
      expect([x + width < 320, width > 60]).toEqual([true, true]);
    }
  });

  test("a task's box stands before its words", async () => {
    const task = (await open('whole')).locator('.task').first();
    const [box, item] = [await task.getByRole('checkbox').boundingBox(), await task.boundingBox()];
    expect(box.x + box.width).toBeLessThanOrEqual(item.x);
  });

  test('what cannot be seen in a description is marked', async () => {
    expect(await (await open('odd')).locator('.intent mark').allInnerTexts()).toEqual(['U+E0068']);
  });

  test('an earlier version tells its own people, files and powers, and nothing of what is pending', async () => {
    const text = await textOf(await open('whole', 'v1/'));
    expect(text).toMatch(/^This is version 1\. Version 2 has replaced it/);
    expect(text).toMatch(/Accepted by\s+mara · r1/);
    for (const words of ['It holds code', 'references/old.txt', `skills/${entry('whole').name}/v1/`])
      expect(text).toContain(words);
    expect(text.match(/\b(?:bo|cy|max)\b|Pending|still shows/g).filter((word) => word !== 'bo')).toEqual([]);
    expect(await textOf(await openFile('scripts/check.py', 'whole', 'v1/'))).toContain('print(10)');
  });

  test('the history names every review that the overview does', async () => {
    const reviewed = async (rest) =>
      (await open('whole', rest)).locator('dt:text-is("Reviewed by") + dd a').allInnerTexts();
    expect([await reviewed(''), await reviewed('v1/'), await reviewed('history/')]).toEqual([
      ['cy'],
      ['bo'],
      ['cy', 'bo'],
    ]);
  });

  test('a version with more trust than its skill has now is not offered, and says so', async () => {
    const page = await open('lowered', 'v1/');
    expect(await page.locator('#install').count()).toBe(0);
    expect(await page.locator('#reach').innerText()).toContain('cannot be installed');
    expect(await page.locator('#reach').getAttribute('data-tone')).toBe('marketRunnable');
  });

  test('a yanked version says why, and names the one to use', async () => {
    expect(await textOf(await open('lowered', 'history/'))).toMatch(
      /Version 2\s+Yanked\s.+\s+Reason given: It skips the owner\s+Use instead: Version 3/s,
    );
  });

  test.each(['withdraw', 'blocked'])(
    'after `%s`, the page says why and still names the successor',
    async (name) => {
      const note = (await open(name)).getByRole('note').first();
      expect(await note.innerText()).toMatch(/It loses rows\s+Use instead: Sheet check/);
      expect(await note.getByRole('link').getAttribute('href')).toBe(`/market/${entry('whole').id}/`);
    },
  );

  test('each client has a tab, the keyboard moves between them, and the next page remembers', async () => {
    const page = await open('whole');
    const command = () => page.locator('#install pre:visible').innerText();
    expect(await page.locator('#install label').allInnerTexts()).toEqual([
      'Any agent',
      'Claude Code',
      'GitHub CLI',
      'Codex',
      'Copilot CLI',
      'Gemini CLI',
    ]);
    await page.getByRole('radio', { name: 'Any agent' }).focus();
    await page.keyboard.press('ArrowRight');
    expect(await command()).toContain(`/plugin install ${entry('whole').name}@`);
    await page.goto(`${site.url}${entry('whole').id}/v1/`);
    expect(await command()).toContain('npx skills add');
    await page.goto(`${site.url}${entry('lowered').id}/`);
    expect(await command()).toContain(`/plugin install ${entry('lowered').name}@`);
  });

  test('without JavaScript the tabs still work', async () => {
    const page = await open('whole', '', { javaScriptEnabled: false });
    await page.getByRole('radio', { name: 'Codex' }).check();
    expect(await page.locator('#install pre:visible').innerText()).toMatch(/^codex plugin/);
  });

  test.each([
    ['the overview', () => open('whole')],
    ['the history', () => open('whole', 'history/')],
    ['a yanked version', () => open('lowered', 'history/')],
    ['long words and deep lists', () => open('odd')],
    ['a long file name', () => openFile('aaaa', 'odd')],
    ['a script', () => openFile('scripts/check.py')],
    ['a reference', () => openFile('references/메모 A.md')],
  ])('%s passes axe, and fits a phone', async (_, opened) => {
    const page = await opened();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
