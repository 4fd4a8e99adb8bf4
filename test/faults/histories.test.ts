import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directoryStorage } from '../../app/store/directory.ts';
import { gitStorage } from '../../app/store/git.ts';
import { ForgeError } from '../../contract/error.ts';
import { bareRepository } from '../support/git.ts';
import { testMarket } from '../support/market.ts';
import { History, IS_LONG, rounds } from './history.ts';

const FAULTS = [
  '502',
  'rate-limited',
  'rate-limit',
  'partial',
  'lost-reply',
  'permission',
  'timeout',
  'rival',
  null,
];

const run = fc.record({
  /** How often the event arrives: never, once or twice. */
  times: fc.constantFrom(0, 1, 1, 1, 2),
  scope: fc.constantFrom({}, { discussions: [1] }, { discussions: [2] }, { full: true }),
  fault: fc.constantFrom(...FAULTS),
  after: fc.nat(3),
  hits: fc.constantFrom(1, 2, 100),
});

const BATCH = 10;
const STORES = [
  { name: 'directory', batches: IS_LONG ? 70 : 3, open: (market) => directoryStorage(market.store) },
  {
    name: 'git',
    batches: IS_LONG ? 30 : 1,
    open: () => gitStorage({ remote: bareRepository(), branch: 'skill-market' }),
  },
];

describe.each(STORES)('random histories under faults, on the $name store', ({ name, batches, open }) => {
  const seeds = Array.from({ length: batches }, (_, index) => index + (name === 'git' ? 1000 : 1));

  test.each(seeds)(`${BATCH} from seed %i`, async (seed) => {
    let versions = 0;
    const property = fc.asyncProperty(rounds(run), async (script) => {
      const market = await testMarket();
      const history = new History(market, open(market));
      const { github } = market;
      const attempt = (scope) =>
        market
          .sync({ storage: history.storage, ...scope })
          .catch((error) => expect(error).toBeInstanceOf(ForgeError));
      for (const {
        acts,
        run: { times, scope, fault, after, hits },
      } of script) {
        history.play(acts);
        github.heal();
        github.onRequest = undefined;
        if (fault === 'rival') {
          // A whole run in the middle of this one gets its push rejected. A folder's lock would only make it wait.
          let seen = 0;
          if (name === 'git') github.onRequest = () => seen++ === after && attempt({ full: true });
        } else if (fault) github.fail(fault, { after: fault === 'permission' ? 0 : after, times: hits });
        for (let turn = 0; turn < times; turn++) await attempt(scope);
        await history.check();
      }
      versions += await history.finish();
    });
    await fc.assert(property, { seed, numRuns: BATCH, endOnFailure: true });
    expect(versions, 'the histories accept something').toBeGreaterThan(0);
  });
});
