import { chromium } from 'playwright-core';
import { describe } from 'vitest';
import { findBrowser } from '../../app/check/pack-tests/find-browser.ts';

/** The browser's executable, or null. */
const CHROMIUM = findBrowser();

if (!CHROMIUM)
  console.warn('Skipping the browser tests: no Chromium found. Install it, or set CHROMIUM_PATH.');

/** `describe`, skipped when there is no browser. */
export const describeInBrowser = describe.skipIf(!CHROMIUM);

export const launchChromium = (options = {}) => chromium.launch({ executablePath: CHROMIUM, ...options });
