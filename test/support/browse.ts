import { join } from 'node:path';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { listen } from '../../app/publish/build/serve.ts';
import { writeSite } from '../../app/publish/build/write-site.ts';
import { launchChromium } from './chromium.ts';
import { testDir } from './cli.ts';
import { DEMO, publishDemo } from './site.ts';

export const WAIT = { timeout: 20_000 };

export const template = DEMO.discussions[0];

/** More than one page of results. */
export const copies = Array.from({ length: 30 }, (_, at) => ({
  ...template,
  id: `D_copy${at}`,
  number: 101 + at,
  title: `Depot ${at + 1} watch`,
  author: { login: 'copy-example' },
  comments: { nodes: [] },
}));

export const titlesOn = (page) => page.locator('.card:visible h3').allTextContents();

/**
 * Serves a site with the ten-minute cache of GitHub Pages. Playwright's routing would turn the browser's cache off, so
 * faults are made here: `host.intercept(pattern, 'hang' | 'drop' | status | body)` gives the function that ends one.
 */
export function useHost() {
  const host = { asked: [] };
  const rules = new Set();
  const browsers = new Map();
  const errors = [];
  let server = null;
  let serve = null;

  function handle(request, response) {
    host.asked.push(request.url);
    const rule = [...rules].find(({ pattern }) => pattern.test(request.url));
    if (!rule) return serve(request, response);
    if (rule.fault === 'hang') return rule.held.push([request, response]);
    if (rule.fault === 'drop') return request.socket.destroy();
    if (typeof rule.fault === 'number') return response.writeHead(rule.fault).end();
    response.writeHead(200, { 'cache-control': 'max-age=600' }).end(rule.fault);
  }

  beforeAll(async () => {
    const served = await listen(handle, 0);
    server = served.server;
    host.url = `${served.url}market/`;
  });
  afterEach(async () => {
    for (const browser of browsers.values()) for (const context of browser.contexts()) await context.close();
    rules.clear();
    host.asked.length = 0;
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    for (const browser of browsers.values()) await browser.close();
    server?.close();
  });

  host.build = async (options) => {
    const root = testDir();
    const publication = await publishDemo(options);
    await writeSite(async () => publication, {
      out: join(root, 'market'),
      siteUrl: host.url,
      dataOnly: false,
    });
    return { root, skills: publication.index.skills };
  };
  host.deploy = ({ root }) => {
    const files = sirv(root, { maxAge: 600 });
    serve = (request, response) => files(request, response);
  };
  host.intercept = (pattern, fault) => {
    const rule = { pattern, fault, held: [] };
    rules.add(rule);
    return ({ answerHeld = true } = {}) => {
      rules.delete(rule);
      if (answerHeld) for (const held of rule.held) serve(...held);
    };
  };
  host.open = async (address = '', { keepsPages = false, ...options } = {}) => {
    const ignoreDefaultArgs = keepsPages ? ['--disable-back-forward-cache'] : [];
    if (!browsers.has(keepsPages)) browsers.set(keepsPages, await launchChromium({ ignoreDefaultArgs }));
    const page = await (await browsers.get(keepsPages).newContext(options)).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(host.url + address, { waitUntil: 'commit' });
    return page;
  };
  return host;
}
