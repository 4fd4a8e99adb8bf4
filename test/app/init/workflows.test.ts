import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PLACEHOLDER_ACTION } from '../../../app/init/action-home.ts';
import { init } from '../../../app/init/init.ts';
import { expression, IS_PRIVATE, IS_PUBLIC, indent } from '../../../app/init/workflow-steps.ts';
import { ROOT } from '../../support/cli.ts';
import { programsOnPath } from '../../support/runner.ts';
import { action, cloneOfWidgets, readYaml } from './helpers.ts';

const [actionlint] = programsOnPath('actionlint');
if (!actionlint) console.warn('Skipping the actionlint tests: actionlint is not on the PATH.');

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

  test.each([
    { action: PLACEHOLDER_ACTION },
    { language: 'ko', config: '설정/market.yml' },
    { publishPrivate: true },
    { app: true },
    { embed: 'market' },
    { embed: 'market', app: true, publishPrivate: true },
  ])('passes what init writes for %j', async (options) => {
    // As a local Action, its inputs and outputs are checked against the real action.yml.
    const dir = cloneOfWidgets({ 'forge/package.json': '{}' });
    symlinkSync(join(ROOT, 'action.yml'), join(dir, 'forge/action.yml'));
    const { checklist } = await init(dir, { action: './forge', ...options });
    const [trigger, step] = checklist.flatMap(({ snippet }) => snippet ?? []);
    if (step) {
      const job = `jobs:\n  site:\n    runs-on: ubuntu-latest\n    steps:\n${indent(step, 6)}\n`;
      writeFileSync(join(dir, '.github/workflows/site.yml'), `on:\n${indent(trigger, 2)}\n${job}`);
    }
    lint(dir);
  });
});

test('each job has only the permissions that it needs', async () => {
  const workflows = Object.values(await workflowsFor({}));
  expect(workflows.map(({ permissions }) => permissions)).toEqual([{}, {}, {}]);
  const jobs = workflows.flatMap((workflow) => Object.entries(workflow.jobs));
  expect(Object.fromEntries(jobs.map(([name, job]) => [name, job.permissions]))).toEqual({
    sync: { contents: 'write', discussions: 'write' },
    build: { contents: 'read', pages: 'read' },
    deploy: { pages: 'write', 'id-token': 'write' },
    check: { contents: 'read', 'pull-requests': 'read' },
    triage: { contents: 'read' },
  });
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
  expect(Object.keys(jobs)).toEqual(['build', 'deploy']);
  expect(on.repository_dispatch).toEqual({ types: ['skill-market'] });
  expect(Object.keys(on)).toEqual(['repository_dispatch', 'schedule', 'workflow_dispatch']);
});

test('an embedded market does not answer the event that it sends', async () => {
  expect((await workflowsFor({ embed: 'market' }))['skill-market.yml'].on).not.toHaveProperty(
    'repository_dispatch',
  );
});

test('no expression is expanded into a shell script', async () => {
  const { jobs } = (await workflowsFor({ embed: 'market' }))['skill-market.yml'];
  const steps = [
    ...readYaml(ROOT, 'action.yml').runs.steps,
    ...Object.values(jobs).flatMap((job) => job.steps),
  ];
  expect(steps.filter(({ run }) => run?.includes('{{'))).toEqual([]);
});

test("the guide names each of the Action's inputs and outputs", () => {
  const { inputs, outputs } = readYaml(ROOT, 'action.yml');
  const guide = readFileSync(join(ROOT, 'docs/setup.md'), 'utf8');
  for (const name of Object.keys({ ...inputs, ...outputs })) expect(guide).toContain(`| \`${name}\` `);
});
