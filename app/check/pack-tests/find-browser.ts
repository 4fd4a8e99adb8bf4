import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'microsoft-edge'];

const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export const HOW_TO_GET_A_BROWSER =
  'Install Chromium or Chrome (on Debian: apt-get install chromium; anywhere: npx playwright-core install chromium), ' +
  'or name one with --chromium PATH or CHROMIUM_PATH.';

/** The executable of a Chromium-based browser. CHROMIUM_PATH, when set, is the only place looked at. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | null {
  const folders = env.PATH?.split(delimiter).filter(Boolean) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const candidates = env.CHROMIUM_PATH
    ? [env.CHROMIUM_PATH]
    : [chromium.executablePath(), ...onPath, ...INSTALLED];
  return candidates.find((path) => existsSync(path)) ?? null;
}
