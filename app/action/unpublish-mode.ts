// A Pages site outlives its repository's going private. A workflow's token cannot delete it, only deploy over it.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { paragraphs } from '../../market/text/markdown/builder.ts';
import { print } from '../host/output.ts';
import { NotFoundError } from '../sources/github/failures.ts';
import { readEvent } from './event.ts';
import { restAccess } from './inputs.ts';
import { reportWarning, writeSummary } from './runner.ts';

const TIMEOUT_MS = 30_000;
const NOT_SERVED = 'Pages does not serve the market.';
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
  setOutput('path', out);
  const notice = `${finding} An empty site is ready to be deployed in its place.`;
  reportWarning(notice);
  writeSummary(paragraphs('### Skill market site', notice));
}

/** Null without a Pages site, and for one that shows the public no market: it may be somebody else's. */
async function marketSite(): Promise<{ url: string; isFromBranch: boolean } | null> {
  if (readEvent().repository?.has_pages === false) return null;
  const { client, owner, repo } = restAccess();
  const pages = await client.request('GET /repos/{owner}/{repo}/pages', { owner, repo }).catch((error) => {
    if (error instanceof NotFoundError) return null;
    throw error;
  });
  if (!pages?.data.html_url || pages.data.public === false) return null;
  const url = pages.data.html_url.replace(/\/?$/, '/');
  const { ok, status, headers } = await fetch(new URL(PATHS.index, url), {
    method: 'HEAD',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!ok && status !== 404) throw new ForgeError(`${url} answered with HTTP ${status}.`);
  const isMarket = ok && headers.get('content-type')?.includes('json');
  return isMarket ? { url, isFromBranch: pages.data.build_type === 'legacy' } : null;
}
