import { cpSync, existsSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directoryStorage } from '../../app/store/directory.ts';
import { ForgeError } from '../../contract/error.ts';
import { onBranch } from '../support/brake.ts';
import { testDir } from '../support/cli.ts';
import { testMarket } from '../support/market.ts';
import { rounds } from './acts.ts';
import { History, IS_LONG } from './history.ts';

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
  /** What happens to the store before the round's acts. */
  mishap: fc.constantFrom('lost', 'rewound', ...Array(8).fill(null)),
});

const BATCH = 10;
/** Each gives the storage, and `save`, which gives a way to put the store back as it is now. */
function folderOf({ store }) {
  const save = () => {
    const copy = testDir();
    if (existsSync(store)) cpSync(store, copy, { recursive: true });
    return () => {
      rmSync(store, { recursive: true, force: true });
      cpSync(copy, store, { recursive: true });
    };
  };
  return { storage: directoryStorage(store), save };
}

function branchOf(market) {
  const { storage, tip, rewindTo, loseBranch } = onBranch(market);
  const save = () => {
    const commit = tip();
    return () => (commit ? rewindTo(commit) : loseBranch());
  };
  return { storage, save };
}

const STORES = [
  { name: 'directory', batches: IS_LONG ? 70 : 3, open: folderOf },
  { name: 'git', batches: IS_LONG ? 30 : 1, open: branchOf },
];

describe.each(STORES)('random histories under faults, on the $name store', ({ name, batches, open }) => {
  const seeds = Array.from({ length: batches }, (_, index) => index + (name === 'git' ? 1000 : 1));
  const totals = { versions: 0, takedowns: 0, removedWords: 0 };

  test.each(seeds)(`${BATCH} from seed %i`, async (seed) => {
    const property = fc.asyncProperty(rounds(run), async (script) => {
      const market = await testMarket();
      const { storage, save } = open(market);
      const history = new History(market, storage);
      const earlier = [save()];
      const { github } = market;
      const attempt = (scope) =>
        market
          .sync({ storage: history.storage, ...scope })
          .catch((error) => expect(error).toBeInstanceOf(ForgeError));
      for (const {
        acts,
        run: { times, scope, fault, after, hits, mishap },
      } of script) {
        if (mishap) {
          // Only what has reached a Forge comment can be missed.
          await history.settle();
          history.expectLoss();
          earlier.at(mishap === 'lost' ? 0 : Math.max(0, earlier.length - 2 - (after % 2)))();
        }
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
        earlier.push(save());
      }
      const happened = await history.finish();
      for (const kind of Object.keys(totals)) totals[kind] += happened[kind];
    });
    await fc.assert(property, { seed, numRuns: BATCH, endOnFailure: true });
  });

  test('the histories accept, take down and remove something', () => {
    expect(Math.min(...Object.values(totals))).toBeGreaterThan(0);
  });
});
