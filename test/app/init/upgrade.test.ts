import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { upgradedAction } from '../../../app/init/action-home.ts';
import { init } from '../../../app/init/init.ts';
import { ROOT, runCli } from '../../support/cli.ts';
import { commitAll, git } from '../../support/git.ts';
import { action, cloneOfWidgets, readYaml } from './helpers.ts';

const CONFIG = '.github/skill-market.yml';
const FORM = '.github/DISCUSSION_TEMPLATE/skill-market.yml';
const MEMORY = '.github/skill-market-init.json';
const [MARKET, CHECK, TRIAGE, SCHEDULE] = ['', '-check', '-triage', '-schedule'].map(
  (end) => `.github/workflows/skill-market${end}.yml`,
);
const CATALOG = JSON.stringify({
  skills: [{ id: 'engines.stock', title: 'Stock', purpose: 'Counts stock.' }],
});
const [OLD, NEW] = ['a', 'b'].map((digit) => `acme/forge@${digit.repeat(40)}`);

const read = (dir, path) => readFileSync(join(dir, path), 'utf8');
const released = (name) => read(ROOT, `fixtures/first-release/${name}.yml`);
const outcomes = ({ files }) => Object.fromEntries(files.map(({ path, outcome }) => [path, outcome]));
const workflowsIn = (dir) =>
  readdirSync(join(dir, '.github/workflows')).map((name) => [name, read(dir, `.github/workflows/${name}`)]);
const firstRelease = (market, { app = false } = {}, change = (text) => text) => ({
  ...(market && { [MARKET]: change(released(market)) }),
  ...(!app && { [CHECK]: change(released('check')) }),
  [TRIAGE]: change(released('triage')),
});

