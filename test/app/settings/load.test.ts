import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '../../../app/settings/load.ts';
import { ForgeError } from '../../../contract/error.ts';
import { MAX_FAULTS_SHOWN } from '../../../contract/located/finding-list.ts';
import { CONFIG_PATH, DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { MAX_CONFIG_BYTES } from '../../../contract/settings/config-parse.ts';
import { ROOT, testDir } from '../../support/cli.ts';

const catalogOf = (id) => JSON.stringify({ skills: [{ id }] });
const ids = async (options) => (await loadSettings(options)).catalog.skills.map(({ id }) => id);

test('a repository with no configuration gets the defaults', async () => {
  expect(await loadSettings({ root: testDir() })).toEqual({ config: DEFAULT_CONFIG, catalog: null });
});

test('the catalog key starts at the root, and --catalog wins over it', async () => {
  const root = testDir({
    [CONFIG_PATH]: 'catalog: a.json',
    'a.json': catalogOf('a'),
    'b.json': catalogOf('b'),
  });
  expect(await ids({ root })).toEqual(['a']);
  expect(await ids({ root, catalog: join(root, 'b.json') })).toEqual(['b']);
  expect(
    await ids({ root: testDir({ 'a.json': catalogOf('other') }), config: join(root, CONFIG_PATH) }),
  ).toEqual(['a']);
});

test('a configuration kept elsewhere finds its catalogue at the root, or else beside itself', async () => {
  const config = join(
    testDir({ 'market.yml': 'catalog: a.json', 'a.json': catalogOf('beside') }),
    'market.yml',
  );
  expect(await ids({ config, root: testDir({ 'a.json': catalogOf('root') }) })).toEqual(['root']);
  expect(await ids({ config, root: testDir() })).toEqual(['beside']);
});

test('a folder is read to any depth and through links, but not node_modules', async () => {
  const skill = (name) => `---\nname: ${name}\n---\n`;
  const catalog = testDir({
    'x/a/SKILL.md': skill('a'),
    'x/a/run.py': '',
    'node_modules/n/SKILL.md': skill('n'),
  });
  symlinkSync(testDir({ 'SKILL.md': skill('linked') }), join(catalog, 'y'), 'junction');
  symlinkSync(catalog, join(catalog, 'x/loop'), 'junction');
  expect(await ids({ catalog, root: catalog })).toEqual(['a', 'linked']);
});

test.each([
  [{}, { config: 'none.yml' }, /none\.yml does not exist\. Check the path/],
  [{ 'dir/a': '' }, { config: 'dir' }, /is a folder\. Name a YAML file/],
  [{ [CONFIG_PATH]: 'catalog: gone.json' }, {}, /gone\.json does not exist\. Check --catalog/],
  [{ 'dir/catalog.json': '[]' }, { catalog: 'dir' }, /holds no Markdown file/],
  [{ '.github/skill-market.yaml': '' }, {}, /Rename it to \.github\/skill-market\.yml/],
  [{ [CONFIG_PATH]: '\nassurance: strcit' }, {}, /skill-market\.yml:2: error wrong-value: .*"strict"/],
  [{ [CONFIG_PATH]: '#'.repeat(MAX_CONFIG_BYTES + 1) }, {}, /larger than 64 KiB/],
  [
    { 'c.json': JSON.stringify(Array(MAX_FAULTS_SHOWN + 1).fill({})) },
    { catalog: 'c.json' },
    /\nand 1 more$/,
  ],
])('refusal %# names the cause and the fix', async (files, paths, message) => {
  const root = testDir(files);
  const options = Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, join(root, path)]));
  const error = await loadSettings({ root, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ForgeError);
  expect(error.message).toMatch(message);
});

const REAL = join(ROOT, '../shared/real/dartlab');
test.skipIf(!existsSync(REAL))("loads DartLab's settings (skipped without them)", async () => {
  expect(
    await ids({ config: join(REAL, 'skill-market.yml'), catalog: join(REAL, 'catalog.json') }),
  ).toHaveLength(295);
});
