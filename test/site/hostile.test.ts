import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/chromium.ts';
import { brokenLinks, filesIn, inspectPages, publishDemo, useSite } from '../support/site.ts';

// It parses as a URL and holds `&`, the one kind of attribute value that Astro 5 leaves unescaped.
const HOSTILE = `https://x.example/../?&"'></title></script></textarea>]]><img data-owned src=x onerror=alert(1)>\u0008`;
const URLS = ['javascript:alert(1)', 'https://x"data-owned=".example/?&"data-owned="'];

/** Keys whose values the Forge makes itself, from a closed set or by a fixed rule. */
const MADE =
  /^(schemaVersion|snapshotType|source\w*|language|trustTier|state|revision\w*|requestedState|assurance|kind|verdict|type|status|format|outcome|role|rule|place|effects?|powers|requires|missingGrounds|digest|sha256|pack|\w*[pP]ath|at|\w+At|pendingSince)$/;

/** Every other text in a published file becomes hostile: titles, fields, logins, callers and addresses. */
function spoil(value, key = '') {
  if (Array.isArray(value)) return value.map((item) => spoil(item, key));
  if (value && typeof value === 'object') {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, spoil(item, name)]));
  }
  if (typeof value !== 'string' || value.startsWith('market.')) return value;
  if (/urls?$/i.test(key)) return URLS[value.length % URLS.length];
  if (key === 'missingDetails') return value + HOSTILE;
  return MADE.test(key) || (key === 'name' && /^[a-z0-9-]+$/.test(value)) ? value : HOSTILE + value;
}

async function publishHostile() {
  const publication = await publishDemo({ config: { language: 'ko' } });
  for (const [hash, bytes] of publication.contents)
    publication.contents.set(
      hash,
      Buffer.from(`${HOSTILE}\n${Buffer.from(bytes)}\n[${HOSTILE}](${URLS[1]})`),
    );
  for (const [path, content] of publication.files) {
    if (!/^(market\w+|catalog|versions\/.+)\.json$/.test(path)) continue;
    const data = JSON.parse(Buffer.from(content).toString());
    // With no catalogue to check them against, hostile callers get pages of their own.
    if (path === 'catalog.json') data.meta.configured = false;
    if (path === 'marketIndex.json') {
      Object.assign(data.skills[0], {
        brokenCallers: ['gone'],
        sourceStatus: 'missing',
        importGaps: ['criteria'],
      });
      data.skills[0].verifications = data.skills[0].verifications.map((report) => ({
        ...report,
        verdict: 'Fail',
      }));
    }
    const spoilt = spoil(data);
    for (const { files = [] } of spoilt.skills ?? [spoilt]) {
      for (const file of files) file.path += file.path === 'SKILL.md' ? '' : HOSTILE;
    }
    publication.files.set(path, JSON.stringify(spoilt));
  }
  return publication;
}

describeInBrowser('a Korean site in which every text is hostile', () => {
  const site = useSite(publishHostile, '스킬 마켓/');

  test('it stays text on every page', async () => {
    const found = await inspectPages(site, (page) => ({
      language: page.documentElement.lang,
      injected: page.querySelectorAll('[data-owned], [onerror], script:not([src])').length,
      shown: page.body.textContent.includes('<img data-owned'),
    }));
    expect(found.length).toBeGreaterThan(60);
    for (const [file, facts] of found)
      expect(facts, file).toEqual({ language: 'ko', injected: 0, shown: true });
  });

  test('no link runs a script, and no name becomes a path', async () => {
    expect(await brokenLinks(site)).toEqual([]);
    expect(filesIn(site.out).filter((path) => /[<>"?]/.test(path))).toEqual([]);
  });

  test('the ledger tells a verdict in Korean', () => {
    expect(site.read(`${site.skill(1).id}/history/index.html`)).toContain('판정: 통과');
  });

  test('every warning is shown, the gravest first', async () => {
    const page = await site.open(`${site.publication.index.skills[0].id}/`);
    expect(await page.locator('[role="note"] strong').allInnerTexts()).toEqual([
      '사라진 호출자.',
      '검증 실패.',
      '원본 토론 없음.',
      '빈 항목이 있는 이관본.',
    ]);
  });

  test('it stays text in search results, in filters and in the query', async () => {
    const page = await site.open(`?${new URLSearchParams({ q: HOSTILE, tag: HOSTILE })}`);
    expect(await page.locator('#found h3').first().textContent()).toContain('<img data-owned');
    await page.getByLabel('호출자').focus();
    await page.locator('#caller-values option').first().waitFor({ state: 'attached' });
    expect(await page.locator('[data-owned]').count()).toBe(0);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('the workers load under this sub-path', async () => {
    const page = await site.open('propose/');
    await page.locator('#text').fill(`## 입력\n- \`${HOSTILE}\``);
    await page.locator('#fields').getByText('data-owned').first().waitFor();
    expect(await page.locator('[data-owned]').count()).toBe(0);
  });

  test('the feed is well-formed, and its HTML is only text', async () => {
    const page = await site.open('llms.txt');
    const feed = await page.evaluate((xml) => {
      const parse = (text, type) => new DOMParser().parseFromString(text, type);
      const atom = parse(xml, 'application/xml');
      const bodies = [...atom.querySelectorAll('[type="html"]')].map(
        (part) => parse(part.textContent, 'text/html').body,
      );
      return {
        errors: atom.querySelectorAll('parsererror, img').length,
        elements: bodies.flatMap((body) => [...body.children]).length,
        first: bodies[0].textContent,
      };
    }, site.read('feed.xml'));
    expect(feed).toEqual({ errors: 0, elements: 0, first: expect.stringContaining(HOSTILE.slice(0, -1)) });
  });
});
