import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { STAMP_PATH } from '../../../../contract/published/stamp.ts';
import { ROOT, runCli, testDir } from '../../../support/cli.ts';
import { git } from '../../../support/git.ts';
import { filesOf, found, healthyMarket, WORKFLOWS } from './support.ts';

const FORM = '.github/DISCUSSION_TEMPLATE/skill-market.yml';
const MAIN = 'skill-market.yml';
const SCHEDULE = 'skill-market-schedule.yml';
const SITE = `${WORKFLOWS}/site.yml`;
const CONFIG = '.github/skill-market.yml';
const withExpression = (text, tail) => text.replace(/site-url: .*/g, `site-url: \${{ vars.SITE }}${tail}`);
const PRIVATE = { visibility: 'private' };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

describe('a finished set-up passes every check', () => {
  test.each([
    [{}, {}],
    [{ app: true }, {}],
    [{ embed: 'market' }, {}],
    [{ app: true, embed: 'market' }, {}],
    [{ config: 'market.yml' }, {}],
    [{}, PRIVATE],
    [{ embed: 'market' }, PRIVATE],
    [{ publishPrivate: true }, PRIVATE],
    [{ publishPrivate: true, embed: 'market' }, PRIVATE],
  ])('%j %j', async (flags, options) => {
    const { expectOnly, examine, site } = await healthyMarket(flags, options);
    await expectOnly(...(flags.publishPrivate ? [found('pages', 'note', 'It is public')] : []));
    const isPublished = options !== PRIVATE || flags.publishPrivate;
    expect((await examine()).at(-1).text).toContain(isPublished ? site.url : 'not published');
  });
});

describe('Discussions', () => {
  test('that are off are a fix, and leave the category unchecked', async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.hasDiscussions = false;
    await expectOnly(
      found('discussions', 'fix', 'off', `${repo.url}/settings#features`),
      found('category', 'unchecked', 'category'),
      found('form', 'unchecked', 'matches'),
    );
  });

  test('a renamed category is missing, unless the store knows it, and then its form is misnamed', async () => {
    const { repo, expectOnly } = await healthyMarket();
    const category = repo.category('Skill Market');
    const before = JSON.stringify({ categories: [category] });
    Object.assign(category, { name: 'Bazaar', slug: 'bazaar' });
    await expectOnly(
      found('category', 'fix', 'no category "Skill Market"', `${repo.url}/discussions/categories/new`),
      found('form', 'unchecked', 'matches'),
    );
    const market = await healthyMarket();
    Object.assign(market.repo.category('Skill Market'), { name: 'Bazaar', slug: 'bazaar' });
    market.deploy(market.repo.code.push({ 'store.json': before }, 'skill-market'));
    await market.expectOnly({
      ...found('form', 'fix', 'not named'),
      advice: expect.stringContaining('bazaar.yml'),
    });
  });

  test("the category's format passes only on evidence", async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.setPermission('ana', 'maintain');
    await expectOnly(found('category', 'unchecked', 'format'));
    repo.thread(1).data.poll = { id: 'P_1' };
    await expectOnly(found('category', 'fix', 'polls'));
    repo.category('Skill Market').isAnswerable = true;
    await expectOnly(found('category', 'note', 'questions and answers'));
  });

  test.each([
    [null, 'has no form'],
    ['body: [', 'no YAML'],
    ['body:\n  - type: markdown', 'no field'],
  ])('the form %j is a fix', async (text, said) => {
    const { repo, expectOnly } = await healthyMarket();
    repo.code.push({ [FORM]: text });
    await expectOnly(found('form', 'fix', said));
  });
});

