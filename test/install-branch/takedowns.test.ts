import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSettings } from '../../app/settings/load.ts';
import { purge } from '../../app/store/git-purge.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { BRANCH, protectFromSecret, wholeHistory } from '../support/brake.ts';
import { testDir } from '../support/cli.ts';
import { commitAll, git } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';
import { skillFile } from '../support/skills.ts';

const listing = (market, lists) => ({ ...market.settings, config: { ...market.settings.config, ...lists } });

it("takes the configuration's takedowns without the API, and an older configuration's event undoes none", async () => {
  const market = await installMarket();
  const [one, two] = [await market.accepted('one'), await market.accepted('zebra')];
  market.github.fail('502');
  await expect(market.sync({ settings: listing(market, { withdrawn: [1] }) })).rejects.toThrow();
  expect(market.skills()).toEqual([two.name]);
  market.github.heal();
  await market.event(one);
  expect(market.skills()).toEqual([two.name]);
  await market.sync({ full: true });
  expect(market.skills()).toEqual([one.name, two.name]);

  market.github.budget.remaining = 1;
  const report = await market.sync({ settings: listing(market, { erased: [2] }), canWait: true });
  expect([report.postponed, market.skills(), market.statusOf(two).status]).toEqual([
    true,
    [one.name],
    'erased',
  ]);
});

it.each([
  ['withdrawn', undefined],
  ['withdrawn', 'market/settings.yml'],
  ['erased', undefined],
])(
  'a full run with an older configuration lifts nothing that the default branch has as %s (%s)',
  async (list, config) => {
    const market = await installMarket();
    const [one, two] = [await market.accepted('one'), await market.accepted('zebra')];
    const [root, path] = [testDir({ '.github/x': '', 'market/x': '' }), config ?? CONFIG_PATH];
    git(root, 'init', '--initial-branch=main');
    const push = (text) => {
      writeFileSync(join(root, path), text);
      commitAll(root);
      git(root, 'push', market.remote, 'main');
      return loadSettings({ root, config: config && join(root, config) });
    };
    const older = await push('');
    // With no API, so that the branch alone knows of it.
    market.github.fail('502');
    await expect(market.sync({ settings: await push(`${list}: [1]`) })).rejects.toThrow();
    market.github.heal();
    const fullRun = async () => {
      const { failure, warnings } = await market.sync({ full: true, settings: older });
      return [failure, market.skills(), market.statusOf(one).status, warnings.join()];
    };
    expect(await fullRun()).toEqual([
      null,
      [two.name],
      list,
      expect.stringMatching(/Kept off.*#1.*lists that/),
    ]);
    await expect(push(`${list}: [1]\nunknown: key`)).rejects.toThrow();
    expect(await fullRun()).toEqual([
      null,
      [two.name],
      list,
      expect.stringMatching(/Kept off.*#1.*has a fault/),
    ]);
    await push('');
    expect(await fullRun()).toEqual([null, [one.name, two.name], 'active', '']);
  },
);

it('drops a skill that is held', async () => {
  const market = await installMarket();
  const thread = await market.accepted('one');
  const good = market.tip();
  await market.command(thread, 'deprecated');
  market.rewindTo(good);
  expect((await market.sync({ discussions: [1] })).held).toEqual([1]);
  expect([market.skills(), market.statusOf(thread).versions[0].status]).toEqual([[], 'recalled']);
});

it('keeps no erased word after a purge, not even as a successor', async () => {
  const market = await installMarket();
  const [one, two] = [await market.accepted('one'), await market.accepted('zebra')];
  await market.command(one, 'deprecated #2');
  const [behind, options] = [
    market.installTip(),
    { state: { remote: market.remote, branch: BRANCH }, config: market.settings.config },
  ];
  await market.command(two, 'erase');
  git(market.remote, 'update-ref', `refs/heads/${INSTALLS}`, behind);
  await expect(purge(options)).rejects.toThrow('is behind the store');
  await market.sync();
  expect((await purge(options)).branches.map(({ branch }) => branch)).toEqual([BRANCH, INSTALLS]);
  expect(wholeHistory(market.remote)).not.toMatch(/zebra/i);
  expect([market.skills(), (await market.sync()).installBranch.pushed]).toEqual([[one.name], false]);
});

it('lets no refused secret keep a takedown off the branch', async () => {
  const market = await installMarket();
  const one = await market.accepted('one');
  const behind = market.installTip();
  const two = await market.accepted('two', { 'notes.txt': 'The word is xylophone.\n' });
  const three = await market.accepted('three');
  await market.command(one, 'blocked It says xylophone');
  git(market.remote, 'update-ref', `refs/heads/${INSTALLS}`, behind);
  protectFromSecret(market, 'xylophone');
  const report = await market.sync({ writer: undefined });
  expect([report.failure, market.skills(), market.plugins()]).toEqual([null, [three.name], [three.name]]);
  expect(market.statusOf(one)).toMatchObject({ status: 'blocked', reason: null });
  expect(report.warnings.join()).toContain(`skills/${two.name}`);
});

it.each([
  ['before its check', 0],
  ['between its check and its push', 1],
])('leaves no older state when a newer run comes %s', async (_, checksFirst) => {
  const market = await installMarket();
  const thread = await market.draft(market.upload({ 'SKILL.md': skillFile() }));
  let rival = async () => {
    rival = async () => {};
    await market.command(thread, 'blocked');
  };
  const storage = {
    ...market.storage,
    async checkOut(options) {
      const checkout = await market.storage.checkOut(options);
      async function isOvertaken() {
        if (!checksFirst) await rival();
        const answer = await checkout.isOvertaken();
        // The rival dies after its commit, so only the check after the push can notice it.
        const tip = market.installTip();
        await rival();
        if (checksFirst) git(market.remote, 'update-ref', `refs/heads/${INSTALLS}`, tip);
        return answer;
      }
      return { ...checkout, isOvertaken };
    },
  };
  thread.comment('mara', '/market curated r1');
  await market.sync({ storage, discussions: [1], writer: undefined, out: undefined });
  expect([market.skills(), market.statusOf(thread).status]).toEqual([[], 'blocked']);
});
