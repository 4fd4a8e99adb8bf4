import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { git } from '../../support/git.ts';
import { startLoopback } from '../../support/loopback.ts';
import { downloadAction } from '../../support/runner.ts';
import { commentEvent, eventFor, PROPOSAL, startRepository } from './helpers.ts';

describe('the brake, through the Action', () => {
  const action = downloadAction();

  async function curated() {
    const repository = await startRepository(action);
    const { github, run } = repository;
    const thread = github.repo.open({ title: 'Zebra alert', body: PROPOSAL });
    const say = (login, text, where = thread) =>
      run('discussion_comment', commentEvent(where, where.comment(login, text)));
    const build = () => run('push', {}, { mode: 'build', 'data-only': 'true' });
    const skills = async () =>
      JSON.parse(readFileSync(join((await build()).outputs.path, 'marketIndex.json'), 'utf8')).skills;
    expect((await say('mara', '/market curated')).ok).toBe(true);
    return { ...repository, thread, say, build, skills };
  }

  test('a renamed category is followed, and a thread that was moved away can be blocked and erased', async () => {
    const { github, origin, run, thread, say, skills } = await curated();
    github.repo.category('Skill Market').name = 'Recipes';
    for (const title of ['Before a sync saw the name', 'After']) {
      const fresh = github.repo.open({ title, category: 'Recipes' });
      await run('discussion', { ...eventFor(fresh), action: 'created' });
      expect(fresh.forgeComments).toHaveLength(1);
    }
    thread.move('General');
    expect((await say('mara', '/market blocked')).outputs.build).toBe('true');
    expect((await skills()).find(({ discussionNumber }) => discussionNumber === 1).status).toBe('blocked');
    expect((await say('mara', '/market erase')).outputs.build).toBe('true');
    expect(JSON.stringify(await skills()) + git(origin, 'show', 'skill-market:threads/0/1.json')).not.toMatch(
      /zebra/i,
    );
  });

  test('a lost branch builds no site, until a maintainer starts over', async () => {
    const { github, origin, run, say, build, skills } = await curated();
    const [{ id }] = await skills();
    git(origin, 'update-ref', '-d', 'refs/heads/skill-market');
    const elsewhere = github.repo.open({ title: 'Hello', category: 'General' });
    expect(await say('bo', 'Hello', elsewhere)).toMatchObject({
      ok: false,
      log: expect.stringContaining('input start-over'),
    });
    expect(await build()).toMatchObject({ ok: false, outputs: { path: '' } });
    expect((await run('workflow_dispatch', {}, { 'start-over': 'true' })).ok).toBe(true);
    expect(await skills()).toMatchObject([{ id, trustTier: 'marketDraft' }]);
  });

  test('a record that becomes held leaves the site', async () => {
    const { origin, say, skills } = await curated();
    const before = git(origin, 'rev-parse', 'skill-market');
    await say('mara', '/market blocked');
    git(origin, 'update-ref', 'refs/heads/skill-market', before);
    expect(await say('bo', 'Hello')).toMatchObject({ ok: false, outputs: { news: 'true', build: 'true' } });
    expect(await skills()).toEqual([]);
  });

  test('`withdrawn` and `erased` are built while the rate limit fails every sync', async () => {
    const { github, dir, run, skills } = await curated();
    const config = join(dir, '.github/skill-market.yml');
    github.fail('rate-limited');
    appendFileSync(config, 'withdrawn: [1]\n');
    expect(await run('push', {})).toMatchObject({ ok: false, outputs: { build: 'true' } });
    expect((await skills()).filter(({ status }) => status === 'active')).toEqual([]);
    appendFileSync(config, 'erased: [1]\n');
    expect(JSON.stringify(await skills())).not.toMatch(/zebra/i);
  });

  test("in the reserve a stranger's comment costs nothing, and a takedown goes through", async () => {
    const { github, run, thread, say, skills } = await curated();
    const chatter = Array.from({ length: 600 }, (_, count) => thread.comment('bo', `Hello ${count}`));
    await run('schedule', {});
    github.budget.remaining = 30;
    expect(await say('bo', 'Hello')).toMatchObject({ ok: true, outputs: { build: 'false' } });
    expect(github.budget.remaining).toBe(30);
    // Only the event leads to a reply in the middle of a long thread.
    const block = commentEvent(thread, chatter[300].reply('mara', '/market blocked'));
    expect(await run('discussion_comment', block)).toMatchObject({ ok: true, outputs: { build: 'true' } });
    expect(await skills()).toMatchObject([{ status: 'blocked' }]);
  });

  test("unpublish empties the market's Pages site, and no other", async () => {
    const { github, run } = await startRepository(action);
    const unpublish = () => run('schedule', { repository: { private: true } }, { mode: 'unpublish' });
    const quiet = { ok: true, outputs: { path: '' }, log: expect.not.stringMatching(/::(warning|error)/) };
    expect(await unpublish()).toMatchObject(quiet);

    let status = 404;
    const site = await startLoopback((request, response) =>
      response
        .writeHead(request.url === '/widgets/marketIndex.json' ? status : 404, {
          'content-type': 'application/json',
        })
        .end(),
    );
    github.repo.pages = { html_url: `${site.url}/widgets/`, build_type: 'workflow', public: true };
    expect(await unpublish()).toMatchObject(quiet);
    status = 200;
    const { ok, outputs, log } = await unpublish();
    expect([ok, readdirSync(outputs.path), log]).toEqual([
      true,
      ['index.html', 'marketBuild.json'],
      expect.stringContaining('::warning::'),
    ]);

    const loud = { ok: false, outputs: { path: '' }, log: expect.stringContaining('Settings, Pages') };
    github.repo.pages.build_type = 'legacy';
    expect(await unpublish()).toMatchObject(loud);
    status = 503;
    expect(await unpublish()).toMatchObject(loud);
  });
});