describe('Pages', () => {
  test('must be on, with Actions as its source', async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.pages.build_type = 'legacy';
    await expectOnly(found('pages', 'fix', 'a branch', `${repo.url}/settings/pages`));
    repo.pages = null;
    await expectOnly(found('pages', 'fix', 'off'), found('site', 'unchecked', 'behind'));
  });

  test("matters to an embedded market only if the site's workflow deploys to it", async () => {
    const { repo, files, expectOnly } = await healthyMarket({ embed: 'market' });
    repo.pages.build_type = 'legacy';
    await expectOnly(found('pages', 'fix', 'a branch'));
    const path = `${WORKFLOWS}/site.yml`;
    repo.code.push({ [path]: files[path].replace('mode: deploy', 'mode: verify') });
    await expectOnly();
  });

  test('must not serve the market of a repository that became private', async () => {
    const { repo, site, expectOnly } = await healthyMarket();
    repo.visibility = 'private';
    await expectOnly(found('pages', 'fix', 'still public'), found('site', 'unchecked', 'behind'));
    site.files = {};
    await expectOnly();
  });

  test.each([
    ['on another host', null, false, true],
    ['at an expression', '/market/', true, false],
    ['at an expression, on another host', '/market/', false, true],
    ['at an expression that hides its folder', '', false, true],
  ])('an embedded market that is left %s is found', async (_, tail, hasPages, hasUrl) => {
    const { repo, site, files, expectOnly } = await healthyMarket({ embed: 'market' });
    if (tail !== null) repo.code.push({ [SITE]: withExpression(files[SITE], tail) });
    if (!hasUrl) repo.code.push({ [CONFIG]: null });
    if (!hasPages) repo.pages = null;
    repo.visibility = 'private';
    await expectOnly(
      found('pages', 'fix', `still public at ${site.url}market/`),
      found('site', 'unchecked', 'behind'),
    );
    site.files = {};
    await expectOnly();
  });

  test('an embedded market with no known address is not taken to be gone', async () => {
    const { repo, files, expectOnly } = await healthyMarket({ embed: 'market' });
    repo.code.push({ [SITE]: withExpression(files[SITE], '/market/'), [CONFIG]: null });
    Object.assign(repo, { pages: null, visibility: 'private' });
    await expectOnly(found('pages', 'unchecked', 'still public'), found('site', 'unchecked', 'behind'));
  });
});

