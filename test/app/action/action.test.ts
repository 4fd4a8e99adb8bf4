import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { fitSummary } from '../../../app/action/runner.ts';
import { MAX_SUMMARY_BYTES } from '../../../market/text/markdown/limits.ts';
import { ROOT, testDir } from '../../support/cli.ts';
import { git } from '../../support/git.ts';
import { downloadAction } from '../../support/runner.ts';
import { eventFor, PROPOSAL, startRepository } from './helpers.ts';

const succeeded = (result) => {
  expect(result.ok, result.log).toBe(true);
  return result;
};
const skillsIn = (path) => JSON.parse(readFileSync(join(path, 'marketIndex.json'), 'utf8')).skills;

describe("the Action's steps", () => {
  const action = downloadAction();

  test('take a new discussion through /market curated to a built site', async () => {
    const { github, dir, origin, run, runWith } = await startRepository(action);
    const thread = github.repo.open({ title: 'Stock alert $(touch x) ##[error]`touch y`', body: PROPOSAL });
    const opened = succeeded(await run('discussion', eventFor(thread)));
    expect(opened.outputs).toMatchObject({ news: 'true', build: 'true' });
    expect(opened.log + opened.summary).not.toContain('##[');
    expect(thread.forgeComments).toHaveLength(1);

    const { url } = thread.comment('mara', '/market curated');
    const accepted = succeeded(await run('discussion_comment', eventFor(thread)));
    expect(accepted.summary).toContain(`(${url}): \`curated\` by \`mara\`, applied`);

    const built = succeeded(
      await runWith(downloadAction({ installed: true }))(
        'discussion_comment',
        {},
        { mode: 'build', 'site-url': 'https://acme.github.io/widgets' },
      ),
    );
    const { path, skills } = built.outputs;
    const [skill] = skillsIn(path);
    expect([skills, skill.trustTier]).toEqual(['1', 'marketCurated']);
    expect(readFileSync(join(path, skill.id, 'index.html'), 'utf8')).toContain('Never guess a missing count');
    expect(readFileSync(join(path, 'index.html'), 'utf8')).toContain('/widgets/');
    expect(existsSync(join(path, '.well-known'))).toBe(true);

    expect([existsSync(join(action, 'node_modules')), opened.log.includes('Setting up Node')]).toEqual([
      false,
      false,
    ]);
    expect(git(dir, 'status', '--porcelain')).toBe('');
    expect(git(origin, 'log', '--patch', 'skill-market') + opened.log + built.log).not.toContain(
      github.token,
    );
  });

  test('skip the build only for an event without news', async () => {
    const { github, run } = await startRepository(action);
    const event = eventFor(github.repo.open({ title: 'Stock alert' }));
    const outputsOf = async (...args) => succeeded(await run(...args)).outputs;
    await outputsOf('discussion', event, { comment: 'false' });
    expect(github.repo.thread(1).comments).toEqual([]);
    expect(await outputsOf('discussion', event)).toMatchObject({ news: 'false', build: 'false' });
    expect(await outputsOf('schedule', {})).toMatchObject({ news: 'false', build: 'true' });
    github.repo.thread(1).upvote();
    expect(await outputsOf('discussion', event)).toMatchObject({ news: 'false', build: 'false' });
    expect(await outputsOf('schedule', {})).toMatchObject({ news: 'true', build: 'true' });
    expect(await outputsOf('discussion', event, {}, { GITHUB_RUN_ATTEMPT: '2' })).toMatchObject({
      build: 'true',
    });
  });

  test('ask for a build after a sync that failed, with news or without', async () => {
    const { github, origin, run } = await startRepository(action);
    github.repo.open({ title: 'Stock alert' });
    const thread = github.repo.open({ title: 'Reorder list', body: PROPOSAL });
    thread.comment('mara', '/market curated');
    github.fail('permission');
    const { ok, outputs, log } = await run('discussion', eventFor(thread));
    expect([ok, outputs.build]).toEqual([false, 'true']);
    expect(log).toContain('::error::');
    expect(git(origin, 'branch', '--list', 'skill-market')).not.toBe('');
    const again = await run('discussion', eventFor(thread));
    expect([again.ok, again.outputs.news, again.outputs.build]).toEqual([false, 'false', 'true']);
  });

  test('unpublish a draft that was moved out or retitled out', async () => {
    const { github, run } = await startRepository(action);
    const moved = github.repo.open({ title: 'Stock alert' });
    const retitled = github.repo.open({ title: '[Skill Market] Reorder list', category: 'Ideas' });
    succeeded(await run('workflow_dispatch', {}));
    await run(
      'discussion',
      eventFor(moved.move('General'), { category: { from: { name: 'Skill Market' } } }),
    );
    await run(
      'discussion',
      eventFor(retitled.retitle('Reorder list'), { title: { from: '[Skill Market] Reorder list' } }),
    );
    const { outputs } = succeeded(
      await run('discussion', {}, { mode: 'build', 'data-only': 'true', out: '_site/market' }),
    );
    expect(skillsIn(outputs.path)).toEqual([]);
  });

  test('spend no points on another category', async () => {
    const { github, run } = await startRepository(action);
    succeeded(await run('schedule', {}));
    github.resetCounts();
    const thread = github.repo.open({ title: 'Hello', category: 'General' });
    const { outputs } = succeeded(await run('discussion', eventFor(thread)));
    expect(outputs).toMatchObject({ news: 'false', build: 'false' });
    expect(github.points).toBe(0);
  });

  test("name a wrong input, and leave later steps the job's own Node even then", async () => {
    const { run } = await startRepository(action);
    const ownNode = testDir({ node: '#!/bin/sh\nexit 1\n' });
    chmodSync(join(ownNode, 'node'), 0o755);
    const PATH = [ownNode, process.env.PATH].join(delimiter);
    const { ok, log, path } = await run('push', {}, { mode: 'launch' }, { PATH });
    expect([ok, log]).toEqual([false, expect.stringContaining('sync, build, check, audit, triage')]);
    expect(path.split(delimiter)[0]).toBe(ownNode);
  });

  test('list what needs a maintainer in the weekly summary', async () => {
    const { github, run } = await startRepository(action);
    const thread = github.repo.open({ title: 'Stock alert', body: PROPOSAL });
    succeeded(await run('discussion', eventFor(thread)));
    const { summary } = succeeded(await run('schedule', {}, { mode: 'triage' }));
    expect(summary).toContain(thread.data.url);
    expect(summary).toContain('/market ');
  });
});

test("a summary just past GitHub's limit is cut at a line, and says so", () => {
  const exact = '한글 line....\n'.repeat(MAX_SUMMARY_BYTES / 16);
  expect(fitSummary(exact.trimEnd())).toBe(exact);
  const cut = fitSummary(exact);
  expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(MAX_SUMMARY_BYTES);
  expect(cut).toMatch(/line\.+\n\nThe summary is cut/);
});

test('every action that action.yml uses is pinned by its commit', () => {
  const { runs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  expect(runs.steps.flatMap(({ uses }) => uses ?? [])).toEqual([expect.stringMatching(/@[0-9a-f]{40}$/)]);
});
