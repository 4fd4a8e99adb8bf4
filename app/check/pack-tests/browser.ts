import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { ForgeError, messageOf } from '../../../contract/error.ts';
import { findBrowser, HOW_TO_GET_A_BROWSER } from './find-browser.ts';

/** No name or address resolves, which also stops what a page's routes do not see: sockets, workers, prefetching. */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

export const firstLineOf = (error: unknown): string => messageOf(error).split('\n', 1).join('');

export async function launchBrowser(named: string | undefined): Promise<Browser> {
  const executablePath = named ?? findBrowser();
  if (!executablePath || !existsSync(executablePath)) {
    throw new ForgeError(`No browser was found${named ? ` at ${named}` : ''}. ${HOW_TO_GET_A_BROWSER}`);
  }
  try {
    return await chromium.launch({ executablePath, args: NO_NETWORK });
  } catch (error) {
    throw new ForgeError(`${executablePath} did not start (${firstLineOf(error)}). ${HOW_TO_GET_A_BROWSER}`);
  }
}
