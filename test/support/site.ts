import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { beforeReview } from '../../app/cli/demo-market.ts';
import { listen, siteHandler } from '../../app/publish/build/serve.ts';
import { writeSite } from '../../app/publish/build/write-site.ts';
import { loadPublication } from '../../app/publish/load.ts';
import { loadSettings } from '../../app/settings/load.ts';
import { openExport } from '../../app/sources/export.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { sync } from '../../app/sync/sync.ts';
import { launchChromium } from './chromium.ts';
import { ROOT, testDir } from './cli.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const demoFile = (name) => join(ROOT, 'fixtures/demo', name);

export const DEMO = JSON.parse(readFileSync(demoFile('discussions.json'), 'utf8'));
export const DEMO_OPTIONS = ['--config', demoFile('skill-market.yml'), '--catalog', demoFile('catalog.json')];

/** Syncs `discussions` under the demo's settings, into a new store or an old one. */
export async function syncDemo({ discussions = DEMO.discussions, config = {}, store = testDir(), out } = {}) {
  const demo = await loadSettings({
    config: demoFile('skill-market.yml'),
    catalog: demoFile('catalog.json'),
  });
  const settings = { ...demo, config: { ...demo.config, ...config } };
  const folder = testDir({ 'export.json': JSON.stringify({ ...DEMO, discussions }) });
  const storage = directoryStorage(store);
  const uploads = { serverUrl: 'https://github.example', download: async () => ({ status: 'unavailable' }) };
  const whole = await openExport(join(folder, 'export.json'));
  const isNew = !existsSync(join(store, 'store.json'));
  for (const source of isNew ? [beforeReview(whole), whole] : [whole]) {
    expect((await sync({ source, storage, settings, uploads, out })).failure).toBeNull();
  }
  return { store, storage, settings };
}

export async function publishDemo(options) {
  const { storage, settings } = await syncDemo(options);
  return loadPublication(storage, settings);
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(join(folder, '/').length))
    .sort();

/**
 * Builds one site for a whole test file, and serves it on loopback under `path`.
 * A test fails if its page logs an error (a CSP violation is one), opens a dialog or asks another host for anything.
 */
export function useSite(publish, path = '', target = {}) {
  const site = { faults: [] };
  let browser = null;
  let server = null;

  beforeAll(async () => {
    const root = testDir();
    const served = await listen(siteHandler(root), 0);
    server = served.server;
    site.url = new URL(path, served.url).href;
    site.out = join(root, path);
    site.publication = await publish();
    await writeSite(async () => site.publication, {
      out: site.out,
      siteUrl: site.url,
      dataOnly: false,
      ...target,
    });
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(site.faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  site.skill = (number) => site.publication.index.skills.find((skill) => skill.discussionNumber === number);
  site.read = (file) => readFileSync(join(site.out, file), 'utf8');
  site.pages = () => filesIn(site.out).filter((file) => file.endsWith('.html'));
  site.open = async (address = '', options = {}) => {
    const context = await browser.newContext(options);
    await context.route(
      (url) => !url.href.startsWith(site.url),
      (route) => {
        site.faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && site.faults.push(message.text()));
    page.on('pageerror', (error) => site.faults.push(error.message));
    page.on('dialog', (dialog) => site.faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    await page.goto(site.url + address);
    return page;
  };
  return site;
}

/** What axe finds on the page as it stands, in the light and the dark scheme. */
export async function accessibilityFaults(page) {
  await page.evaluate(AXE);
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    // axe would fetch the stylesheets again, for rules that none of ours can break.
    const { violations } = await page.evaluate(() =>
      axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    faults.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    );
  }
  return faults;
}

/** Parses each built page in the browser, and gives what `inspect(document)` makes of it, by file. */
export async function inspectPages(site, inspect) {
  const page = await site.open('llms.txt');
  const sources = JSON.stringify(site.pages().map((file) => [file, site.read(file)]));
  return page.evaluate(
    `${sources}.map(([file, html]) => [file, (${inspect})(new DOMParser().parseFromString(html, 'text/html'))])`,
  );
}

/** The site's own links, scripts, styles and anchors that lead nowhere. */
export async function brokenLinks(site) {
  const found = await inspectPages(site, (page) => ({
    links: [...page.querySelectorAll('[href], [src]')].map(
      (tag) => tag.getAttribute('href') ?? tag.getAttribute('src'),
    ),
    ids: [...page.querySelectorAll('[id]')].map(({ id }) => id),
  }));
  const pages = new Map(found);
  const files = new Set(filesIn(site.out));
  const leadsSomewhere = (from, link) => {
    const url = new URL(link, site.url + from);
    if (url.origin !== new URL(site.url).origin) return /^https?:$/.test(url.protocol);
    const file = decodeURIComponent(
      url.pathname.replace(/\/$/, '/index.html').slice(new URL(site.url).pathname.length),
    );
    return (
      url.href.startsWith(site.url) &&
      files.has(file) &&
      (!url.hash || pages.get(file).ids.includes(url.hash.slice(1)))
    );
  };
  return found.flatMap(([file, { links }]) =>
    links.filter((link) => !leadsSomewhere(file, link)).map((link) => `${file}: ${link}`),
  );
}
