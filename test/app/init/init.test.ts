import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { actionHome, PLACEHOLDER_ACTION } from '../../../app/init/action-home.ts';
import { init } from '../../../app/init/init.ts';
import { pagesUrl, parseRemote } from '../../../app/init/repository.ts';
import { loadSettings } from '../../../app/settings/load.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { runCli, testDir } from '../../support/cli.ts';
import { checkoutWithOrigin, commitAll, git } from '../../support/git.ts';
import { action, cloneOfWidgets, readYaml } from './helpers.ts';

const CONFIG = '.github/skill-market.yml';
const FORM = '.github/DISCUSSION_TEMPLATE/skill-market.yml';
const MARKET = '.github/workflows/skill-market.yml';
const CATALOG = JSON.stringify({
  skills: [{ id: 'engines.stock', title: 'Stock', purpose: 'Counts stock.' }],
});
const outcomes = ({ files }) => Object.fromEntries(files.map(({ path, outcome }) => [path, outcome]));

describe('skill-market init', () => {
  test('sets up the repository of the remote from any of its folders, and links what is left to do', async () => {
    const dir = cloneOfWidgets({ 'src/file': '' });
    const { code, stdout } = await runCli(['init', '--action', action], { cwd: join(dir, 'src') });
    expect(code).toBe(0);
    for (const page of ['settings#features', 'discussions/categories/new', 'settings/pages']) {
      expect(stdout).toContain(`https://github.com/acme/widgets/${page}`);
    }
    expect(readdirSync(join(dir, '.github/workflows'))).toHaveLength(4);
    expect((await loadSettings({ root: dir })).config).toEqual({
      ...DEFAULT_CONFIG,
      site: { title: null, url: 'https://acme.github.io/widgets/' },
    });
  });

  test('--dry-run --json reports and writes nothing', async () => {
    const cwd = testDir();
    const { stdout } = await runCli(['init', '--repo', 'acme/gears', '--dry-run', '--json'], { cwd });
    expect(outcomes(JSON.parse(stdout))[MARKET]).toBe('created');
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each([
    [[], 1, '--repo OWNER/NAME'],
    [['--repo', 'widgets'], 2, 'OWNER/NAME'],
    [['--action', 'acme/forge'], 2, 'OWNER/REPO@REF'],
    [['--embed', '../up'], 2, 'such as market'],
    [['--language', 'fr'], 2, 'en, ko'],
    [['--repo', 'a/b', '--config', '../outside.yml'], 2, 'outside the repository'],
    [['--repo', 'a/b', '--app', '--config', 'market.yml'], 2, 'The app reads only'],
  ])('refuses %j', async (args, code, advice) => {
    const cwd = testDir();
    expect(await runCli(['init', ...args], { cwd })).toMatchObject({
      code,
      stderr: expect.stringContaining(advice),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe('files that exist', () => {
  test('are replaced only with --force, and the configuration never', async () => {
    const dir = cloneOfWidgets();
    await init(dir, { action });
    writeFileSync(join(dir, FORM), `\uFEFF${readFileSync(join(dir, FORM), 'utf8').replaceAll('\n', '\r\n')}`);
    writeFileSync(join(dir, MARKET), '# mine');
    writeFileSync(join(dir, CONFIG), 'curators: [bo]');

    const report = await init(dir, { action });
    expect(outcomes(report)).toMatchObject({ [FORM]: 'unchanged', [MARKET]: 'kept' });
    expect(report.checklist[0].text).toContain('--force');
    expect(readFileSync(join(dir, MARKET), 'utf8')).toBe('# mine');

    expect(outcomes(await init(dir, { action, force: true }))[MARKET]).toBe('replaced');
    expect(readFileSync(join(dir, CONFIG), 'utf8')).toBe('curators: [bo]');
  });

  test('are not written through a link', async () => {
    const [dir, target] = [
      cloneOfWidgets({ '.github/workflows/ci.yml': '' }),
      join(testDir({ a: 'mine' }), 'a'),
    ];
    symlinkSync(target, join(dir, MARKET));
    await init(dir, { action, force: true });
    expect(readFileSync(target, 'utf8')).toBe('mine');
  });

  test('a configuration decides the category, language, licence and watched paths', async () => {
    const dir = cloneOfWidgets({
      [CONFIG]: 'category: 스킬 장터\nlanguage: ko\nlicense: MIT\ncatalog: ./skills/[all].json',
      'skills/[all].json': CATALOG,
    });
    await init(dir, { action });
    const [welcome] = readYaml(dir, '.github/DISCUSSION_TEMPLATE/스킬-장터.yml').body;
    expect(welcome.attributes.value).toContain('**MIT** 라이선스');
    expect(readYaml(dir, MARKET).on.push.paths).toContain('skills/\\[all\\].json');
  });

  test('a faulty configuration stops it, with its line', async () => {
    await expect(init(cloneOfWidgets({ [CONFIG]: '\nassurance: high' }), {})).rejects.toThrow(
      'skill-market.yml:2',
    );
  });
});

test('--config and --catalog reach the configuration and the workflows', async () => {
  const dir = cloneOfWidgets({ 'catalog.json': CATALOG });
  await init(dir, { action, config: 'market.yml', catalog: 'catalog.json' });
  expect(readYaml(dir, 'market.yml').catalog).toBe('catalog.json');
  expect(readYaml(dir, MARKET).jobs.sync.steps[1].with).toMatchObject({ mode: 'sync', config: 'market.yml' });
});

test.each([
  ['skills/catalog.json', 'skills/catalog.json'],
  ['skills/', 'skills/**'],
  ['.', '**'],
])('--catalog %s is watched as %s, and the same call again changes nothing', async (catalog, pattern) => {
  const dir = cloneOfWidgets({
    'skills/catalog.json': CATALOG,
    'skills/stock/SKILL.md': '---\nid: engines.stock\ndescription: Counts stock.\n---\n',
  });
  await init(dir, { action, catalog });
  expect((await loadSettings({ root: dir })).catalog.skills).toMatchObject([{ id: 'engines.stock' }]);
  expect(readYaml(dir, MARKET).on.push.paths).toEqual([CONFIG, pattern, MARKET]);
  const again = outcomes(await init(dir, { action, catalog }));
  expect(new Set(Object.values(again))).toEqual(new Set(['own', 'unchanged']));
});

test('a catalogue that the configuration does not name is an input, which the app cannot take', async () => {
  const dir = cloneOfWidgets({ [CONFIG]: 'language: en', 'catalog.json': CATALOG });
  await expect(init(dir, { action, app: true, catalog: 'catalog.json' })).rejects.toThrow(
    'The app reads only',
  );
  await init(dir, { action, catalog: 'catalog.json' });
  expect(readYaml(dir, MARKET).jobs.sync.steps[1].with).toMatchObject({
    mode: 'sync',
    catalog: 'catalog.json',
  });
});

test("the workflow watches the remote's default branch, whichever is checked out", async () => {
  const dir = cloneOfWidgets();
  git(dir, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  git(dir, 'update-ref', 'refs/remotes/origin/trunk', commitAll(dir));
  await init(dir, { action });
  expect(readYaml(dir, MARKET).on.push.branches).toEqual(['trunk']);
});

describe('a repository with a Pages site', () => {
  const site = (step) => ({ '.github/workflows/docs.yaml': `jobs:\n  docs:\n    steps:\n      - ${step}\n` });

  test.each([
    'uses: actions/deploy-pages@v4',
    'uses: peaceiris/actions-gh-pages@v4',
    'run: mkdocs gh-deploy',
  ])('deployed by "%s" is offered --embed, whatever else is passed', async (step) => {
    const dir = cloneOfWidgets(site(step));
    await expect(init(dir, { force: true, takePages: true })).rejects.toThrow(/docs\.yaml.*--embed PATH/);
    expect(existsSync(join(dir, CONFIG))).toBe(false);
  });

  test('served from a branch is offered --embed too, unless told that it is gone', async () => {
    const dir = cloneOfWidgets();
    git(dir, 'update-ref', 'refs/remotes/origin/gh-pages', commitAll(dir));
    await expect(init(dir, {})).rejects.toThrow('--take-pages');
    expect(outcomes(await init(dir, { takePages: true }))[MARKET]).toBe('created');
  });

  test('is not one whose workflow has Pages only in a comment', async () => {
    const dir = cloneOfWidgets(site('run: make # then actions/deploy-pages, one day'));
    expect(outcomes(await init(dir, {}))[MARKET]).toBe('created');
  });

  test.each([
    ['https://docs.acme.example', true],
    ['https://docs.acme.example/market', false],
  ])('with site.url %s embeds the market once below it', async (url, mustChange) => {
    const { checklist } = await init(cloneOfWidgets({ [CONFIG]: `site:\n  url: ${url}` }), {
      action,
      embed: 'market',
    });
    expect(checklist.at(-2).url).toBe('https://docs.acme.example/market/');
    expect(checklist.at(-1).text).toContain('skill-market doctor');
    expect(checklist[0].text.includes('site.url')).toBe(mustChange);
  });

  test('keeps its workflow with --embed, and is given the step to add', async () => {
    const dir = cloneOfWidgets(site('uses: actions/deploy-pages@v4'));
    commitAll(dir);
    const { checklist } = await init(dir, { action, embed: '/community/skills/' });
    expect(git(dir, 'diff')).toBe('');
    expect(Object.keys(readYaml(dir, MARKET).jobs)).toEqual(['sync', 'rebuild', 'catch-up']);
    expect(JSON.stringify(checklist)).toContain('site-url: https://acme.github.io/widgets/community/skills/');
    expect(JSON.stringify(checklist)).not.toContain('settings/pages');
  });
});

test.each([
  ['git@github.com:Acme/my.widgets.git', 'https://acme.github.io/my.widgets/'],
  ['https://bo:secret@www.github.com/acme/widgets/', 'https://acme.github.io/widgets/'],
  ['ssh://git@ssh.github.com:443/acme/Acme.github.io.git', 'https://acme.github.io/'],
  ['git@github.com-work:acme/widgets', 'https://acme.github.io/widgets/'],
  ['git@code.acme.example:tools/widgets.git', 'https://code.acme.example/pages/tools/widgets/'],
])('the remote %s has its site at %s', (remote, url) => {
  expect(pagesUrl(parseRemote(remote))).toBe(url);
});

test.each(['/srv/widgets.git', '../acme/widgets', 'file:///acme/widgets', ''])(
  '%j is no GitHub remote',
  (remote) => {
    expect(parseRemote(remote)).toBeUndefined();
  },
);

describe("the Action's home", () => {
  const installedFrom = (resolved) => {
    const lock = { packages: { 'node_modules/skill-market-forge': { resolved } } };
    const dir = testDir({ 'node_modules/.package-lock.json': JSON.stringify(lock) });
    return actionHome(undefined, join(dir, 'node_modules/skill-market-forge'));
  };

  test('is the commit that npm installed from GitHub', async () => {
    expect(await installedFrom('git+ssh://git@github.com/acme/forge.git#0a1b2c')).toBe('acme/forge@0a1b2c');
  });

  test('is the last pushed commit of a clone', async () => {
    const { dir } = checkoutWithOrigin();
    const pushed = git(dir, 'rev-parse', 'HEAD');
    commitAll(dir, 'Not pushed');
    git(dir, 'remote', 'set-url', 'origin', 'https://github.com/acme/forge');
    expect(await actionHome(undefined, dir)).toBe(`acme/forge@${pushed}`);
  });

  test.each(['file:../forge.tgz', 'git+file:///acme/forge#0a1b2c', undefined])(
    'is not guessed from %s',
    async (source) => {
      expect(await installedFrom(source)).toBe(PLACEHOLDER_ACTION);
    },
  );

  test('stays what it was when init runs again', async () => {
    const dir = cloneOfWidgets();
    await init(dir, { action });
    expect((await init(dir, { force: true })).action).toBe(action);
  });

  test('is the first thing to do when it is unknown', async () => {
    const { checklist } = await init(cloneOfWidgets(), { action: PLACEHOLDER_ACTION });
    expect(checklist[0].text).toContain('--action OWNER/REPO@REF');
  });
});