describe('workflows', () => {
  test.each([
    ['disabled_inactivity', '60 quiet days'],
    ['disabled_manually', 'is disabled'],
  ])('%s', async (state, said) => {
    const { repo, expectOnly } = await healthyMarket();
    repo.admin.workflowStates.set(MAIN, state);
    await expectOnly(found('workflows', 'fix', said, `${repo.url}/actions/workflows/${MAIN}`));
  });

  test('are judged only where the clone and GitHub agree, and an edit is no fault', async () => {
    const { repo, dir, files, expectOnly } = await healthyMarket();
    const path = `${WORKFLOWS}/${MAIN}`;
    const edited = files[path].replace('timeout-minutes: 60', 'timeout-minutes: 6');
    writeFileSync(join(dir, path), edited);
    await expectOnly({ check: 'outdated', status: 'unchecked', advice: expect.stringContaining('Pull') });
    repo.code.push({ [path]: edited });
    await expectOnly({ check: 'outdated', status: 'unchecked', advice: expect.stringContaining('edited') });
    writeFileSync(join(dir, path), files[path]);
    await expectOnly(found('outdated', 'fix', 'not on the default branch'));
  });

  test('are outdated when `init` would replace or add one', async () => {
    const { repo, dir, expectOnly } = await healthyMarket();
    const check = `${WORKFLOWS}/skill-market-check.yml`;
    rmSync(join(dir, check));
    git(dir, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    repo.code.push({ [check]: null });
    await expectOnly(
      found('outdated', 'fix', `${MAIN} is outdated`),
      found('outdated', 'fix', 'check.yml is missing'),
    );
  });

  test.each([
    ['pages', {}, {}],
    ['app', { app: true }, {}],
    ['embedded', { embed: 'market' }, {}],
    ['private', { publishPrivate: true }, PRIVATE],
    ['app-private', { app: true, publishPrivate: true }, PRIVATE],
  ])('of the first release (%s) are outdated, and its site cannot be dated', async (name, flags, options) => {
    const { repo, site, expectOnly } = await healthyMarket(flags, options);
    const released = (file) => readFileSync(join(ROOT, `fixtures/first-release/${file}.yml`), 'utf8');
    repo.code.push({
      [`${WORKFLOWS}/${MAIN}`]: released(name),
      [`${WORKFLOWS}/skill-market-triage.yml`]: released('triage'),
      [`${WORKFLOWS}/${SCHEDULE}`]: null,
    });
    for (const path of Object.keys(site.files)) if (path.endsWith(STAMP_PATH)) delete site.files[path];
    const notes = flags.publishPrivate ? [found('pages', 'note', 'It is public')] : [];
    await expectOnly(...notes, found('outdated', 'fix', `${MAIN}`), {
      check: 'site',
      status: 'unchecked',
      advice: expect.stringContaining('Upgrade the Action'),
    });
  });

  test('that name no Action cannot run', async () => {
    const { repo, files, expectOnly } = await healthyMarket();
    const path = `${WORKFLOWS}/${MAIN}`;
    repo.code.push({
      [path]: files[path].replaceAll('acme/forge@v1', '_REPLACE_ME_/skill-market-forge@main'),
    });
    await expectOnly(found('outdated', 'fix', 'where the Action lives'));
  });

  test("an embedded market needs both parts in the site's workflow", async () => {
    const { repo, files, expectOnly, examine } = await healthyMarket({ embed: 'market' });
    const path = `${WORKFLOWS}/site.yml`;
    repo.code.push({ [path]: files[path].replace('[skill-market]', '[other]') });
    await expectOnly(found('workflows', 'fix', 'does not run when'));
    repo.code.push({ [path]: null });
    expect(await examine()).toContainEqual(
      expect.objectContaining(found('workflows', 'fix', 'No workflow builds')),
    );
  });

  test("an embedded market's deploy is verified, and runs one at a time", async () => {
    const { repo, files, expectOnly } = await healthyMarket({ embed: 'market' });
    const deployWith = (steps, top = {}) => {
      const workflow = { ...parse(files[SITE]), concurrency: undefined };
      workflow.jobs.deploy = { needs: 'build', steps };
      repo.code.push({ [SITE]: stringify({ ...workflow, ...top }) });
    };
    const theirs = { uses: 'actions/deploy-pages@v4' };
    const ours = (mode) => ({ id: 'market', uses: 'acme/forge@v1', with: { mode } });
    deployWith([theirs]);
    await expectOnly(found('workflows', 'fix', 'may keep the old site'));
    deployWith([theirs, ours('verify')]);
    await expectOnly();
    deployWith([ours('deploy')]);
    await expectOnly(found('workflows', 'fix', 'no concurrency group'));
    deployWith([ours('deploy')], { concurrency: 'pages' });
    await expectOnly();
  });

  test('a repository that was never set up is told where to start', async () => {
    const { github, examine } = await healthyMarket();
    github.addRepository('acme/bare', { hasDiscussions: false });
    const fixes = (await examine({ repo: 'acme/bare' })).filter(({ status }) => status === 'fix');
    expect(fixes.map(({ check }) => check)).toEqual(['discussions', 'form', 'pages', 'workflows', 'site']);
    for (const { url, advice } of fixes)
      expect([url, advice]).toEqual([expect.stringContaining('/acme/bare/'), expect.any(String)]);
  });
});

describe('rules', () => {
  test('a ruleset over all branches refuses both of ours', async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.admin.rulesets.push({
      id: 9,
      branches: ['~ALL'],
      rules: ['pull_request', 'creation', 'required_linear_history'],
    });
    await expectOnly(
      found('branches', 'fix', 'skill-market (pull_request)', `${repo.url}/rules/9`),
      found('branches', 'fix', 'skill-market-skills (pull_request)'),
    );
  });

  test('"creation" refuses only a branch that is yet to be made, and a pattern is no pass', async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.code.setBranch('skill-market-skills', null);
    repo.admin.rulesets.push({ id: 9, branches: ['~ALL'], rules: ['creation', 'commit_message_pattern'] });
    await expectOnly(
      found('branches', 'unchecked', 'commit_message_pattern'),
      found('branches', 'fix', 'skill-market-skills (creation)'),
      found('branches', 'unchecked', 'protection of skill-market-skills'),
    );
  });

  test('an app may be on the bypass list', async () => {
    const { repo, expectOnly } = await healthyMarket({ app: true });
    const ruleset = { id: 9, branches: ['skill-market'], rules: ['update'] };
    repo.admin.rulesets.push(ruleset);
    await expectOnly(found('branches', 'fix', 'update'));
    ruleset.bypass_actors = [{ actor_id: 1, actor_type: 'Integration', bypass_mode: 'always' }];
    await expectOnly(found('branches', 'unchecked', 'may bypass'));
  });

  test.each([
    ['required_pull_request_reviews', { required_approving_review_count: 0 }],
    ['required_status_checks', { contexts: ['ci'], checks: [] }],
    ['required_signatures', { enabled: true }],
    ['lock_branch', { enabled: true }],
    ['restrictions', { users: [], teams: [], apps: [] }],
  ])('classic protection with %s refuses', async (name, value) => {
    const { repo, expectOnly } = await healthyMarket();
    repo.admin.protections.set('skill-market', { lock_branch: { enabled: false }, [name]: value });
    await expectOnly(found('branches', 'fix', `(${name})`, `${repo.url}/settings/branches`));
  });

  test('a state branch that can be lost is a note', async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.admin.rulesets.pop();
    await expectOnly(found('branches', 'note', 'can be deleted or force-pushed'));
    repo.admin.protections.set('skill-market', { allow_force_pushes: { enabled: true } });
    await expectOnly(found('branches', 'note', 'can be force-pushed'));
    repo.admin.protections.set('skill-market', { allow_force_pushes: { enabled: false } });
    await expectOnly();
  });

  test('a private repository on the free plan has none', async () => {
    const { repo, expectOnly } = await healthyMarket({}, PRIVATE);
    repo.admin.isOnFreePlan = true;
    await expectOnly(...Array(3).fill(found('branches', 'note', 'plan')));
  });
});