test.each([
  [['--app', '--publish-private']],
  [['--embed', 'community/skills', '--repo', 'acme/gears', '--language', 'ko']],
  [['--config', '../market.yml', '--catalog', 'catalog.json', '--language', 'ko', '--take-pages']],
])('after init %j, init alone changes nothing', async (flags) => {
  const dir = cloneOfWidgets({ 'src/catalog.json': CATALOG, 'market.yml': 'language: en', CNAME: '' });
  const args = ['init', '--json', '--take-pages', '--action', action, ...flags];
  const first = JSON.parse((await runCli(args, { cwd: join(dir, 'src') })).stdout);
  appendFileSync(join(dir, FORM), '# mine');
  commitAll(dir);
  const { stdout, stderr } = await runCli(['init', '--json'], { cwd: dir });
  expect(stderr).toBe('');
  expect({ ...JSON.parse(stdout), files: [] }).toEqual({ ...first, files: [] });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test('a flag is turned off with --no-, and stays off', async () => {
  const [dir, plain] = [cloneOfWidgets({ [CONFIG]: '' }), cloneOfWidgets({ [CONFIG]: '' })];
  await init(dir, { action, app: true, publishPrivate: true, embed: 'market', language: 'ko' });
  const off = ['--no-app', '--no-publish-private', '--no-embed', '--no-language'];
  expect((await runCli(['init', ...off], { cwd: dir })).code).toBe(0);
  await init(dir, {});
  await init(plain, { action });
  expect(workflowsIn(dir)).toEqual(workflowsIn(plain));
  expect(readYaml(dir, MEMORY)).toEqual(readYaml(plain, MEMORY));
});

test.each([
  ['pages', {}],
  ['private', { publishPrivate: true }],
  ['app', { app: true }],
  ['app-private', { app: true, publishPrivate: true }],
  ['embedded', { embed: 'community/skills' }],
  [null, { embed: 'community/skills', app: true }],
])("the first release's %s workflows become those of %j", async (market, flags) => {
  const own = {
    [CONFIG]: `site:\n  url: https://acme.github.io/widgets/${flags.embed ?? ''}`,
    [FORM]: '# mine',
  };
  const [dir, fresh] = [cloneOfWidgets({ ...own, ...firstRelease(market, flags) }), cloneOfWidgets(own)];
  await init(dir, { action });
  await init(fresh, { action, ...flags });
  expect(workflowsIn(dir)).toEqual(workflowsIn(fresh));
  expect(JSON.parse(read(dir, MEMORY)).flags).toEqual({ action, ...flags });
  expect([read(dir, CONFIG), read(dir, FORM)]).toEqual(Object.values(own));
});

test("the first release's --config and --catalog are worked out too", async () => {
  const withInputs = (text) =>
    text
      .replace(
        /^ +(mode: (?!build).*|site-url: .*)$/gm,
        '$&\n          config: market.yml\n          catalog: all.json',
      )
      .replace(`- ${CONFIG}`, '- market.yml\n      - all.json');
  const dir = cloneOfWidgets({
    'market.yml': '',
    'all.json': CATALOG,
    ...firstRelease('pages', {}, withInputs),
  });
  expect(outcomes(await init(dir, { action }))).toMatchObject({ [MARKET]: 'replaced', [CHECK]: 'replaced' });
  expect(JSON.parse(read(dir, MEMORY)).flags).toEqual({ action, config: 'market.yml', catalog: 'all.json' });
});

test("an embedded market's folder is read from the site's workflow, and never guessed", async () => {
  const files = { [CONFIG]: 'site:\n  url: https://acme.example/docs/skills/', ...firstRelease('embedded') };
  await expect(init(cloneOfWidgets(files), {})).rejects.toThrow('--embed PATH');
  const step = '{ with: { mode: build, out: public/skills, site-url: "https://acme.example/docs/skills/" } }';
  const site = `jobs: { site: { steps: [${step}, { uses: actions/deploy-pages@v5 }] } }`;
  const dir = cloneOfWidgets({ ...files, '.github/workflows/site.yml': site });
  await init(dir, { action });
  expect(JSON.parse(read(dir, MEMORY)).flags).toEqual({ action, embed: 'skills' });
});

test('an edited workflow is kept and named, and the schedule does not call one that takes no call', async () => {
  const files = firstRelease('pages');
  files[MARKET] = files[MARKET].replace('ubuntu-latest', 'self-hosted');
  const dir = cloneOfWidgets(files);
  for (const options of [{ action }, {}]) {
    const { checklist } = await init(dir, options);
    expect(checklist.map(({ text }) => text).join()).toContain(`${MARKET} has been edited`);
    expect(read(dir, MARKET)).toBe(files[MARKET]);
    expect(Object.keys(readYaml(dir, SCHEDULE).jobs)).toEqual(['weekly']);
  }
  await init(dir, { force: true });
  expect(Object.keys(readYaml(dir, SCHEDULE).jobs)).toEqual(['daily', 'weekly']);
});

test('a new --action reaches every workflow but an edited one, and is remembered', async () => {
  const dir = cloneOfWidgets();
  await init(dir, { action: OLD });
  appendFileSync(join(dir, TRIAGE), '# mine\n');
  expect(outcomes(await init(dir, { action: NEW }))).toMatchObject({
    [MARKET]: 'replaced',
    [TRIAGE]: 'kept',
  });
  expect(await init(dir, {})).toMatchObject({ action: NEW });
  expect(read(dir, MARKET)).not.toContain(OLD);
});

test("new workflows are never pinned to the first release's Action", async () => {
  const dir = cloneOfWidgets(firstRelease('pages', {}, (text) => text.replaceAll(action, OLD)));
  commitAll(dir);
  await expect(init(dir, {})).rejects.toThrow('--action OWNER/REPO@COMMIT');
  expect(git(dir, 'status', '--porcelain')).toBe('');
  expect(outcomes(await init(dir, { action: NEW }))[MARKET]).toBe('replaced');
  const fork = OLD.replace('acme', 'bo');
  expect([OLD, action, fork].map((inUse) => upgradedAction(inUse, NEW))).toEqual([NEW, action, fork]);
});

test("the first release's tag is kept only if it is passed again", async () => {
  const dir = cloneOfWidgets(firstRelease('pages'));
  await expect(init(dir, {})).rejects.toThrow(`the workflows use ${action}`);
  expect(outcomes(await init(dir, { action }))[MARKET]).toBe('replaced');
});

test('a workflow that only lost its guards does not turn on --publish-private', async () => {
  const dir = cloneOfWidgets(firstRelease('pages', {}, (text) => text.replace(/^ {8}if: .*\n/gm, '')));
  await init(dir, { action, force: true });
  expect(JSON.parse(read(dir, MEMORY)).flags).toEqual({ action });
  expect(readYaml(dir, MARKET).jobs.deploy.if).toContain('repository.private');
});

test('the schedule grants a kept workflow what it asks for', async () => {
  const dir = cloneOfWidgets();
  await init(dir, { action });
  const { daily } = readYaml(dir, SCHEDULE).jobs;
  appendFileSync(join(dir, MARKET), '  mine:\n    permissions: { issues: read, contents: read }\n');
  appendFileSync(join(dir, TRIAGE), '  mine:\n    permissions: write-all\n');
  await init(dir, { embed: 'market' });
  const { jobs } = readYaml(dir, SCHEDULE);
  expect(jobs.daily.permissions).toEqual({ ...daily.permissions, issues: 'read' });
  expect(jobs.weekly.permissions).toBe('write-all');
});

test.each([false, true])('a bumped pin is no edit, and is kept (first release: %s)', async (isFirst) => {
  const dir = cloneOfWidgets(isFirst ? firstRelease('pages') : {});
  if (!isFirst) await init(dir, { action });
  const pin = `actions/checkout@${'c'.repeat(40)} # v7.0.0`;
  const bumped = read(dir, MARKET)
    .replace(/actions\/checkout@.*/g, pin)
    .replace(action, `${OLD} # v2`);
  writeFileSync(join(dir, MARKET), bumped);
  expect(outcomes(await init(dir, { action: NEW }))[MARKET]).toBe('replaced');
  expect(new Set(read(dir, MARKET).match(/(actions\/checkout|acme\/forge)@.*/g))).toEqual(
    new Set([pin, NEW]),
  );
  expect(outcomes(await init(dir, {}))[MARKET]).toBe('unchanged');
});

test('a damaged record stops init, and a lost one is worked out again', async () => {
  const dir = cloneOfWidgets();
  await init(dir, { action, app: true });
  writeFileSync(join(dir, MEMORY), '{"flags": {"publishPrivate": "no"}, "workflows": {}}');
  await expect(init(dir, {})).rejects.toThrow('is damaged');
  rmSync(join(dir, MEMORY));
  expect(outcomes(await init(dir, {}))).toMatchObject({ [MARKET]: 'unchanged', [MEMORY]: 'created' });
  expect(JSON.parse(read(dir, MEMORY)).flags).toEqual({ app: true });
});
