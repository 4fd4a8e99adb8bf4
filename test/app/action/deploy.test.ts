import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testDir } from '../../support/cli.ts';
import { commitAll, git } from '../../support/git.ts';
import { downloadAction } from '../../support/runner.ts';
import { eventFor, PROPOSAL, startRepository } from './helpers.ts';
import { startPages } from './pages-host.ts';

const action = downloadAction();
const PUBLIC = { repository: { private: false } };

async function startSite() {
  const { github, dir, origin, run } = await startRepository(action);
  const pages = await startPages(origin, git(dir, 'rev-parse', 'HEAD'));
  const thread = github.repo.open({ title: 'Stock alert', body: PROPOSAL });
  await run('schedule', {});
  const build = async (folder = '', env = {}) => {
    const site = testDir();
    const inputs = { mode: 'build', 'data-only': 'true', out: join(site, folder) };
    const { outputs } = await run('discussion', {}, inputs, env);
    return { artifact: pages.upload(site), stamp: outputs.stamp };
  };
  const step = (inputs, eventName = 'discussion', env = {}) =>
    run(eventName, PUBLIC, { mode: 'deploy', ...inputs }, { ...pages.env(eventName), ...env });
  const block = () => {
    thread.comment('mara', '/market blocked It deletes files.');
    return run('discussion_comment', eventFor(thread));
  };
  const tiers = () => JSON.parse(pages.read('marketIndex.json')).skills.map(({ trustTier }) => trustTier);
  return { dir, origin, pages, build, step, block, tiers };
}

const failed = (words, redeploy) => ({
  ok: false,
  log: expect.stringContaining(words),
  outputs: expect.objectContaining({ redeploy }),
});

test('every deploy is served: of one state twice, of a takedown, and of the empty site', async () => {
  const { dir, origin, pages, build, step, block, tiers } = await startSite();
  const branches = git(origin, 'for-each-ref', 'refs/heads');
  const first = await build();
  expect(JSON.parse(first.stamp)).toMatchObject({
    state: git(origin, 'rev-parse', 'skill-market'),
    source: git(dir, 'rev-parse', 'HEAD'),
  });
  for (const built of [first, await build()]) {
    const { ok, log, outputs } = await step(built);
    expect([ok, outputs.url, outputs.redeploy], log).toEqual([true, pages.url, '']);
    expect(pages.read('marketBuild.json')).toBe(built.stamp);
  }
  expect(git(origin, 'for-each-ref', 'refs/heads')).toBe(branches);

  await block();
  pages.cachedReads = 100;
  expect((await step(await build())).summary).toContain('serves this build');
  expect([pages.cachedReads < 0, tiers()]).toEqual([true, ['blocked']]);

  const { outputs } = await step({ mode: 'unpublish' });
  expect((await step({ artifact: pages.upload(outputs.path), stamp: outputs.stamp })).ok).toBe(true);
  expect(pages.read('marketIndex.json')).toBeNull();
  expect(new Set(pages.versions).size).toBe(4);
});

test('a deploy that Pages ignores or fails is a failure, and asks for one more at most', async () => {
  const { pages, build, step } = await startSite();
  const built = await build();
  pages.ignoresDeploys = true;
  expect(await step(built)).toMatchObject(failed('A takedown may not have reached', 'true'));
  expect(await step(built, 'workflow_dispatch')).toMatchObject(failed('does not serve', 'false'));
  pages.status = 'deployment_content_failed';
  expect(await step(built)).toMatchObject(failed('deployment_content_failed', 'true'));
  expect(await step(built, 'workflow_dispatch')).toMatchObject(failed('deployment_content_failed', 'false'));
  expect(await step({ ...built, artifact: '' })).toMatchObject(failed('artifact_id', ''));
  expect(await step({ ...built, stamp: '{}' })).toMatchObject(failed('The input stamp', ''));
});