describe('the last run', () => {
  test('is not hidden by one that was cancelled, is under way, or only met a discussion', async () => {
    const { repo, expectOnly } = await healthyMarket();
    const id = repo.admin.run(MAIN, { conclusion: 'failure' });
    repo.admin.run(MAIN, { conclusion: 'cancelled' });
    repo.admin.run(MAIN, { status: 'in_progress', conclusion: null });
    repo.admin.run(MAIN, { event: 'discussion_comment' });
    repo.admin.run('skill-market-check.yml', { event: 'pull_request', conclusion: 'failure' });
    await expectOnly(found('runs', 'fix', 'failure', `${repo.url}/actions/runs/${id}`));
    repo.admin.run(MAIN);
    await expectOnly();
  });

  test('shows a schedule that has stopped', async () => {
    const { repo, expectOnly } = await healthyMarket();
    repo.admin.run(SCHEDULE, { event: 'schedule', created_at: daysAgo(2) });
    await expectOnly();
    repo.admin.run(SCHEDULE, { event: 'schedule', created_at: daysAgo(4) });
    await expectOnly(found('runs', 'fix', 'has stopped'));
  });

  test('is no success while scheduled runs are skipped or cancelled', async () => {
    const { repo, expectOnly } = await healthyMarket();
    const scheduled = (days, conclusion) =>
      repo.admin.run(SCHEDULE, { event: 'schedule', created_at: daysAgo(days), conclusion });
    scheduled(6, 'success');
    scheduled(2, 'cancelled');
    await expectOnly(found('runs', 'unchecked', SCHEDULE));
    scheduled(1, 'skipped');
    await expectOnly(found('runs', 'fix', 'was skipped'));
    scheduled(0, 'success');
    await expectOnly();
  });

  test.each(['23 3 * * *', '41 5 * * 1'])(
    'does not hide that %s was edited without its job',
    async (cron) => {
      const { repo, files, examine } = await healthyMarket();
      const path = `${WORKFLOWS}/${SCHEDULE}`;
      const runs = async () =>
        (await examine()).filter(({ check, status }) => check === 'runs' && status !== 'ok');
      repo.code.push({ [path]: files[path].replace(cron, '7 7 * * *') });
      expect(await runs()).toMatchObject([found('runs', 'fix', `waits for "${cron}"`)]);
      repo.code.push({ [path]: files[path].replaceAll(cron, '7 7 * * *') });
      expect(await runs()).toEqual([]);
    },
  );

  test('is made good by later daily runs, but not by triage alone', async () => {
    const { repo, expectOnly } = await healthyMarket();
    const scheduled = (days, conclusion = 'success') =>
      repo.admin.run(SCHEDULE, { event: 'schedule', created_at: daysAgo(days), conclusion });
    repo.admin.run(MAIN, { conclusion: 'failure', created_at: daysAgo(3) });
    scheduled(2, 'failure');
    scheduled(1.9);
    await expectOnly(found('runs', 'fix', 'failure'), found('runs', 'fix', 'failure'));
    scheduled(1);
    await expectOnly();
  });

  test("is missed only in the market's main workflow", async () => {
    const { repo, examine } = await healthyMarket();
    repo.admin.runs.length = 0;
    expect((await examine()).filter(({ status }) => status === 'fix')).toMatchObject([
      found('runs', 'fix', `${MAIN} has no run`),
    ]);
  });
});

