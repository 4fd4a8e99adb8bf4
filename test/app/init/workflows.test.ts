import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { PLACEHOLDER_ACTION } from '../../../app/init/action-home.ts';
import { init } from '../../../app/init/init.ts';
import { PINNED } from '../../../app/init/pins.ts';
import { expression, IS_PRIVATE, IS_PUBLIC, indent } from '../../../app/init/workflow-steps.ts';
import { ROOT } from '../../support/cli.ts';
import { programsOnPath } from '../../support/runner.ts';
import { action, cloneOfWidgets, readYaml } from './helpers.ts';

const [actionlint] = programsOnPath('actionlint');
if (!actionlint) console.warn('Skipping the actionlint tests: actionlint is not on the PATH.');

const GUIDES = ['setup', 'recall'].map((name) => readFileSync(join(ROOT, `docs/${name}.md`), 'utf8'));
const VARIANTS = [false, true].flatMap((app) =>
  [false, 'market'].flatMap((embed) =>
    [false, true].map((publishPrivate) => ({ app, embed, publishPrivate })),
  ),
);

async function workflowsFor(options) {
  const dir = cloneOfWidgets();
  await init(dir, { action, ...options });
  const names = readdirSync(join(dir, '.github/workflows'));
  return Object.fromEntries(names.map((name) => [name, readYaml(dir, `.github/workflows/${name}`)]));
}

describe.skipIf(!actionlint)('actionlint', () => {
  const lint = (cwd) => {
    const { status, stdout, stderr } = spawnSync(actionlint, [], { cwd, encoding: 'utf8' });
    expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
  };

  test('passes our own workflows', () => lint(ROOT));

  test("passes the guides' whole workflows", () => {
    const examples = GUIDES.flatMap((text) => [...text.matchAll(/```yaml\n([^`]*\njobs:[^`]*)```/g)]);
    expect(examples.length).toBeGreaterThan(1);
    const dir = cloneOfWidgets({
      'forge/package.json': '{}',
      ...Object.fromEntries(
        examples.map(([, text], at) => [
          `.github/workflows/${/^# (\S+\.yml)/.exec(text)?.[1] ?? `${at}.yml`}`,
          text.replaceAll('OWNER/REPO@COMMIT', './forge'),
        ]),
      ),
    });
    symlinkSync(join(ROOT, 'action.yml'), join(dir, 'forge/action.yml'));
    lint(dir);
  });

  test.each([
    { action: PLACEHOLDER_ACTION },
    { language: 'ko', config: '설정/market.yml' },
    ...VARIANTS.slice(1),
  ])('passes what init writes for %j', async (options) => {
    // As a local Action, its inputs and outputs are checked against the real action.yml.
    const dir = cloneOfWidgets({ 'forge/package.json': '{}' });
    symlinkSync(join(ROOT, 'action.yml'), join(dir, 'forge/action.yml'));
    const { checklist } = await init(dir, { action: './forge', ...options });
    const [trigger, steps, outputs, deploy, concurrency] = checklist.flatMap(({ snippet }) => snippet ?? []);
    if (steps) {
      const build = `build:\n  runs-on: ubuntu-latest\n${indent(outputs, 2)}\n  steps:\n${indent(steps, 4)}`;
      const site = `on:\n${indent(trigger, 2)}\n${concurrency}\njobs:\n${indent(`${build}\n${deploy}`, 2)}\n`;
      writeFileSync(join(dir, '.github/workflows/site.yml'), site);
    }
    lint(dir);
  });
});

test('each job has only the permissions that it needs', async () => {
  const workflows = Object.values(await workflowsFor({}));
  expect(workflows.map(({ permissions }) => permissions)).toEqual([{}, {}, {}, {}]);
  const jobs = workflows.flatMap((workflow) => Object.entries(workflow.jobs));
  expect(Object.fromEntries(jobs.map(([name, job]) => [name, job.permissions]))).toEqual({
    sync: { contents: 'write', discussions: 'write' },
    build: { contents: 'read', pages: 'read' },
    deploy: { contents: 'write', pages: 'write', 'id-token': 'write' },
    redeploy: { actions: 'write' },
    'catch-up': { actions: 'write' },
    daily: { actions: 'write', contents: 'write', discussions: 'write', pages: 'write', 'id-token': 'write' },
    weekly: { contents: 'read' },
    check: { contents: 'read', 'pull-requests': 'read' },
    triage: { contents: 'read' },
  });
});

test.each(VARIANTS)(
  'a schedule is alone in its file, and grants what it calls just enough: %j',
  async (options) => {
    const { 'skill-market-schedule.yml': schedule, ...others } = await workflowsFor(options);
    expect(Object.keys(schedule.on)).toEqual(['schedule']);
    expect(Object.values(others).filter(({ on }) => 'schedule' in on)).toEqual([]);
    const calls = Object.values(schedule.jobs);
    expect(calls.map((call) => call.if)).toEqual(
      schedule.on.schedule.map(({ cron }) => `github.event.schedule == '${cron}'`),
    );
    expect(calls).toHaveLength(options.app && options.embed ? 1 : 2);
    for (const { uses, permissions } of calls) {
      const needed = Object.values(others[basename(uses)].jobs).flatMap((job) =>
        Object.entries(job.permissions),
      );
      expect(permissions).toEqual(
        Object.fromEntries([...needed, ...needed.filter(([, level]) => level === 'write')]),
      );
    }
  },
);

