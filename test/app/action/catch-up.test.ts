import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { init } from '../../../app/init/init.ts';
import { readRunLog, writeRunLog } from '../../../app/store/run-log.ts';
import { ROOT, runCli } from '../../support/cli.ts';
import { git } from '../../support/git.ts';
import { downloadAction } from '../../support/runner.ts';
import { eventFor, PROPOSAL, startRepository } from './helpers.ts';

const action = downloadAction();
const STOPPED = /The daily run has stopped.*Enable workflow.*workflows\/skill-market-schedule\.yml/;

async function startMarket() {
  const repository = await startRepository(action);
  const thread = repository.github.repo.open({ title: 'Stock alert', body: PROPOSAL });
  await repository.run('schedule', {});
  const target = { remote: repository.origin, branch: 'skill-market' };
  async function passHours(hours) {
    const { commit, log } = await readRunLog(target);
    const earlier = Object.entries(log).map(([name, time]) => [
      name,
      new Date(Date.parse(time) - hours * 3_600_000),
    ]);
    await writeRunLog(target, Object.fromEntries(earlier), commit);
  }
  const event = () => repository.run('discussion', eventFor(thread));
  const asks = async () => (await event()).outputs['catch-up'] === 'true';
  return { ...repository, thread, passHours, event, asks };
}

test('events ask for one sweep when none has finished for two days, and commit nothing for it', async () => {
  const { origin, run, passHours, asks } = await startMarket();
  await run('schedule', {});
  const branches = git(origin, 'for-each-ref', 'refs/heads');
  await passHours(49);
  expect(await asks()).toBe(false);
  await passHours(2);
  expect((await Promise.all([asks(), asks(), asks()])).filter(Boolean)).toHaveLength(1);
  await passHours(5);
  expect(await asks()).toBe(false);
  await passHours(2);
  expect(await asks()).toBe(true);
  await run('workflow_dispatch', {});
  await passHours(7);
  expect(await asks()).toBe(false);
  expect(git(origin, 'for-each-ref', 'refs/heads')).toBe(branches);
});

test('a sweep that fails does not count, and the event that asks does its own work first', async () => {
  const { github, run, thread, passHours, event } = await startMarket();
  await passHours(60);
  github.fail('502', { after: 1 });
  expect((await run('workflow_dispatch', {})).ok).toBe(false);
  github.heal();
  thread.comment('mara', '/market blocked It deletes files.');
  const { outputs, summary } = await event();
  expect(outputs).toMatchObject({ build: 'true', 'catch-up': 'true' });
  expect(summary).toMatch(/Threads read: 1\.[\s\S]*`blocked` by `mara`, applied/);
});

test('triage and syncs say that the daily run has stopped, until it runs again or the app takes over', async () => {
  const { dir, run, passHours } = await startMarket();
  const summary = async () => (await run('workflow_dispatch', {}, { mode: 'triage' })).summary;
  expect(await summary()).not.toMatch(STOPPED);
  await passHours(60);
  expect((await run('workflow_dispatch', {})).summary).toMatch(STOPPED);
  expect(await summary()).toMatch(STOPPED);
  expect((await runCli(['triage', '--branch', 'skill-market'], { cwd: dir })).stderr).toMatch(STOPPED);
  await run('schedule', {});
  expect(await summary()).not.toMatch(STOPPED);

  await passHours(60);
  await init(dir, { repo: 'acme/widgets', app: true });
  expect(await summary()).toMatch(/^# Maintainers' queue/);
});

test("the first release's workflows sync, build, check and triage with this Action", async () => {
  const { github, run } = await startRepository(downloadAction({ installed: true }));
  const jobs = Object.assign(
    {},
    ...['pages', 'check', 'triage'].map(
      (name) => parse(readFileSync(join(ROOT, `fixtures/first-release/${name}.yml`), 'utf8')).jobs,
    ),
  );
  const thread = github.repo.open({ title: 'Stock alert', body: PROPOSAL });
  thread.comment('mara', '/market curated');
  const results = {};
  for (const name of ['sync', 'build', 'check', 'triage']) {
    const inputs = jobs[name].steps.find(({ id }) => id === 'market').with;
    const address = inputs['site-url'] && { 'site-url': 'https://acme.github.io/widgets' };
    results[name] = await run('discussion_comment', eventFor(thread), { ...inputs, ...address });
    expect(results[name].ok, results[name].log).toBe(true);
  }
  expect([results.sync.outputs.build, thread.forgeComments.length]).toEqual(['true', 1]);
  expect(readFileSync(join(results.build.outputs.path, 'index.html'), 'utf8')).toContain('Stock alert');
});
