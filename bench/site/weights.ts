// What a visitor with an empty cache downloads, gzipped, as Chromium asks for it.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from '../../app/check/pack-tests/find-browser.ts';
import { listen, siteHandler } from '../../app/publish/build/serve.ts';
import { ForgeError } from '../../contract/error.ts';
import type { MarketIndex } from '../../contract/published/market.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';

const QUERIES = 22;

async function kilobytesOf(browser: Browser, site: string, url: string, awaited: string): Promise<number> {
  const page = await browser.newPage();
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(decodeURIComponent(new URL(request.url()).pathname)));
  await page.goto(url);
  await page.waitForSelector(awaited);
  await page.close();
  const files = [...paths].map((path) => readFileSync(join(site, path.replace(/\/$/, '/index.html'))));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

function largestSkillPage(site: string, { skills }: MarketIndex): string {
  const sized = skills.map(({ id }) => ({ id, size: statSync(join(site, id, 'index.html')).size }));
  return `${sized.reduce((largest, page) => (page.size > largest.size ? page : largest)).id}/`;
}

/** The worst of each. A query is a whole title, and its figure includes the Browse page itself. */
export async function measureWeights(site: string): Promise<Record<string, number>> {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new ForgeError('The site benchmark needs Chromium. Install it, or set CHROMIUM_PATH.');
  const index: MarketIndex = JSON.parse(readFileSync(join(site, PATHS.index), 'utf8'));
  const browser = await chromium.launch({ executablePath });
  const { server, url } = await listen(siteHandler(site), 0);
  try {
    const searches: number[] = [];
    for (const { title: q } of index.skills.slice(0, QUERIES)) {
      searches.push(
        await kilobytesOf(
          browser,
          site,
          `${url}?${new URLSearchParams({ q })}`,
          '#found li, #nothing:visible',
        ),
      );
    }
    const skillPageKb = await kilobytesOf(browser, site, url + largestSkillPage(site, index), 'h1');
    return { firstResultKb: Math.max(...searches), skillPageKb };
  } finally {
    await browser.close();
    server.close();
  }
}
