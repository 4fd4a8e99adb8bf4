// Each browser context is a window, and Chromium spends half of a window's time on an address bar that no one sees.
import { fileURLToPath } from 'node:url';
import { findBrowser } from '../../../app/check/pack-tests/find-browser.ts';

/** Has the tests, and the commands that they run, start the installed browser through lean-chromium.sh. */
export default function setup(): void {
  const installed = findBrowser();
  if (!installed || process.platform === 'win32') return;
  process.env.INSTALLED_CHROMIUM = installed;
  process.env.CHROMIUM_PATH = fileURLToPath(new URL('lean-chromium.sh', import.meta.url));
}
