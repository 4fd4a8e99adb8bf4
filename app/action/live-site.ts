// Pages may report success and keep the old site, so only the site itself can say what it serves.
import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { type BuildStamp, parseStamp, STAMP_PATH } from '../../contract/published/stamp.ts';
import { paragraphs } from '../../market/text/markdown/builder.ts';
import { print } from '../host/output.ts';
import { normaliseSiteUrl } from '../publish/build/site-url.ts';
import { FIRST_WAIT_MS } from '../sources/github/retries.ts';
import { gitHubAccess } from './inputs.ts';
import { reportWarning, writeSummary } from './runner.ts';

/** Pages' cache keeps a file for ten minutes, whatever the query string. */
export const PAST_THE_CACHE_MS = 660_000;
const POLL_MS = 5000;
const TIMEOUT_MS = 15_000;

const PRIVATE_SITE =
  'Not checked: this Pages site is private, and a workflow cannot read it. After a takedown, look at the site yourself.';

/** Asks until there is an answer. Undefined if there is none in time. */
export async function poll<Answer>(
  patienceMs: number,
  ask: () => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  const scale = (gitHubAccess().retryMs ?? FIRST_WAIT_MS) / FIRST_WAIT_MS;
  for (let leftMs = patienceMs; ; ) {
    const started = performance.now();
    const answer = await ask();
    leftMs -= performance.now() - started + POLL_MS;
    if (answer !== undefined || leftMs < 0) return answer;
    await sleep(POLL_MS * scale);
  }
}

export async function servedStamp(site: string): Promise<BuildStamp | null> {
  const response = await fetch(site + STAMP_PATH, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  if (!response.ok && response.status !== 404) throw new ForgeError(`HTTP ${response.status}`);
  return parseStamp(text);
}

function verdictOn(served: BuildStamp | null, expected: BuildStamp | null): string | undefined {
  if (served?.build === expected?.build)
    return expected ? 'serves this build' : 'serves no build of the market';
  return served && expected && served.builtAt > expected.builtAt ? 'already serves a later build' : undefined;
}

/** Throws unless the site comes to serve `expected`, or no build if that is null. */
export async function checkLiveSite(
  address: string,
  expected: BuildStamp | null,
  patienceMs: number,
): Promise<void> {
  const site = normaliseSiteUrl(address);
  let found = '';
  const verdict = await poll(patienceMs, async () => {
    try {
      const served = await servedStamp(site);
      found = served ? `it serves the build of ${served.builtAt.slice(0, 24)}` : `it has no ${STAMP_PATH}`;
      return verdictOn(served, expected);
    } catch (error) {
      found = `it cannot be read (${messageOf(error)})`;
    }
  });
  if (!verdict) {
    throw new ForgeError(
      `${site} does not serve what this run deployed: ${found}. A takedown may not have reached the site. ` +
        'Start the workflow with "Run workflow". If that fails too, unpublish the site under Settings, Pages.',
    );
  }
  print(`${site} ${verdict}.`);
  writeSummary(paragraphs('### Skill market site', `${site} ${verdict}.`));
}

export function reportUnchecked(): void {
  reportWarning(PRIVATE_SITE);
  writeSummary(paragraphs('### Skill market site', PRIVATE_SITE));
}
