// The step before the install. It spares the rest of the Action an event from another category.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { print } from '../host/output.ts';
import { readEvent } from './event.ts';
import { mayConcernMarket, mayConcernStore } from './relevance.ts';
import { storedState } from './stored-state.ts';

const named = process.env.INPUT_CONFIG?.trim();
const path = named || CONFIG_PATH;
const exists = existsSync(path);
// A named file that is missing is for the next step to report.
const canTell = exists || !named;
const event = readEvent();

async function isElsewhere(configText: string): Promise<boolean> {
  if (mayConcernMarket(event, configText)) return false;
  const state = await storedState(process.env);
  return state !== null && !mayConcernStore(event, configText, state);
}

if (canTell && (await isElsewhere(exists ? readFileSync(path, 'utf8') : ''))) {
  print('This discussion is not in the market, so there is nothing to do.');
  appendFileSync(process.env.GITHUB_OUTPUT ?? '', 'skip=true\nnews=false\nbuild=false\n');
}
