import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Browser, errors } from 'playwright-core';
import { ForgeError } from '../../../contract/error.ts';
import { MAX_NOTE_LENGTH } from '../../../contract/pack/terms.ts';
import { shorten } from '../../../contract/text.ts';
import type { Check, Measurement } from '../../../market/folder/pack-format/index.ts';
import type { UnmeasuredPack } from '../../../market/folder/pack-format/validate.ts';
import { holds } from '../paths.ts';
import { type Materials, perform } from './acts.ts';
import { firstLineOf, launchBrowser } from './browser.ts';
import { awaitDownload } from './download.ts';
import { observe, readsDownload } from './observations.ts';
import { openSession, type Session, settle } from './session.ts';

/** How long a target or a download may take to appear. A page that answers nothing for twice as long has hung. */
export const PATIENCE_MS = 10_000;

const AFTER_A_STEP = [50, 500] as const;
const BEFORE_OBSERVING = [400, 3000] as const;

export interface MeasureOptions {
  /** The tool's folder. */
  tool: string;
  chromium?: string;
  patienceMs?: number;
  onTest?: (test: string) => void;
}

/** Runs a Pack's checks on a tool. It records what it sees, and judges nothing. */
export async function measure(
  pack: UnmeasuredPack,
  options: MeasureOptions,
): Promise<{ runtime: string; tests: Measurement[] }> {
  const tool = resolve(options.tool);
  const materials = materialsOf(pack, tool);
  const browser = await launchBrowser(options.chromium);
  try {
    const tests: Measurement[] = [];
    for (const check of pack.manifest.tests.flatMap((id) => pack.checks.filter(({ test }) => test === id))) {
      options.onTest?.(check.test);
      tests.push(
        await measureTest(browser, check, materials, { tool, patienceMs: options.patienceMs ?? PATIENCE_MS }),
      );
    }
    return { runtime: `Chromium ${browser.version()}`, tests };
  } finally {
    await browser.close();
  }
}

function materialsOf({ manifest, assets }: UnmeasuredPack, tool: string): Materials {
  const name = manifest.runtime.entry ?? 'index.html';
  const entry = resolve(tool, name);
  if (!holds(tool, entry)) throw new ForgeError("The Pack's runtime.entry leads out of the tool's folder.");
  if (!existsSync(entry))
    throw new ForgeError(`${entry} does not exist. Give --tool the folder that holds ${name}.`);
  return {
    entry: pathToFileURL(entry).href,
    asset: (id) => ({
      name: id,
      mimeType: manifest.assets.find((asset) => asset.id === id)?.media_type ?? '',
      buffer: Buffer.from(assets.get(id)?.bytes ?? []),
    }),
  };
}

/** A context of its own gives each test empty storage. */
async function measureTest(
  browser: Browser,
  check: Check,
  materials: Materials,
  { tool, patienceMs }: { tool: string; patienceMs: number },
): Promise<Measurement> {
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en-US', timezoneId: 'UTC' });
  try {
    const observations = await carryOut(check, await openSession(context, tool, patienceMs), materials);
    return { test: check.test, status: 'ran', observations };
  } catch (error) {
    return { test: check.test, status: 'error', note: shorten(firstLineOf(error), MAX_NOTE_LENGTH) };
  } finally {
    await context.close();
  }
}

async function carryOut(
  check: Check,
  session: Session,
  materials: Materials,
): Promise<Record<string, unknown>> {
  const limit = 2 * session.patienceMs;
  let earlierDownloads = 0;
  for (const [index, step] of check.steps.entries()) {
    if (step.act !== 'wait') earlierDownloads = session.downloads.length;
    session.drawnBefore.push(session.drawn.length);
    await attempt(`steps[${index}] (${step.act})`, limit + (step.act === 'wait' ? step.ms : 0), async () => {
      await perform(step, session, materials);
      await settle(session, ...AFTER_A_STEP);
    });
  }
  if (check.observe.some(readsDownload)) await awaitDownload(session, earlierDownloads);
  await attempt('After the last step', limit + BEFORE_OBSERVING[1], async () => {
    await settle(session, ...BEFORE_OBSERVING);
    await Promise.all(session.downloads.map((download) => download.failure()));
  });
  const values: [string, unknown][] = [];
  for (const observation of check.observe) {
    const value = await attempt(`Observation ${observation.id}`, limit, () => observe(observation, session));
    values.push([observation.id, value]);
  }
  return Object.fromEntries(values);
}

/** Names the place of a failure, and gives up on a page that hangs. */
async function attempt<Value>(place: string, limitMs: number, work: () => Promise<Value>): Promise<Value> {
  const timer = new AbortController();
  const hung = sleep(limitMs, undefined, timer).then(() => {
    throw new ForgeError('The tool stopped responding.');
  });
  try {
    return await Promise.race([work(), hung]);
  } catch (error) {
    const late =
      'It did not finish in time: the target is hidden or disabled, lacks that option, or the tool hangs.';
    throw new ForgeError(`${place}: ${error instanceof errors.TimeoutError ? late : firstLineOf(error)}`);
  } finally {
    timer.abort();
  }
}