describe('the site', () => {
  const pushed = ({ code }, files, branch) => {
    code.commits.get(code.push(files, branch)).date = daysAgo(1);
  };

  test('is behind once a record has changed, and a deploy has had its time', async () => {
    const { repo, expectOnly } = await healthyMarket();
    pushed(repo, { 'store.json': '{"format":2,"retry":[1]}' }, 'skill-market');
    pushed(repo, { 'README.md': 'Widgets' }, 'main');
    await expectOnly();
    repo.code.push({ 'threads/0/1.json': '{}' }, 'skill-market');
    await expectOnly({ check: 'site', status: 'unchecked', advice: expect.stringContaining('later') });
    pushed(repo, {}, 'skill-market');
    await expectOnly(found('site', 'fix', 'behind', `${repo.url}/actions/workflows/${MAIN}`));
  });

  test('is behind a takedown in the configuration', async () => {
    const { repo, expectOnly } = await healthyMarket({ embed: 'market' });
    pushed(repo, { '.github/skill-market.yml': 'withdrawn: [1]' }, 'main');
    await expectOnly(found('site', 'fix', 'behind', `${repo.url}/actions/workflows/site.yml`));
  });

  test.each(['f'.repeat(40), 'no commit'])('that was built from %s cannot be dated', async (commit) => {
    const { deploy, expectOnly } = await healthyMarket();
    deploy(commit);
    await expectOnly({ check: 'site', status: 'unchecked', advice: expect.stringContaining('purge') });
  });

  test('must serve a market', async () => {
    const { github, site, expectOnly } = await healthyMarket();
    site.files = {};
    await expectOnly(found('site', 'fix', 'No market is served'));
    github.fail('no-access', { when: ({ operation }) => operation === 'pages' });
    await expectOnly(found('pages', 'unchecked', 'Pages'), found('site', 'unchecked', 'behind'));
  });
});

describe('what cannot be seen is not checked', () => {
  test.each([
    ['a bad token', ({ github }) => github.fail('bad-token'), 'expired'],
    ['a refusal', ({ github }) => github.fail('no-access'), 'refused'],
    ['no token', () => vi.stubEnv('GITHUB_TOKEN', ''), 'no token'],
    [
      'a token for elsewhere',
      ({ github }) => vi.stubEnv('GITHUB_TOKEN', github.issueToken({ repositories: [] })),
      'not found',
    ],
    ['a spent budget', ({ github }) => Object.assign(github.restBudget, { remaining: 0 }), 'rate limit'],
    ['a failing server', ({ github }) => github.fail('502'), 'again later'],
  ])('with %s, nothing of a private repository', async (_, arrange, said) => {
    const market = await healthyMarket({}, PRIVATE);
    arrange(market);
    const findings = await market.examine();
    expect(findings).toHaveLength(11);
    for (const each of findings)
      expect(each).toMatchObject({ status: 'unchecked', advice: expect.stringContaining(said) });
  });

  test('without a token, a public repository still shows most', async () => {
    const { expectOnly } = await healthyMarket();
    vi.stubEnv('GITHUB_TOKEN', '');
    await expectOnly(
      { check: 'category', status: 'unchecked', advice: expect.stringContaining('"Discussions"') },
      found('form', 'unchecked', 'matches'),
      { check: 'pages', status: 'unchecked', advice: expect.stringContaining('"Pages"') },
      ...Array(2).fill({
        check: 'branches',
        status: 'unchecked',
        advice: expect.stringContaining('"Administration"'),
      }),
    );
  });

  test('whichever request is refused, that is told, and a fix elsewhere still shows', async () => {
    const { github, repo, examine } = await healthyMarket();
    repo.admin.archived = true;
    await examine();
    const paths = new Set(github.requests.map(({ path }) => path));
    paths.delete('/api/repos/acme/widgets');
    expect(paths.size).toBeGreaterThan(15);
    for (const path of paths) {
      const fault = github.fail('no-access', { when: (request) => request.path === path });
      const findings = await examine();
      fault.off();
      expect(
        findings.filter(({ status }) => status === 'fix'),
        path,
      ).toMatchObject([found('repository', 'fix', 'archived')]);
      expect(
        findings.map(({ status }) => status),
        path,
      ).toContain('unchecked');
    }
  });

  test('a broken configuration is one fix', async () => {
    const { repo, examine } = await healthyMarket();
    repo.code.push({ '.github/skill-market.yml': 'assurance: none-such' });
    expect((await examine()).filter(({ status }) => status !== 'ok')).toMatchObject([
      found('config', 'fix', 'cannot be used'),
      found('category', 'unchecked', 'category'),
      found('form', 'unchecked', 'form'),
      found('site', 'unchecked', 'behind'),
    ]);
  });

  test('so is one that the workflows name and the branch lacks', async () => {
    const { repo, examine } = await healthyMarket({ config: 'market.yml' });
    repo.code.push({ 'market.yml': null });
    expect((await examine())[1]).toMatchObject(found('config', 'fix', 'market.yml'));
  });

  test('a site that is private or failing', async () => {
    const { repo, site, expectOnly } = await healthyMarket({ publishPrivate: true }, PRIVATE);
    Object.assign(site, { files: {}, status: 503 });
    await expectOnly(found('pages', 'note', 'It is public'), {
      check: 'site',
      status: 'unchecked',
      advice: expect.stringContaining('503'),
    });
    repo.pages.public = false;
    await expectOnly({ check: 'site', status: 'unchecked', advice: expect.stringContaining('private') });
  });
});

