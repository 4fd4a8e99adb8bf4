import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { runCli, testDir } from '../support/cli.ts';
import { accessibilityFaults, DEMO, publishDemo, syncDemo, useSite } from '../support/site.ts';
import { skillFile } from '../support/skills.ts';

const RETITLED = '2026-05-20T10:00:00Z';

/** The demo, then a run in which two skills have new titles, and only the first thread says when. */
async function publishChanged() {
  const { store } = await syncDemo();
  const discussions = structuredClone(DEMO.discussions);
  Object.assign(discussions[0], { title: 'Find stuck parcels', updatedAt: RETITLED });
  Object.assign(discussions[1], { title: '발주할 상품 찾기', updatedAt: undefined });
  return publishDemo({ store, discussions });
}

const rowsOf = (page) =>
  page.locator('ol[reversed] > li').evaluateAll((rows) =>
    rows.map((row) => ({
      at: row.querySelector('time').dateTime,
      text: [...row.children].map(({ textContent }) => textContent.trim()).join(' '),
    })),
  );

describe('the demo', () => {
  const site = useSite(publishChanged);
  const ledgerOf = (number) => site.open(`${site.skill(number).id}/history/`, { javaScriptEnabled: false });

  test('every ledger is whole and newest first', async () => {
    const page = await site.open();
    for (const { id, history } of site.publication.index.skills.filter(({ status }) => status === 'active')) {
      await page.goto(`${site.url}${id}/history/`);
      const times = (await rowsOf(page)).map(({ at }) => at);
      expect(times, id).toEqual(
        history
          .map(({ at }) => at)
          .sort()
          .reverse(),
      );
    }
  });

  test('a new title has its own date, or says that it is no earlier than one', async () => {
    expect((await rowsOf(await ledgerOf(1)))[0]).toEqual({
      at: RETITLED,
      text: expect.stringMatching(/^New revision r\d Changed: title May 20, 2026 or earlier$/),
    });
    const [newest, before] = await rowsOf(await ledgerOf(2));
    expect(newest.text).toMatch(/Changed: title .* or later$/);
    expect(newest.at >= before.at).toBe(true);
  });

  test('a credit says to whom and as what, and a verification its verdict', async () => {
    const { skills } = site.publication.index;
    const withEvent = (name) => skills.find(({ history }) => history.some(({ event }) => event === name));
    const textOf = async (skill) =>
      (await rowsOf(await ledgerOf(skill.discussionNumber))).map(({ text }) => text).join('\n');
    const credited = withEvent('credit');
    expect(await textOf(credited)).toContain(
      `Give credit To ${credited.credits.implementer[0]}, as implementer`,
    );
    expect(await textOf(withEvent('verification'))).toMatch(/Verification r\d Verdict: \w+/);
  });

  test('the queue leads with the most wanted, and says which waits are only bounded', async () => {
    const page = await site.open('queue/', { viewport: { width: 320, height: 700 } });
    expect(await page.locator('h2').first().innerText()).toBe('Most wanted');
    expect(await page.locator('#mostWanted li').first().innerText()).toMatch(
      /29 upvotes\s+Something for gift wrapping season\?\s+Missing/,
    );
    expect(await page.locator('#pendingReview').innerText()).toMatch(
      /34 upvotes\s+since May 20, 2026 or earlier/,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('the guide tells of the contract and the catalogue, and the menu of the graph', async () => {
    const text = await (await site.open('how-it-works/')).locator('body').innerText();
    for (const said of ['states a contract', 'builtin catalogue first', 'Builtin candidate', 'Graph'])
      expect(text).toContain(said);
  });
});

describe('a market with no catalogue', () => {
  const site = useSite(async () => {
    const cwd = testDir();
    const [discussion] = DEMO.discussions;
    const discussions = [
      {
        ...discussion,
        body: skillFile(
          '## Steps\n\n1. Run `go.mod` through the checker.\n2. Call `console.error` on a fault.\n',
        ),
        comments: [],
      },
    ];
    writeFileSync(join(cwd, 'export.json'), JSON.stringify({ ...DEMO, discussions }));
    await runCli(['sync', '--from', 'export.json', '--store', 'store'], { cwd });
    return loadPublication(directoryStorage(join(cwd, 'store')), { config: DEFAULT_CONFIG, catalog: null });
  });

  test('speaks of no contract, catalogue or graph', async () => {
    const page = await site.open('how-it-works/');
    const text = await page.locator('body').innerText();
    expect(text).toContain('complete as posted');
    expect(text).not.toMatch(/contract|builtin|catalogue|graph/i);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(site.skill(1).executionPlan.map(({ engine }) => engine)).toContain('console.error');
    expect(site.pages().filter((file) => file.startsWith('caller/'))).toEqual([]);
    expect(site.read('sitemap.xml')).not.toContain('graph/');
    expect(await (await site.open('graph/')).locator('main').innerText()).toContain('has no catalogue');
  });
});