test("every action of GitHub's is pinned by a commit, with its version, in the guides too", async () => {
  const dir = cloneOfWidgets();
  await init(dir, { action });
  const { checklist } = await init(dir, { embed: 'market', dryRun: true });
  const folder = join(dir, '.github/workflows');
  const texts = [
    ...readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    ...checklist.flatMap(({ snippet }) => snippet ?? []),
    ...GUIDES,
  ];
  const used = new Set(texts.flatMap((text) => text.match(/(?<=uses: )actions\/.*/g) ?? []));
  expect(used).toEqual(new Set(Object.values(PINNED)));
  for (const each of used) expect(each).toMatch(/@[0-9a-f]{40} # v\d+\.\d+\.\d+$/);
});

test('each attempt uploads under its own name, and deploys what the build job gives it', async () => {
  const { build, deploy } = (await workflowsFor({}))['skill-market.yml'].jobs;
  const uploads = build.steps.filter(({ uses }) => uses.includes('/upload-'));
  expect(uploads.map((step) => step.with.overwrite || step.with.name.includes('run_attempt'))).toEqual([
    true,
    true,
    true,
  ]);
  expect(build.outputs.artifact).toContain('steps.upload.outputs.artifact_id');
  expect(deploy.steps[1].with.artifact).toBe(expression('needs.build.outputs.artifact'));
});

test("an embedding site's folder is taken over before the build, if it is root's", async () => {
  const { checklist } = await init(cloneOfWidgets(), { action, embed: 'market' });
  const [takeOver, build] = parse(checklist.flatMap(({ snippet }) => snippet ?? [])[1]);
  expect(build.with.out).toBe('_site/market');
  expect(checklist.map(({ snippet }) => snippet)).toContain('concurrency: pages');
  // The shell's own answer is replaced, as root may write anywhere.
  const sudoCalls = (isWritable) =>
    spawnSync('bash', [
      '-ec',
      `test() { ${isWritable}; }; sudo() { echo "$@"; }; ${takeOver.run}`,
    ]).stdout.toString();
  expect([sudoCalls(true), sudoCalls(false)]).toEqual(['', `chown -R ${process.getuid()} _site\n`]);
});

test('a pull request is checked on pull_request alone', async () => {
  expect((await workflowsFor({}))['skill-market-check.yml'].on).toEqual({ pull_request: null });
});

test('a private market goes to Pages only when asked, and the upload keeps .well-known', async () => {
  const pagesUpload = ({ steps }) => steps.find(({ uses }) => uses.includes('upload-pages-artifact'));
  const { build, deploy } = (await workflowsFor({}))['skill-market.yml'].jobs;
  expect(pagesUpload(build)).toMatchObject({ if: IS_PUBLIC, with: { 'include-hidden-files': true } });
  expect(deploy.if).toContain(IS_PUBLIC);
  expect(JSON.stringify(await workflowsFor({ publishPrivate: true }))).not.toContain('private');
});

test('a site that outlives its public repository is emptied, even without a build, and the run fails', async () => {
  const { build, deploy } = (await workflowsFor({}))['skill-market.yml'].jobs;
  const [find, upload] = build.steps.slice(-2);
  expect(find).toMatchObject({
    if: expression(`!cancelled() && ${IS_PRIVATE}`),
    with: { mode: 'unpublish' },
  });
  expect(upload.with.path).toBe(expression(`steps.${find.id}.outputs.path`));
  expect(deploy.if).toContain("|| needs.build.outputs.exposed == 'true'");
  const told = spawnSync('bash', ['-e', '-c', deploy.steps.at(-1).run], { encoding: 'utf8' });
  expect(told).toMatchObject({ status: 1, stdout: expect.stringMatching(/^::error::.*Settings, Pages/) });
});

test('with the app, the workflow only builds when it is told to', async () => {
  const workflows = await workflowsFor({ app: true });
  expect(Object.keys(workflows)).not.toContain('skill-market-check.yml');
  const { on, jobs } = workflows['skill-market.yml'];
  expect(Object.keys(jobs)).toEqual(['build', 'deploy', 'redeploy']);
  expect(on.repository_dispatch).toEqual({ types: ['skill-market'] });
  expect(Object.keys(on)).toEqual(['repository_dispatch', 'workflow_dispatch', 'workflow_call']);
});

test('an embedded market does not answer the event that it sends', async () => {
  expect((await workflowsFor({ embed: 'market' }))['skill-market.yml'].on).not.toHaveProperty(
    'repository_dispatch',
  );
});

test('no expression is expanded into a shell script', async () => {
  const jobs = [];
  for (const embed of ['market', false])
    jobs.push(...Object.values((await workflowsFor({ embed }))['skill-market.yml'].jobs));
  const steps = [...readYaml(ROOT, 'action.yml').runs.steps, ...jobs.flatMap((job) => job.steps)];
  expect(steps.filter(({ run }) => run?.includes('{{'))).toEqual([]);
});

test("the guide names each of the Action's inputs and outputs", () => {
  const { inputs, outputs } = readYaml(ROOT, 'action.yml');
  const guide = readFileSync(join(ROOT, 'docs/setup.md'), 'utf8');
  for (const name of Object.keys({ ...inputs, ...outputs })) expect(guide).toContain(`| \`${name}\` `);
});
