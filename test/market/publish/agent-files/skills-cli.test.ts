import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { listen, siteHandler } from '../../../../app/publish/build/serve.ts';
import { sha256 } from '../../../../contract/text.ts';
import { installCommands } from '../../../../market/publish/agent-files/index.ts';
import { demoMarket, entryOf, SKILL } from '../../../app/lookup/demo-market.ts';
import { ROOT, testDir } from '../../../support/cli.ts';

const [major, minor] = process.versions.node.split('.').map(Number);
beforeEach(({ skip }) => skip(major * 100 + minor < 2220, 'The skills CLI needs Node 22.20 or later'));

const host = testDir();
const { server, url } = await listen(siteHandler(host), 0);
afterAll(() => server.close());
const site = `${url}harbor/market/`;
const folder = await demoMarket(site, join(host, 'harbor/market'));

/** Runs the command that the site offers, in an empty project and home, and reads what it installed. */
async function install(entry, version) {
  const [, , ...args] = installCommands(entry, { siteUrl: site }, version)[0].command.split(' ');
  const cwd = testDir();
  const env = { PATH: dirname(process.execPath), HOME: testDir(), DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1' };
  const cli = join(ROOT, 'node_modules/skills/bin/cli.mjs');
  await promisify(execFile)(process.execPath, [cli, ...args, '-a', 'claude-code', '-y'], { cwd, env });
  return (path) => readFileSync(join(cwd, '.claude/skills', entry.name, path), 'utf8');
}

const served = (base, { name }) =>
  readFileSync(join(folder, base, '.well-known/agent-skills', name, 'SKILL.md'), 'utf8');

test('the skills CLI installs a Korean-titled skill from a sub-path', async () => {
  const entry = entryOf(folder, SKILL.korean);
  const markdown = (await install(entry))('SKILL.md');
  expect(markdown).toBe(served('', entry));
  expect(markdown).toContain(entry.forbidden[0]);
});

test('it installs a pinned version, not the present one', async () => {
  const entry = entryOf(folder, SKILL.twoVersions);
  const markdown = (await install(entry, 1))('SKILL.md');
  expect(markdown).toBe(served(`skills/${entry.name}/v1`, entry));
  expect(markdown).toContain('version 1,');
  expect(served('', entry)).toContain('version 2,');
});

test('it installs a skill with its Pack', async () => {
  const entry = entryOf(folder, SKILL.withPack);
  const [{ path, sha256: digest }] = entry.packs;
  const read = await install(entry);
  expect(read('SKILL.md')).toContain(path);
  expect(sha256(read(path))).toBe(digest);
});

test('it installs a package of several files, whose script then runs', async () => {
  const entry = entryOf(folder, SKILL.withScript);
  const read = await install(entry);
  expect(entry.files.map(({ path }) => [path, sha256(read(path))])).toEqual(
    ['SKILL.md', 'references/divisors.md', 'scripts/billable.mjs'].map((path, at) => [
      path,
      entry.files[at].sha256,
    ]),
  );
  const script = join(testDir({ 'billable.mjs': read('scripts/billable.mjs') }), 'billable.mjs');
  const { stdout } = await promisify(execFile)(process.execPath, [script, '40', '30', '20', '2', '5000']);
  expect(JSON.parse(stdout)).toEqual({ billable: 5, by: 'size' });
});
