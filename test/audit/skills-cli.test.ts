import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { homePlaces, projectPlaces } from '../../app/lookup/audit/places.ts';
import { siteHandler } from '../../app/publish/build/serve.ts';
import { ROOT, testDir } from '../support/cli.ts';
import { serveRepository } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';
import { NODE_24 } from '../support/runner.ts';
import { packageOf, servedMarket, testUser, writeFiles } from './support.ts';

const SKILLS = join(ROOT, 'node_modules/skills');

test('audit looks wherever the skills CLI installs', () => {
  const source = readFileSync(join(SKILLS, 'dist/cli.mjs'), 'utf8');
  const listed = (pattern) => [...source.matchAll(pattern)].map(([, path]) => path.replaceAll('", "', '/'));
  const [inProject, atHome] = [/\bskillsDir: "(.+)"/g, /globalSkillsDir: join\(home, "(.+)"\)/g].map(listed);
  expect(Math.min(inProject.length, atHome.length)).toBeGreaterThan(40);
  expect(projectPlaces('.').map(({ path }) => join(path))).toEqual(expect.arrayContaining(inProject));
  const ours = homePlaces().map(({ path }) => path);
  expect(
    atHome.filter((path) => !ours.includes(path) && !ours.includes(path.replace(/^[^/]+\//, ''))),
  ).toEqual([]);
});

describe.skipIf(!NODE_24)('a skill that the real skills CLI installed', () => {
  const skills = ({ cwd, env }, args) =>
    promisify(execFile)(NODE_24, [join(SKILLS, 'bin/cli.mjs'), ...args, '-a', 'claude-code', 'codex', '-y'], {
      cwd,
      env: { ...env, PATH: process.env.PATH, DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1' },
    });

  async function followsItsLife({ market, thread, user, source, serve }) {
    const status = async () => {
      await serve?.();
      return (await user.audit()).statuses;
    };
    await serve?.();
    await skills(user, ['add', source, '--skill', market.entry(thread).name]);
    expect(await status()).toEqual(['current']);
    await market.event(thread.edit(packageOf(market, 'Ask the owner.')));
    await market.command(thread, 'curated r2');
    expect(await status()).toEqual(['outdated']);
    const [, update] = /npx skills (.*)/.exec((await user.run()).stdout);
    await skills(user, update.split(' '));
    expect(await status()).toEqual(['current']);
    await market.command(thread, 'deprecated');
    expect(await status()).toEqual(['deprecated']);
    await market.command(thread, 'blocked');
    expect(await status()).toEqual(['recalled']);
    expect(await user.audit('--remove')).toMatchObject({ code: 1, skills: [{ removed: true }] });
    expect(await user.audit()).toMatchObject({ code: 0, skills: [] });
  }

  test('from the site is outdated, deprecated and recalled in turn', { timeout: 120_000 }, async () => {
    const { market, thread, site, host } = await servedMarket();
    const serve = async () => {
      const [folder, data] = [
        writeFiles(testDir(), Object.fromEntries(await market.served(site))),
        siteHandler(market.out),
      ];
      host.handle = (request, response) =>
        (request.url.startsWith('/status/') ? data : siteHandler(folder))(request, response);
    };
    await followsItsLife({ market, thread, user: testUser(), source: site, serve });
  });

  test('from the install branch is so too', { timeout: 120_000 }, async () => {
    const market = await installMarket();
    const thread = await market.curated(packageOf(market, 'Ask Zebra.'));
    const root = testDir();
    mkdirSync(join(root, 'acme'));
    symlinkSync(market.remote, join(root, 'acme/widgets.git'));
    const served = await serveRepository(join(root, 'acme'));
    // The GitHub double and git are served apart, so the user's git is told where the one leads.
    const [server] = market.entry(thread).sourceUrl.split('/acme/');
    const user = testUser(server);
    writeFiles(user.home, { '.gitconfig': `[url "${served.serverUrl}/"]\ninsteadOf = ${server}/\n` });
    await followsItsLife({ market, thread, user, source: `${server}/acme/widgets.git#${INSTALLS}` });
  });
});