describe('the command', () => {
  test('only reads, and keeps the token from the site', async () => {
    const { github, site, dir } = await healthyMarket();
    const before = filesOf(dir);
    const { code, stdout } = await runCli(['doctor'], { cwd: dir, env: github.env });
    expect([code, stdout]).toEqual([0, expect.stringContaining('\nNothing to fix. ')]);
    expect(filesOf(dir)).toEqual(before);
    expect(
      github.requests.filter(
        ({ kind, operation }) => !['rest', 'query'].includes(kind) || operation === 'unknown',
      ),
    ).toEqual([]);
    expect(site.headers.length).toBeGreaterThan(0);
    expect(JSON.stringify(site.headers) + stdout).not.toContain(github.token);
  });

  test('exits 1 on a fix, and works outside a clone, as JSON', async () => {
    const { github, repo } = await healthyMarket();
    repo.pages.build_type = 'legacy';
    const { code, stdout } = await runCli(['doctor', '--repo', 'acme/widgets', '--json'], {
      env: github.env,
    });
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      repository: 'acme/widgets',
      counts: { fix: 1, note: 0, unchecked: 1 },
    });
  });

  test('exits 1 when nothing could be checked', async () => {
    const { github, dir } = await healthyMarket();
    github.fail('bad-token');
    const { code, stdout } = await runCli(['doctor'], { cwd: dir, env: github.env });
    expect([code, stdout]).toEqual([1, expect.stringContaining('Nothing could be checked.')]);
  });

  test('takes --config and --language, and prints a name as text', async () => {
    const { github, repo, dir } = await healthyMarket();
    const name = 'Odd\n::error::\u001b[2J';
    const category = repo.category('Skill Market');
    repo.code.push(
      { 'store.json': JSON.stringify({ categories: [{ ...category, name: 'Bazaar' }] }) },
      'skill-market',
    );
    category.name = name;
    writeFileSync(join(dir, 'other.yml'), 'category: Bazaar');
    const { stdout } = await runCli(['doctor', '--config', 'other.yml', '--language', 'ko'], {
      cwd: dir,
      env: github.env,
    });
    expect(stdout).toContain('"Odd ::error::\uFFFD[2J" 카테고리가 있습니다');
  });

  test("sends nothing to a remote's host that it was not told is GitHub", async () => {
    const { github } = await healthyMarket();
    const cwd = testDir();
    git(cwd, 'init');
    git(cwd, 'remote', 'add', 'origin', `${github.repo.url}.git`);
    const { code, stderr } = await runCli(['doctor'], { cwd, env: { GITHUB_TOKEN: github.token } });
    expect([code, stderr, github.requests]).toEqual([2, expect.stringContaining('GITHUB_SERVER_URL'), []]);
  });
});
