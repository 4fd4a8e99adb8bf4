// A Pages site outlives its repository's going private. A workflow's token cannot delete it, only deploy over it.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { STAMP_PATH } from '../../contract/published/stamp.ts';
import { paragraphs } from '../../market/text/markdown/builder.ts';
import { print } from '../host/output.ts';
import { type PagesSite, pagesSite } from './pages.ts';
import { presentRepository } from './rerun.ts';
import { reportWarning, writeSummary } from './runner.ts';
import { newStamp, thisAttempt } from './stamp.ts';

const TIMEOUT_MS = 30_000;
const NOT_SERVED = "Pages does not serve a private repository's market.";
const BY_HAND = 'Unpublish the site under Settings, Pages.';

export async function run(): Promise<void> {
  const site = await marketSite().catch((error) => {
    throw new ForgeError(
      `Cannot tell whether the market's Pages site is still public: ${messageOf(error)} If it is: ${BY_HAND}`,
    );
  });
  if (!site) {
    print(NOT_SERVED);
    return writeSummary(paragraphs('### Skill market site', NOT_SERVED));
  }
  const finding = `The market is still public at ${site.url}, where no takedown reaches it.`;
  if (site.isFromBranch)
    throw new ForgeError(
      `${finding} It is served from a branch, so this workflow cannot empty it. ${BY_HAND}`,
    );

  const out = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'skill-market-empty-'));
  writeFileSync(join(out, 'index.html'), '<!doctype html>\n<title>404</title>\n');
  const stamp = newStamp({ state: null, source: null });
  writeFileSync(join(out, STAMP_PATH), stamp);
  setOutput('stamp', stamp);
  setOutput('path', out);
  const notice = `${finding} An empty site is ready to be deployed in its place.`;
  reportWarning(notice);
  writeSummary(paragraphs('### Skill market site', notice));
}

/** Null without a Pages site, and for one that shows the public no market: it may be somebody else's. */
async function marketSite(): Promise<PagesSite | null> {
  const repository = await presentRepository();
  const isPublicAgain = thisAttempt() > 1 && repository.private === false;
  if (isPublicAgain || repository.has_pages === false) return null;
  const pages = await pagesSite();
  if (!pages?.isPublic) return null;
  const { url } = pages;
  const { ok, status, headers } = await fetch(new URL(PATHS.index, url), {
    method: 'HEAD',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!ok && status !== 404) throw new ForgeError(`${url} answered with HTTP ${status}.`);
  const isMarket = ok && headers.get('content-type')?.includes('json');
  return isMarket ? pages : null;
}
