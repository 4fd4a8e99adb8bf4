import { expect, it } from 'vitest';
import { connectGitHub } from '../../app/sources/github/index.ts';
import { purge } from '../../app/store/git-purge.ts';
import { BRANCH, protectFromSecret, wholeHistory } from '../support/brake.ts';
import { git } from '../support/git.ts';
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
  ['withdrawn', 'a takedown', () => {}],
  ['erased', 'a takedown', () => {}],
  ['withdrawn', 'a takedown and a race', (thread) => thread.comment('bo', 'Thank you for this.')],
])('a full run keeps a skill %s when it is overtaken by %s', async (list, _, meanwhile) => {
  const market = await installMarket();
  const [one, two] = [await market.accepted('one'), await market.accepted('zebra')];
  const { source } = connectGitHub({ ...market.github.connection, token: market.github.token });
  let isOvertaken = false;
  const survey = async (...args) => {
    if (!isOvertaken) {
      isOvertaken = true;
      meanwhile(two);
      await market.sync({ full: true, settings: listing(market, { [list]: [1] }) });
    }
    return source.survey(...args);
  };
  const slow = new Proxy(source, {
    get: (_, key) => (key === 'survey' ? survey : (source[key]?.bind?.(source) ?? source[key])),
  });
  expect((await market.sync({ full: true, source: slow })).failure).toBeNull();
  expect([market.skills(), market.statusOf(one).status]).toEqual([[two.name], list]);
});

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