test("if Pages takes only the run's own commit, a takedown gets through by workflow_dispatch", async () => {
  const { pages, build, step, block, tiers } = await startSite();
  pages.takesOnlyTheRunsCommit = true;
  expect(await step(await build())).toMatchObject({ ok: true, log: expect.stringContaining('::warning::') });
  await block();
  const built = await build();
  expect(await step(built)).toMatchObject(failed('it serves the build of', 'true'));
  expect((await step(built, 'workflow_dispatch')).ok).toBe(true);
  expect(tiers()).toEqual(['blocked']);
});

test('a re-run deploys its old site only while nothing has changed', async () => {
  const { dir, pages, build, step, block, tiers } = await startSite();
  const again = (built) => step(built, 'discussion', { GITHUB_RUN_ATTEMPT: '2' });
  const old = await build();
  expect((await again(old)).ok).toBe(true);

  await block();
  const blocked = await build();
  await step(blocked);
  expect(await again(old)).toMatchObject(failed('could undo a takedown', 'true'));
  expect(tiers()).toEqual(['blocked']);

  // The checkout stays at the old commit, as in a re-run.
  git(dir, 'push', 'origin', `${commitAll(dir, 'Change the configuration')}:main`);
  git(dir, 'checkout', 'HEAD~');
  const rebuilt = await build('', { GITHUB_RUN_ATTEMPT: '2' });
  for (const built of [blocked, rebuilt])
    expect(await again(built)).toMatchObject(failed('could undo a takedown', 'true'));
  git(dir, 'checkout', 'main');

  pages.repositoryIsPrivate = true;
  expect(await again(await build('', { GITHUB_RUN_ATTEMPT: '2' }))).toMatchObject(
    failed('become private', 'true'),
  );
  expect(pages.versions).toHaveLength(2);
});

test('a build that was overtaken is not deployed, even while the cache hides the later one', async () => {
  const { pages, build, step, block, tiers } = await startSite();
  const old = await build();
  await block();
  await step(await build());
  pages.cachedReads = 3;
  expect(await step(old)).toMatchObject({ ok: true, summary: expect.stringContaining('a later build') });
  expect([pages.versions.length, tiers()]).toEqual([1, ['blocked']]);
});

test("a deployment that fails is made under the run's own commit, and no re-run empties a public site", async () => {
  const { pages, build, step } = await startSite();
  pages.failsOtherCommits = true;
  const built = await build();
  expect((await step(built)).ok).toBe(true);

  const again = (inputs) => step(inputs, 'push', { GITHUB_RUN_ATTEMPT: '2' });
  expect(await again({ mode: 'unpublish' })).toMatchObject({ ok: true, outputs: { path: '' } });
  pages.repositoryIsPrivate = true;
  const { outputs } = await again({ mode: 'unpublish' });
  pages.repositoryIsPrivate = false;
  const empty = { artifact: pages.upload(outputs.path), stamp: outputs.stamp };
  expect(await again(empty)).toMatchObject(failed('become public', 'true'));
  expect(pages.read('marketBuild.json')).toBe(built.stamp);
});

test('an embedding site gets the same check, and a private site is said to be unchecked', async () => {
  const { pages, build, step } = await startSite();
  const at = { 'site-url': `${pages.url}market` };
  const verify = ({ stamp }) => step({ mode: 'verify', stamp, ...at });
  const [earlier, built, later] = [await build('market'), await build('market'), await build('market')];
  expect((await step({ ...built, ...at })).ok).toBe(true);
  expect((await verify(built)).summary).toContain('serves this build');
  expect((await verify(earlier)).summary).toContain('a later build');
  expect(await verify(later)).toMatchObject(failed('does not serve', ''));
  expect(await verify({ stamp: '' })).toMatchObject(failed('does not serve', ''));

  pages.isPublic = false;
  for (const result of [await step({ ...later, ...at }), await verify(later)])
    expect(result).toMatchObject({ ok: true, log: expect.stringContaining('::warning::Not checked') });
});
