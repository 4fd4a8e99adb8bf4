import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { BrowserContext, Download, Locator, Page, Route } from 'playwright-core';
import { ForgeError } from '../../../contract/error.ts';
import { holds } from '../paths.ts';

/** One test's page, and what has happened in it so far. */
export interface Session {
  page: Page;
  /** How long a target or a download may take to appear. */
  patienceMs: number;
  drawn: string[];
  /** The length of `drawn` when each step began. */
  drawnBefore: number[];
  downloads: Download[];
  pageErrors: number;
  externalRequests: number;
}

const LOCAL = /^(?:file|blob|data):/;

// As text, so that no compiler adds helpers that the page lacks.
const IN_PAGE = `(() => {
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ['fillText', 'strokeText']) {
      const draw = prototype[method];
      prototype[method] = function (...parameters) {
        draw.apply(this, parameters);
        eolgaeDrawn(String(parameters[0]));
      };
    }
  }
  window.eolgaeChanges = 0;
  new MutationObserver(() => {
    eolgaeChanges++;
    for (const details of document.querySelectorAll('details:not([open])')) {
      // Those that share a name would close one another for ever.
      details.removeAttribute('name');
      details.open = true;
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
})()`;

export async function openSession(
  context: BrowserContext,
  tool: string,
  patienceMs: number,
): Promise<Session> {
  const seen = { drawn: [], drawnBefore: [], downloads: [], pageErrors: 0, externalRequests: 0 };
  const session: Session = { ...seen, page: await context.newPage(), patienceMs };
  const watch = (page: Page): Page =>
    page
      .on('download', (download) => session.downloads.push(download))
      .on('websocket', () => session.externalRequests++);
  watch(session.page);
  context
    .on('page', watch)
    .on('weberror', () => session.pageErrors++)
    // The page may be gone by then.
    .on('dialog', (dialog) => dialog.accept(dialog.defaultValue()).catch(() => undefined))
    .on('request', (request) => {
      if (!LOCAL.test(request.url())) session.externalRequests++;
    })
    .setDefaultTimeout(patienceMs);
  await context.route((url) => !isToolsOwn(url, tool), block);
  await context.exposeFunction('eolgaeDrawn', (text: string) => void session.drawn.push(text));
  await context.addInitScript(IN_PAGE);
  return session;
}

/**
 * `aborted` leaves the page as it is, where another error would replace it with an error page.
 * But Chromium asks again for a part of a page that was aborted, and it would be counted twice.
 */
const block = (route: Route): Promise<void> =>
  route.abort(route.request().isNavigationRequest() ? 'aborted' : 'blockedbyclient');

function isToolsOwn(url: URL, tool: string): boolean {
  if (url.protocol !== 'file:') return LOCAL.test(url.protocol);
  return (
    url.host === '' && !/%2f|%5c|%(?![0-9a-f]{2})/i.test(url.pathname) && holds(tool, fileURLToPath(url))
  );
}

export async function locate({ page, patienceMs }: Session, target: string): Promise<Locator> {
  const locator = page.locator(`css=${target}`).first();
  await locator.waitFor({ state: 'attached', timeout: patienceMs }).catch(() => {
    throw new ForgeError(`${target} was not found.`);
  });
  return locator;
}

/** Waits until nothing has changed for `quietMs`. A page that never rests, such as a clock, gets `mostMs`. */
export async function settle(session: Session, quietMs: number, mostMs: number): Promise<void> {
  const state = async (): Promise<string> => {
    // It fails while the page navigates, which is a change too.
    const changes = await session.page.evaluate('window.eolgaeChanges').catch(() => 'navigating');
    return [changes, session.drawn.length, session.downloads.length].join();
  };
  const deadline = performance.now() + mostMs;
  for (let before = '', now = await state(); now !== before && performance.now() < deadline; ) {
    await sleep(quietMs);
    [before, now] = [now, await state()];
  }
}
