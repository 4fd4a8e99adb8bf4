import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directoryStorage } from '../../app/store/directory.ts';
import { gitStorage } from '../../app/store/git.ts';
import { startCli, testDir } from '../support/cli.ts';
import { checkoutWithOrigin } from '../support/git.ts';
import { testMarket } from '../support/market.ts';
import { CATALOG } from '../support/proposals.ts';
import { rounds } from './acts.ts';
import { History, IS_LONG } from './history.ts';

const KILLS_A_HISTORY = IS_LONG ? 5 : 3;

/** Counted from a request, so that kills land in the run's work and not in Node's start. */
const moment = fc.noBias(fc.record({ request: fc.integer({ min: 1, max: 4 }), delayMs: fc.nat(250) }));

const STORES = {
  directory: (market) => ({
    storage: directoryStorage(market.store),
    args: ['--store', market.store],
    cwd: testDir(),
  }),
  git() {
    const { dir, origin } = checkoutWithOrigin();
    return {
      storage: gitStorage({ remote: origin, branch: 'skill-market' }),
      args: ['--branch', 'skill-market'],
      cwd: dir,
    };
  },
};

/** Whether the run was still going when the signal came. */
async function killedAt({ request, delayMs }, github, start) {
  const { child, done } = start();
  let seen = 0;
  github.onRequest = () => {
    if (++seen === request) sleep(delayMs).then(() => child.kill('SIGKILL'));
  };
  const [, signal] = await once(child, 'exit');
  await done;
  return signal === 'SIGKILL';
}

describe.each(Object.keys(STORES))('SIGKILL at random moments, on the %s store', (name) => {
  const seeds = Array.from({ length: IS_LONG ? 10 : 1 }, (_, index) => index + 1);

  test.each(seeds)(`${KILLS_A_HISTORY} kills from seed %i lose nothing`, async (seed) => {
    const market = await testMarket({}, { latencyMs: 10 });
    const { storage, args, cwd } = STORES[name](market);
    const scratch = testDir({ 'catalog.json': JSON.stringify(CATALOG) });
    const command = [
      'sync',
      '--repo',
      'acme/widgets',
      ...args,
      '--out',
      market.out,
      '--catalog',
      `${scratch}/catalog.json`,
    ];
    const start = () => startCli(command, { cwd, env: { ...market.github.env, TMPDIR: scratch } });
    const history = new History(market, storage);
    const [script] = fc.sample(rounds(moment, 60), { seed, numRuns: 1 });
    let kills = 0;
    for (const { acts, run } of script) {
      history.play(acts);
      if (await killedAt(run, market.github, start)) kills++;
      await history.check();
      if (kills === KILLS_A_HISTORY) break;
    }
    expect(kills).toBe(KILLS_A_HISTORY);
    await history.finish();
  });
});
