// Spares the API's budget an event from another category.
import { existsSync, readFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { print } from '../host/output.ts';
import { readEvent } from './event.ts';
import { input } from './inputs.ts';
import { mayConcernMarket, mayConcernStore } from './relevance.ts';
import { storedState } from './stored-state.ts';

async function isElsewhere(): Promise<boolean> {
  const named = input('config');
  const path = named ?? CONFIG_PATH;
  // A named file that is missing is for the sync to report.
  if (named && !existsSync(path)) return false;
  const [event, configText] = [readEvent(), existsSync(path) ? readFileSync(path, 'utf8') : ''];
  if (mayConcernMarket(event, configText)) return false;
  const state = await storedState(process.env);
  return state !== null && !mayConcernStore(event, configText, state);
}

export async function run(): Promise<void> {
  if (!(await isElsewhere())) return (await import('./sync-mode.ts')).run();
  print('This discussion is not in the market, so there is nothing to do.');
  setOutput('news', false);
  setOutput('build', false);
}
